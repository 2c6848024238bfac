import { defineCommand, defineComponent, defineIntervalSystem, definePlugin, on } from '@gloam/core';
import { Position, pointAlong } from '@gloam/maze';
import { Projectile, ProjectileLanded, projectilePlugin } from '@gloam/physics';
import { TOY } from '../../content/tuning.ts';
import { SECOND } from '../../content/units.ts';
import { toCells } from '../coordinates.ts';
import { lureStalker } from '../entities/stalker.ts';
import { playerAt, setState, spawnFigure } from '../figures.ts';
import { Figure, Progress } from '../state.ts';
import { emitSound } from '../story/speech.ts';
import { countAction } from './body.ts';

const ThrownToy = defineComponent('thrown-toy');

const Throw = defineCommand({
  type: 'throw',
  refuse: (world) => (world.peek(Progress).inventory.includes('toy') ? undefined : 'You have no wind-up toy.'),
  run(world) {
    const { inventory } = world.get(Progress);
    inventory.splice(inventory.indexOf('toy'), 1);
    const player = playerAt(world);
    const velocity = pointAlong({ x: 0, y: 0 }, player.heading, toCells(TOY.speed));
    const projectile = Projectile({
      z: toCells(TOY.releaseHeight),
      velocityX: velocity.x,
      velocityY: velocity.y,
      velocityZ: toCells(TOY.lift),
      clearanceHeight: toCells(TOY.cornHeight),
    });
    spawnFigure(world, 'toy', player, { state: 'flying', heading: player.heading }, ThrownToy, projectile);
    countAction(world, 'throw');
    emitSound(world, 'toy-thrown', 'a key winds');
  },
});

const playToys = defineIntervalSystem({
  name: 'play-toys',
  intervalTicks: SECOND / 2,
  run(world) {
    for (const toy of world.query(ThrownToy)) {
      const { state, since } = world.peek(toy, Figure);
      if (state !== 'playing') continue;
      const position = world.peek(toy, Position);
      if (world.tick - since < TOY.playTime) {
        lureStalker(world, position);
      } else {
        emitSound(world, 'toy-breaks', 'the spring snaps', position);
        world.despawn(toy);
      }
    }
  },
});

export const toys = definePlugin({
  name: 'toys',
  requires: [projectilePlugin],
  components: [ThrownToy],
  commands: [Throw],
  systems: [playToys],
  rules: [
    on(ProjectileLanded, (world, landing) => {
      setState(world, landing.entity, 'playing');
      emitSound(world, 'toy-lands', 'a tin drum rattles', landing);
      lureStalker(world, landing);
    }),
  ],
});
