import { defineBehaviour, Quarry, Senses } from '@gloam/ai';
import { atan2, defineCommand, defineComponent, defineEvent, defineGame, on, t, type WorldReader } from '@gloam/core';
import { defineDialogue, isDialogueOpen, startDialogue } from '@gloam/dialogue';
import { defineSanity, Sanity, SanityEmptied } from '@gloam/haunt';
import { defineLevels, SpawnedFrom } from '@gloam/level';
import { isLit, LightSource, lightPlugin, Position } from '@gloam/maze';
import * as physics from '@gloam/physics';
import { Body, Obstacle, RigidBody, Sensor } from '@gloam/physics';
import churchyard from './levels/churchyard.tmx';
import crypt from './levels/crypt.tmx';
import script from './sexton.ink';

// Lengths are in cells, and speeds in cells a second.
const SPEED = { hero: 4, patrol: 1.2, chase: 3 };
export const Hero = defineComponent('hero', { hasKey: false });
const Stairs = defineComponent('stairs', { level: '' });
export const Touched = defineEvent<{ className: string }>('touched');

const seize = { when: 'touches', to: 'seize' } as const;
const ghoul = defineBehaviour({
  name: 'ghoul',
  initial: 'patrol',
  states: {
    patrol: { action: 'patrol', speed: SPEED.patrol, next: [seize, { when: 'sees', to: 'chase' }] },
    chase: { action: 'chase', speed: SPEED.chase, next: [seize, { when: 'lost', to: 'patrol' }] },
    seize: { enter: (world) => world.end('caught') },
  },
});

// Each key is the class of an object in Tiled. An object's custom properties set the fields of its components.
export const levels = defineLevels({
  levels: [churchyard, crypt],
  travellers: ['Hero'],
  prefabs: {
    Hero: [Hero, Body({ radius: 0.3 }), Quarry, Sanity, LightSource({ radius: 8, halfAngle: 0.5 })],
    Ghoul: [...ghoul.parts, Senses({ sight: 7, halfAngle: 1.3, reach: 0.6 })],
    Crate: RigidBody({ sizeX: 0.85, sizeY: 0.85, mass: 40, angularDamping: 99 }),
    Door: [Obstacle({ width: 1, height: 1 }), Sensor({ radius: 1 })],
    Stairs: [Stairs, Sensor({ radius: 0.3 })],
    Candle: LightSource({ radius: 3.5 }),
    Sexton: Sensor({ radius: 2.3 }),
    Key: Sensor({ radius: 0.5 }),
    Bell: Sensor({ radius: 0.7 }),
  },
});

const isHeroLit = (world: WorldReader): boolean => isLit(world, world.peek(world.single(Hero), Position));
const sanity = defineSanity({
  clock: 'tick',
  bands: [{ id: 'sane', min: 0 }],
  drains: [
    { cause: 'darkness', amount: 1, every: 12, when: (world) => !isHeroLit(world) && !isDialogueOpen(world) },
    { cause: 'light', amount: -1, every: 40, when: isHeroLit },
  ],
});
const getSanity = (world: WorldReader): number => sanity.value(world, world.single(Hero));
const dialogue = defineDialogue({ script, speakers: ['Sexton'], variables: { sanity: { get: getSanity } } });

const Walk = defineCommand({
  type: 'walk',
  fields: { x: t.number(0, { min: -1, max: 1 }), y: t.number(0, { min: -1, max: 1 }) },
  offer: () => [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))),
  run(world, { x, y }) {
    const hero = world.single(Hero);
    if (x || y) world.get(hero, Position).heading = atan2(y, x);
    physics.stride(world, hero, { forward: Math.min(1, Math.sqrt(x * x + y * y)), strafe: 0, speed: SPEED.hero });
  },
});

const Flashlight = defineCommand({
  type: 'flashlight',
  run(world) {
    const light = world.get(world.single(Hero), LightSource);
    light.on = !light.on;
    world.get(world.single(Hero), Quarry).visibility = light.on ? 1 : 0.25;
  },
});

const touch = on(physics.SensorEntered, (world, { sensor, body }) => {
  const { className } = world.peek(sensor, SpawnedFrom);
  world.emit(Touched, { className });
  if (className === 'Sexton') startDialogue(world, 'sexton');
  if (className === 'Key') world.get(body, Hero).hasKey = true;
  if (className === 'Key' || (className === 'Door' && world.peek(body, Hero).hasKey)) world.despawn(sensor);
  if (className === 'Stairs') levels.enter(world, world.peek(sensor, Stairs).level, { at: 'arrival' });
  if (className === 'Bell') world.end('won');
});

export const game = defineGame({
  name: 'my-game',
  plugins: [physics.dynamicsPlugin, lightPlugin, ghoul.plugin, sanity.plugin, levels.plugin, dialogue],
  components: [Hero, Stairs],
  commands: [Walk, Flashlight],
  rules: [touch, on(SanityEmptied, (world) => world.end('mad'))],
  start: (world) => Object.assign(world.get(physics.DynamicsSettings), { isPlanar: true }),
  view: (world) => ({ ...world.peek(world.single(Hero), Hero), sanity: getSanity(world) }),
});
