import { defineCommand, defineComponent, defineGame, t } from '@gloam/core';
import { createLevelGrid, defineLevels, SpawnedFrom } from '@gloam/level';
import { fogOf, gridOf, MazeCell, Position, Viewer } from '@gloam/maze';
import { expect, test } from 'vitest';
import { createCsvLayer, createLdtkFiles, createProperties, createTmx, readFiles, TILESET } from './helpers.ts';

const Ghoul = defineComponent('ghoul', {
  maxHp: t.int(5, { min: 1 }),
  mood: t.enum(['calm', 'angry']),
  prey: t.entity(),
});
const Door = defineComponent('door', {
  target: t.struct({ level: '', objectId: '' }),
  route: t.list(t.struct({ x: 0, y: 0 })),
  lock: t.enum(['iron', 'brass']),
});

const createObject = (id, type, x, properties = {}, name = '') =>
  `<object id="${id}" name="${name}" type="${type}" x="${x * 16 + 8}" y="8">${createProperties(properties)}</object>`;

async function readCorridor(name, walls, ...objects) {
  const body = `${createCsvLayer('Walls', [walls])}<objectgroup name="Actors">${objects.join('')}</objectgroup>`;
  return readFiles({ [`${name}.tmx`]: createTmx(body, { width: walls.length, height: 1 }) });
}

function defineLevelGame(...files) {
  const levels = defineLevels({
    levels: files,
    prefabs: { Hero: Viewer, Ghoul, Door, Decal: null },
    travellers: ['Hero'],
  });
  const fields = { level: '', at: '', reset: false };
  const go = defineCommand({
    type: 'go',
    fields,
    offer: () => [],
    run: (world, command) => levels.enter(world, command.level, command),
  });
  const view = (world) =>
    world
      .query(SpawnedFrom, MazeCell)
      .map((entity) => `${world.peek(entity, SpawnedFrom).className}@${world.peek(entity, MazeCell).x}`)
      .sort();
  return {
    levels,
    game: defineGame({ name: 'test', plugins: [levels.plugin], components: [Ghoul, Door], commands: [go], view }),
  };
}

const listSolidCells = (grid) => Array.from({ length: grid.width }, (_, x) => Number(grid.isSolid(x, 0)));

test('layer names, tile properties, collision shapes and objects make cells solid', async () => {
  const tileset = TILESET.replace(
    '</tileset>',
    `<tile id="1">${createProperties({ solid: ['bool', true] })}</tile>
    <tile id="2"><objectgroup><object width="8" height="8"/></objectgroup></tile>
    <tile id="3">${createProperties({ collides: ['bool', false] })}</tile></tileset>`,
  );
  const layers =
    createCsvLayer('floor', [[1, 2, 3, 1, 1, 1, 1]]) + createCsvLayer('Collision', [[0, 0, 0, 4, 1, 0, 0]]);
  const objects =
    '<objectgroup><object id="1" type="wall" x="96" y="0"><polygon points="0,0 20,0 0,20"/></object></objectgroup>';
  const [level] = await readFiles({ 'a.tmx': createTmx(layers + objects, { width: 7, height: 1, tileset }) });
  expect(listSolidCells(createLevelGrid(level))).toEqual([0, 1, 1, 0, 1, 0, 1]);
  const [hall] = await readFiles(createLdtkFiles());
  expect(listSolidCells(createLevelGrid(hall))).toEqual([1, 0, 0]);
  const isSolid = ({ valueName }) => valueName === 'water' || undefined;
  expect(listSolidCells(createLevelGrid(hall, { isSolid }))).toEqual([1, 0, 1]);
});

test('objects spawn their prefabs, with properties and forward references', async () => {
  const properties = { Max_HP: ['int', 9], mood: ['string', 'Angry'], prey: ['object', 3] };
  const objects = [createObject(1, 'Ghoul', 2, properties), createObject(2, 'Decal', 1), createObject(3, 'Hero', 0)];
  const { world } = await defineLevelGame(await readCorridor('a', [0, 0, 0], ...objects)).game.start();
  const ghoul = world.single(Ghoul);
  expect(world.peek(ghoul, Ghoul)).toEqual({ maxHp: 9, mood: 'angry', prey: world.single(Viewer) });
  expect([world.peek(ghoul, Position), world.entities().length]).toEqual([{ x: 2.5, y: 0.5, heading: 0 }, 2]);
});

