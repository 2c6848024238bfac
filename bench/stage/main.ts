// A stage with an empty scene, so that only the stage's overhead is timed. The `crowd` query parameter selects the
// game.
import { defineCommand, defineComponent, defineGame, type Game } from '@gloam/core';
import { createSteering, game as harvest } from '@gloam/harvest-maze';
import { createStage } from '@gloam/stage';
import { inspect } from '@gloam/stage/inspector';

const entityCount = Number(new URLSearchParams(location.search).get('crowd'));
const Ghoul = defineComponent('ghoul', { x: 0, y: 0, hp: 5 });

const moveCommand = defineCommand({
  type: 'move',
  takesTurn: true,
  run: (world) => void world.get(world.random('move').pick(world.query(Ghoul)), Ghoul).x++,
});

const entityGame = defineGame({
  name: 'crowd',
  components: [Ghoul],
  commands: [moveCommand],
  start(world): void {
    for (let index = 0; index < entityCount; index++) world.spawn(Ghoul({ x: index / 7, y: index / 3 }));
  },
  view: () => null,
});

const stage = createStage({ game: (entityCount ? entityGame : harvest) as Game, title: 'Bench' });
inspect(stage);
stage.open({
  startOptions: () => (entityCount ? {} : { threats: false }),
  scene({ run, send, onTick }): void {
    const steer = createSteering();
    // Walk forward while the heading changes on every tick.
    onTick(() => {
      const { world, outcome, tick } = run;
      const heading = 400 * Math.sin(tick / 700) + 30 * Math.sin(tick / 20);
      steer({ world, outcome, tick, send }, { forward: 1, strafe: 0, sprint: false, heading });
    });
  },
});
