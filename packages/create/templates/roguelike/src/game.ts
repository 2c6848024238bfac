import { defineBehaviour, type StateSpec } from '@gloam/ai';
import type { Entity, World } from '@gloam/core';
import { defineComponent, defineEvent, defineGame, defineHook, defineResource, t } from '@gloam/core';
import { defineRunLog, Echo } from '@gloam/haunt';
import * as maze from '@gloam/maze';
import * as rogue from '@gloam/roguelike';

/** `frame` is an index into assets/sprites.png. A monster appears from floor `depth` down. */
export const KINDS = {
  hero: { name: 'You', frame: 0, hp: 24, power: 3, speed: 1, depth: Infinity },
  rat: { name: 'The rat', frame: 1, hp: 4, power: 2, speed: 1, depth: 1 },
  bat: { name: 'The bat', frame: 2, hp: 4, power: 2, speed: 2, depth: 2 },
  skeleton: { name: 'The skeleton', frame: 3, hp: 11, power: 5, speed: 0.75, depth: 3 },
  ghost: { name: 'The ghost of your last run', frame: 4, hp: 10, power: 3, speed: 1, depth: Infinity },
  lich: { name: 'The lich', frame: 5, hp: 40, power: 6, speed: 1, depth: Infinity },
};
const IDS = Object.keys(KINDS) as (keyof typeof KINDS)[];

export const Fighter = defineComponent('fighter', { kind: t.enum(IDS), hp: 1 });
export const Stairs = defineComponent('stairs', { to: 1 });
export const Hit = defineEvent<{ text: string; amount: number; target: Entity; x: number; y: number }>('hit');
const Damage = defineHook<number, { attacker: Entity; target: Entity }>('damage');
export const runLog = defineRunLog({ game: 'my-game', details: { depth: 1 } });
const Options = defineResource('options', runLog.options);

function attack(world: World, attacker: Entity, target: Entity, bonus = 0): void {
  const [source, victim] = [KINDS[world.peek(attacker, Fighter).kind], world.get(target, Fighter)];
  const roll = source.power + bonus + world.random('combat').int(-1, 1);
  const amount = Math.max(0, world.modified(Damage, roll, { attacker, target }));
  victim.hp -= amount;
  const [name, result] = [KINDS[victim.kind].name.toLowerCase(), victim.hp > 0 ? `for ${amount}` : 'dead'];
  const text = `${source.name} ${source === KINDS.hero ? 'strike' : 'strikes'} ${name} ${result}.`;
  world.emit(Hit, { text, amount, target, ...world.peek(target, maze.MazeCell) });
  if (victim.hp > 0) return;
  if (victim.kind === 'hero' || victim.kind === 'lich') world.end(victim.kind === 'hero' ? 'lost' : 'won');
  if (victim.kind !== 'hero') world.despawn(target);
}

const heal = (world: World, user: Entity): void => world.add(user, Fighter({ hp: KINDS.hero.hp }));
function castFireball(world: World, user: Entity, cell: maze.Point): void {
  for (const target of maze.getEntitiesAt(world, cell, Fighter)) if (target !== user) attack(world, user, target, 6);
}
export const items = rogue.defineItems({
  potion: { name: 'Healing potion', stack: 9, use: heal },
  scroll: { name: 'Scroll of fire', stack: 9, range: 6, use: castFireball },
  sword: { name: 'Silver sword', slot: 'hand', modifiers: [rogue.whileEquipped(Damage, 'attacker', (hit) => hit + 2)] },
  shield: { name: 'Oak shield', slot: 'arm', modifiers: [rogue.whileEquipped(Damage, 'target', (hit) => hit - 1)] },
  key: { name: 'Brass key', stack: 9 },
});

