import { defineBehaviour, Senses } from '@gloam/ai';
import { defineGame } from '@gloam/core';
import { at, floorsPlugin, MazeCell, parseTileMap, setGrid, toAscii } from '@gloam/maze';
import { Actor, defineTurns, GridDoor, Player } from '@gloam/roguelike';

/**
 * Starts a run on `map`: `@` is the player, `m` a monster with the behaviour `state`, `+` a door, `=` a door that needs a
 * key, and `~` floor that costs 3. `start` receives the parsed markers.
 */
export async function startRun(map, { state = { action: 'chase' }, stepRules, plugins = [], rules, start } = {}) {
  const legend = { '@': 'floor', m: 'floor', '+': 'floor', '=': 'floor', i: 'floor', '~': { cost: 3 } };
  const { grid, marks } = parseTileMap(map, { legend });
  const behaviour = defineBehaviour({ name: 'monster', clock: 'turn', initial: 'only', states: { only: state } });
  const game = defineGame({
    name: 'crypt',
    plugins: [defineTurns(stepRules), behaviour.plugin, floorsPlugin, ...plugins],
    rules,
    content: { item: ['key'] },
    start(world) {
      setGrid(world, grid);
      for (const cell of marks['+'] ?? []) world.spawn(...at(cell), GridDoor);
      for (const cell of marks['='] ?? []) world.spawn(...at(cell), GridDoor({ key: 'key' }));
      for (const cell of marks.m ?? []) world.spawn(...at(cell), ...behaviour.parts, Actor, Senses({ sight: 20 }));
      world.spawn(...at(marks['@'][0]), Player);
      start?.(world, marks);
    },
    view: () => null,
  });
  const run = await game.start({ seed: 1 });
  const player = run.world.single(Player);
  const monsters = run.world.query(Actor).filter((actor) => actor !== player);
  const renderMap = () => {
    const isAt = (x, y) => (actor) =>
      run.world.peek(actor, MazeCell).x === x && run.world.peek(actor, MazeCell).y === y;
    return toAscii(grid, (x, y) => (isAt(x, y)(player) ? '@' : monsters.some(isAt(x, y)) ? 'm' : undefined));
  };
  const move = (direction) => run.send({ type: 'move', direction });
  const wait = (count = 1) => Array.from({ length: count }).flatMap(() => run.send({ type: 'wait' }));
  return { game, run, player, monsters, renderMap, move, wait };
}
