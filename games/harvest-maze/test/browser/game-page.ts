import { CELL, game, type HarvestRun, type HarvestView, type Point } from '@gloam/harvest-maze';
import { findPath, gridOf } from '@gloam/maze';
import type { BrowserContext, Page } from '@gloam/tooling/browser';
import { type Device, dropSave, getRunHash, useGameFixture, waitForNewScene } from '@gloam/tooling/game-fixture';
import { getCellCentre, getDistance } from '../helpers.ts';

const DEGREES_PER_PIXEL = 0.12;
const TICKS_PER_METRE = 60 / 2.7;

const toCell = ({ x, z }: Point) => ({ x: Math.floor(x / CELL), y: Math.floor(z / CELL) });

/** The middles of the cells on the shortest way from the player to a place. */
export function findWaypoints(run: HarvestRun, target: Point): Point[] {
  const cells = findPath(gridOf(run.world), toCell(run.view().player), toCell(target))!;
  return cells.map(({ x, y }) => getCellCentre({ x: x * CELL, z: y * CELL }));
}

/** Captions leave on a timer, so a slow machine could miss them: this keeps them all. */
function recordCaptions(): void {
  window.captions = [];
  new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
      if (node.className === 'gloam-caption') window.captions.push(node.textContent);
  }).observe(document, { childList: true, subtree: true });
}

/** One tab, played with real keys and a real mouse. No frame passes unless asked for. */
export class GamePage {
  readonly page: Page;
  #mouseX = 0;

  constructor(page: Page) {
    this.page = page;
  }

  async choose(item: string): Promise<void> {
    await this.page.click(`[data-item=${item}]`);
  }

  /** Chooses a menu item that puts a new scene on stage, and waits for it. */
  async enter(item: string): Promise<void> {
    await waitForNewScene(this.page, () => this.choose(item));
  }

  /** Drops a run's save file on the game. */
  async load(run: HarvestRun): Promise<void> {
    await dropSave(this.page, run.save());
  }

  view(): Promise<HarvestView> {
    return this.page.evaluate('gloam.run.view()');
  }

  hash(): Promise<string> {
    return getRunHash(this.page);
  }

  /** A copy of the page's run, to plan with. */
  async run(): Promise<HarvestRun> {
    return game.load(await this.page.evaluate('gloam.run.save()'));
  }

  captions(): Promise<string[]> {
    return this.page.evaluate('captions');
  }

  async wait(seconds: number): Promise<void> {
    await this.page.evaluate(`gloam.ticks(${Math.ceil(seconds * 60)})`);
  }

  /** How many distinct shades a fresh frame of the field has: 1 if it is blank. */
  countColors(): Promise<number> {
    return this.page.evaluate(() => {
      gloam.ticks(1);
      const context = new OffscreenCanvas(64, 36).getContext('2d');
      context.drawImage(document.querySelector('.gloam-scene > canvas'), 0, 0, 64, 36);
      return new Set(new Uint32Array(context.getImageData(0, 0, 64, 36).data.buffer).map((pixel) => pixel & 0xf0f0f0))
        .size;
    });
  }

  /** Clicks the picture, unless the game already holds the mouse. */
  async lockPointer(): Promise<void> {
    if (await this.page.evaluate('!!document.pointerLockElement')) return;
    this.#mouseX = 200;
    await this.page.mouse.click(this.#mouseX, 150);
    await this.page.waitForFunction('!!document.pointerLockElement');
  }

  async face(target: Point): Promise<void> {
    await this.lockPointer();
    // The pointer may have been locked with a jump, so look again after turning.
    for (let attempt = 0; attempt < 5; attempt++) {
      const { player } = await this.view();
      const bearing = (Math.atan2(target.x - player.x, player.z - target.z) * 180) / Math.PI;
      const turn = ((bearing - player.heading + 900) % 360) - 180;
      if (Math.abs(turn) < 2) return;
      this.#mouseX += Math.round(turn / DEGREES_PER_PIXEL);
      await this.page.mouse.move(this.#mouseX, 150);
      await this.page.evaluate('gloam.ticks(0); gloam.ticks(6)');
      if (await this.page.evaluate('!!gloam.run.outcome')) return;
    }
    throw new Error('The mouse did not turn the player.');
  }

  async hold(key: string, seconds: number): Promise<void> {
    await this.page.keyboard.down(key);
    await this.wait(seconds);
    await this.page.keyboard.up(key);
  }

  /** Walks a straight stretch at a time, and plans again after each, since the corn moves. */
  async walkTo(target: Point): Promise<void> {
    for (let segment = 0; segment < 80; segment++) {
      const run = await this.run();
      const { player } = run.view();
      if (getDistance(player, target) < 1.3) return;
      const [first = target, ...rest] = findWaypoints(run, target);
      const here = getCellCentre(player);
      const turning = rest.findIndex(({ x, z }) => (first.x === here.x ? x !== here.x : z !== here.z));
      const end = [first, ...rest].at(turning)!;
      const [goal, short] = getDistance(end, getCellCentre(target)) === 0 && first === target ? [target, 1] : [end, 0];
      await this.face(goal);
      await this.hold('KeyW', ((getDistance(player, goal) - short) * TICKS_PER_METRE) / 60);
    }
    throw new Error(`Could not walk to ${JSON.stringify(target)}.`);
  }
}

/** Serves the production build to a file's tests, and fails any of them whose page throws. */
export function useGamePages() {
  const fixture = useGameFixture(new URL('../../web', import.meta.url), {
    // A small viewport, for software rendering.
    device: { viewport: { width: 480, height: 300 } },
    initScript: recordCaptions,
  });
  const { createContext: createProfile, errors } = fixture;
  const openTab = async (profile: BrowserContext) => new GamePage(await fixture.openTab(profile, '?manual&seed=3'));

  /** A first visit, past the content notice. */
  async function openTitleScreen(device?: Device): Promise<GamePage> {
    const gamePage = await openTab(await createProfile(device));
    await gamePage.choose('accept');
    await gamePage.page.waitForSelector('[data-item=new]');
    return gamePage;
  }

  return { createProfile, openTab, openTitleScreen, errors };
}