const lurk: StateSpec<'hunt'> = { action: 'search', speed: 0.5, next: [{ when: 'sees', to: 'hunt' }] };
const hunt: StateSpec<'lurk'> = { action: 'chase', next: [{ when: 'lost', to: 'lurk' }] };
const monster = defineBehaviour({ name: 'monster', clock: 'turn', initial: 'lurk', states: { lurk, hunt } });

function spawnMonster(world: World, kind: keyof typeof KINDS, cell: maze.Point): Entity {
  const { hp, speed } = KINDS[kind];
  return world.spawn(...maze.at(cell), ...monster.parts, Fighter({ kind, hp }), rogue.Actor({ speed }));
}

function createFloor(world: World, depth: number): void {
  const random = world.random('dungeon');
  const algorithm = (['rooms', 'bsp', 'caves', 'rooms', 'bsp'] as const)[depth - 1];
  const dungeon = maze.generateDungeon({ width: 40, height: 28, random, algorithm, minRoomSize: 4, maxRoomSize: 8 });
  const { grid, doors, start, exit, floorCells } = dungeon;
  maze.setGrid(world, grid);
  const [lock] = maze.placeLocks(dungeon, random, 1);
  if (lock) items.spawn(world, 'key', lock.key);
  const isLocked = ({ x, y }: maze.Point): boolean => x === lock?.door.x && y === lock.door.y;
  for (const door of doors) world.spawn(...maze.at(door), rogue.GridDoor({ key: isLocked(door) ? 'key' : '' }));
  world.spawn(...maze.at(start), Stairs({ to: depth - 1 }), maze.Blocker);
  if (depth < 5) world.spawn(...maze.at(exit), Stairs({ to: depth + 1 }), maze.Blocker);
  else spawnMonster(world, 'lich', exit);

  const isFree = (cell: maze.Point): boolean => maze.getEntitiesAt(world, cell).length === 0;
  const cells = random.shuffle(floorCells.filter((cell) => isFree(cell) && maze.distanceBetween(cell, start) > 3));
  const [natives, bonus] = [IDS.filter((id) => KINDS[id].depth <= depth), random.pick(['potion', 'scroll'] as const)];
  for (const cell of cells.splice(0, 4 + depth)) spawnMonster(world, random.pick(natives), cell);
  items.spawn(world, (['scroll', 'sword', 'shield'] as const)[depth - 1] ?? bonus, cells.pop()!);
  items.spawn(world, random.chance(0.7) ? 'potion' : 'scroll', cells.pop()!);
  const { log } = world.peek(Options);
  if (log.at(-1)?.details.depth !== depth) return;
  const ghost = spawnMonster(world, 'ghost', cells.pop()!);
  world.add(ghost, Echo({ run: log.length - 1, kind: 'ghost' }));
  items.give(world, ghost, 'potion');
}

function enterDepth(world: World, hero: Entity, depth: number): void {
  const from = Number(maze.getCurrentFloor(world));
  const isNew = maze.enterFloor(world, String(depth), { travellers: [hero], create: () => createFloor(world, depth) });
  if (isNew) heal(world, hero);
  const stairs = world.query(Stairs, maze.Position).find((entity) => world.peek(entity, Stairs).to === from)!;
  maze.moveTo(world, hero, world.peek(stairs, maze.Position));
}

const takeStairs = rogue.onBump(Stairs, (world, hero, stairs) => {
  if (world.peek(stairs, Stairs).to > 0) enterDepth(world, hero, world.peek(stairs, Stairs).to);
});

export const game = defineGame({
  name: 'my-game',
  options: Options,
  plugins: [rogue.defineTurns(), items.plugin, monster.plugin, maze.floorsPlugin, runLog.plugin],
  components: [Fighter, Stairs],
  rules: [rogue.onBump(Fighter, attack), takeStairs],
  start: (world) => enterDepth(world, world.spawn(maze.Position, rogue.Player, Fighter), 1),
  view: (world) => ({ ...world.peek(world.single(rogue.Player), Fighter), depth: Number(maze.getCurrentFloor(world)) }),
});
