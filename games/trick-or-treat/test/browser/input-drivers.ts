import type { Page } from '@gloam/tooling/browser';
import type { Step } from './plans.ts';

/** Works the page with one kind of device and nothing else. */
export interface InputDriver {
  press(selector: string): Promise<void>;
  throwCandy(candy: number, target: number): Promise<void>;
  /** Skips what is left of the enemies' turn, or the last blows of a fight. */
  hurry(): Promise<void>;
}

export const card = (candy: number): string => `.hand [data-slot="${candy}"]`;
export const fighter = (id: number): string => `[data-fighter="${id}"]`;

const MAX_KEY_PRESS_COUNT = 120;

/** A point where the element is on screen and on top, so that a finger could really hit it. */
export async function findClickPoint(page: Page, selector: string): Promise<[number, number]> {
  const find = (expected: string): number[] | undefined => {
    const element = document.querySelector(expected);
    if (!element) return undefined;
    if (element.closest('.story, .cards, .characters')) element.scrollIntoView({ block: 'nearest' });
    const { left, top, width, height } = element.getBoundingClientRect();
    return [0.5, 0.25]
      .map((along) => [left + width * along, top + height * 0.4])
      .find(([x, y]) => element.contains(document.elementFromPoint(x!, y!)));
  };
  const throwWithPageText = async (cause: unknown): Promise<never> => {
    throw new Error(`${selector} never came within reach. The page reads:\n${await page.innerText('body')}`, { cause });
  };
  const point =
    (await page.evaluate(find, selector)) ??
    (await page.waitForFunction(find, selector).then((found) => found.jsonValue(), throwWithPageText));
  return point as [number, number];
}

function pointing(page: Page, hit: (x: number, y: number) => Promise<void>): InputDriver {
  const press = async (selector: string): Promise<void> => hit(...(await findClickPoint(page, selector)));
  return {
    press,
    hurry: () => hit(2, page.viewportSize()!.height * 0.2),
    async throwCandy(candy, target) {
      await press(card(candy));
      await press(fighter(target));
    },
  };
}

export const mouse = (page: Page): InputDriver => pointing(page, (x, y) => page.mouse.click(x, y));

export function finger(page: Page): InputDriver {
  let last = { x: Infinity, y: Infinity };
  return pointing(page, async (x, y) => {
    // Two quick taps in one place are a double tap, whose second half a new screen ignores.
    if (Math.hypot(x - last.x, y - last.y) < 40) await page.waitForTimeout(300);
    last = { x, y };
    await page.touchscreen.tap(x, y);
  });
}

export function keyboard(page: Page): InputDriver {
  async function reach(selector: string, key: string): Promise<void> {
    for (let presses = 0; presses < MAX_KEY_PRESS_COUNT; presses++) {
      const reached = await page.evaluate((expected) => document.activeElement?.matches(expected), selector);
      await page.keyboard.press(reached ? 'Enter' : key);
      if (reached) return;
    }
    throw new Error(`${key} never reaches ${selector}`);
  }
  const shortcuts: Record<string, string> = {
    '[data-item=end-turn]': 'e',
    '[data-tool=basket]': 'b',
    '[data-item=close]': 'Escape',
  };
  return {
    async press(selector) {
      // An intervening key keeps two presses of one key from forming a double press.
      await page.keyboard.press('Shift');
      const key =
        shortcuts[selector] ??
        (await page.evaluate((expected) => document.querySelector(`${expected} kbd`)?.textContent, selector));
      await (key ? page.keyboard.press(key) : reach(selector, 'Tab'));
    },
    hurry: () => page.keyboard.press('Backspace'),
    async throwCandy(candy, target) {
      await this.press(card(candy));
      await reach(fighter(target), 'ArrowRight');
    },
  };
}

/** Gives a command the way a player would. */
export async function performStep(driver: InputDriver, { command, before, after }: Step): Promise<void> {
  switch (command.type) {
    case 'choose-character':
      await driver.press(`[data-slot=${command.character}]`);
      break;
    case 'visit':
      await driver.press(`button[data-house="${command.house}"]`);
      break;
    case 'play':
      await driver.throwCandy(command.candy, command.target);
      break;
    case 'choose':
      await driver.press(`.choice[data-slot="${command.choice}"]`);
      break;
    case 'pick':
      await driver.press(`.pick [data-slot="${command.option}"]`);
      break;
    case 'buy':
      await driver.press(`.swap-meet [data-slot="${command.item}"]`);
      break;
    case 'merge':
      await driver.press('[data-tool=basket]');
      await driver.press(`[data-merge="${command.kind} ${command.size}"]`);
      await driver.press('[data-item=close]');
      break;
    default:
      await driver.press(`[data-item=${command.type}]`);
  }
  if (before.fight && before.fight.round !== after.fight?.round) await driver.hurry();
}
