import * as maze from '@gloam/maze';
import { Actor, Item, Player } from '@gloam/roguelike';
import { expect } from 'vitest';
import { Fighter, game, items } from '../templates/roguelike/src/game.ts';

const MAP = `
  ##############
  #@...........#
  #............#
  #............#
  ##############`;

async function createSave() {
  const run = await game.start();
  run.edit((world) => {
    const hero = world.single(Player);
    const create = () => maze.setGrid(world, maze.parseTileMap(MAP).grid);
    maze.enterFloor(world, '9', { travellers: [hero], create });
    world.add(hero, maze.Viewer({ radius: 4 }));
    maze.moveTo(world, hero, maze.centreOf({ x: 1, y: 1 }));
    world.spawn(...maze.at({ x: 11, y: 2 }), Actor, Fighter({ kind: 'rat' }));
    items.give(world, hero, 'scroll');
  });
  return run.save();
}

/** Checks the grid view's diagonals, key repeat, travel and targeting in a page that shows the roguelike template. */
export async function checkRoguelikeControls(page) {
  const runFrames = (count) => page.evaluate((frameCount) => gloam.frames(frameCount, 120), count);
  const loadWorld = async () => (await game.load(await page.evaluate(() => gloam.run.save()))).world;
  const getHeroCell = async () => {
    const world = await loadWorld();
    return { ...world.peek(world.single(Player), maze.MazeCell) };
  };
  await page.evaluate(async (save) => gloam.stage.play(await gloam.stage.game.load(save)), await createSave());

  for (const key of ['ArrowRight', 'ArrowDown']) await page.keyboard.down(key);
  for (const key of ['ArrowRight', 'ArrowDown']) await page.keyboard.up(key);
  await runFrames(3);
  expect(await getHeroCell()).toEqual({ x: 2, y: 2 });

  await page.keyboard.down('KeyD');
  await runFrames(4);
  await page.keyboard.up('KeyD');
  await runFrames(3);
  expect(await getHeroCell()).toEqual({ x: 5, y: 2 });

  // The hero is at the centre of the 640×400 page, and cells are 32 pixels. The rat comes into view at x = 7.
  await page.mouse.click(320 + 4 * 32, 200);
  await runFrames(6);
  expect(await getHeroCell()).toEqual({ x: 7, y: 2 });

  for (const key of ['Digit1', 'Enter']) await page.keyboard.press(key);
  await page.getByRole('log').getByText('You strike the rat dead.').waitFor();
  expect((await loadWorld()).query(Item).length).toBe(
    (await game.load(await createSave())).world.query(Item).length - 1,
  );
}