test.each([
  [createObject(7, 'Ghol', 0), /Ghol object 7: its class has no prefab/],
  [
    createObject(7, 'Ghoul', 0, { hp: ['int', 1] }, 'Ed'),
    /object 7 "Ed": the property "hp" matches no field.*ghoul.maxHp/,
  ],
  [createObject(7, 'Ghoul', 0, { maxHp: ['int', 0] }), /"maxHp" does not fit ghoul.maxHp.*from 1, not 0/],
  [createObject(7, 'Ghoul', 0, { mood: ['string', 'sad'] }), /one of calm, angry/],
  [createObject(7, 'Ghoul', 5), /cell \(5, 0\), is outside the level/],
])('a mistake in an object names its file, layer and object (%#)', async (object, message) => {
  const levels = await readCorridor('a', [0], object);
  expect(() => defineLevelGame(levels)).toThrow(message);
  expect(() => defineLevelGame(levels)).toThrow('a.tmx, level "a", layer "Actors"');
});

test('a level keeps its entities and fog unless it is reset, and no fog leaks between levels', async () => {
  const { game } = defineLevelGame(
    await readCorridor(
      'a',
      [0, 0, 1, 0, 0],
      createObject(1, 'Hero', 0),
      createObject(2, 'Ghoul', 1),
      createObject(3, '', 4, {}, 'far'),
    ),
    await readCorridor('b', [0, 0, 1, 0, 0], createObject(1, 'Hero', 4)),
  );
  const run = await game.start();
  const go = (level, at = '', reset = false) => run.send({ type: 'go', level, at, reset });
  const getFog = () => [0, 4].map((x) => fogOf(run.world).state(x, 0) !== 'unseen');
  run.edit((world) => world.despawn(world.single(Ghoul)));
  go('b');
  expect([run.view(), getFog()]).toEqual([['Hero@4'], [false, true]]);
  go('a', 'far');
  expect([run.view(), getFog()]).toEqual([['Hero@4'], [true, true]]);
  go('a', 'far', true);
  expect([run.view(), getFog()]).toEqual([
    ['Ghoul@1', 'Hero@4'],
    [false, true],
  ]);
  expect(() => go('b', 'nowhere')).toThrow(/b.tmx has no object with the name or id "nowhere"/);
  expect((await game.load(run.save())).hash()).toBe(run.hash());
  expect((await game.replay(run.recording())).hash()).toBe(run.hash());
});

test('an entity reference leads to another LDtk level', async () => {
  const { game, levels } = defineLevelGame(await readFiles(createLdtkFiles()));
  const run = await game.start();
  const door = run.world.peek(run.world.single(Door), Door);
  expect(door).toMatchObject({ route: [{ x: 2, y: 0 }], lock: 'brass' });
  run.edit((world) => levels.enter(world, door.target));
  expect(levels.getCurrent(run.world).name).toBe('Crypt');
});

test('edits to a level reach a saved run', async () => {
  const objects = [createObject(1, 'Hero', 0), ...[2, 3, 4].map((id) => createObject(id, 'Ghoul', id))];
  const run = await defineLevelGame(await readCorridor('a', [0, 0, 0, 0, 0, 0], ...objects)).game.start();
  run.edit((world) => world.despawn(world.query(Ghoul)[0]));
  const edited = [
    createObject(1, 'Hero', 1),
    createObject(2, 'Ghoul', 1),
    createObject(3, 'Ghoul', 2),
    createObject(5, 'Door', 3),
  ];
  const loaded = await defineLevelGame(await readCorridor('a', [0, 0, 0, 0, 0, 1], ...edited)).game.load(run.save());
  expect([loaded.view(), gridOf(loaded.world).isSolid(5, 0)]).toEqual([['Door@3', 'Ghoul@2', 'Hero@0'], true]);
  const renamed = defineLevelGame(await readCorridor('b', [0])).game;
  await expect(renamed.load(run.save())).rejects.toThrow(/There is no level "a"/);
});
