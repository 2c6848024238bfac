// Soak test: one simulated hour of random commands for each turn-based game in Chromium. For Harvest, see
// harvest-view.ts.
import type { Page } from '@gloam/tooling/browser';
import { measureRestartMemoryGrowth } from '../browser.ts';
import type { Budget } from '../job.ts';

const GAMES = { 'haunted-zork': 'Zork', 'trick-or-treat': 'Trick or Treat' };
const SECONDS_PER_ROUND = 3600 / 100;

/** Sends a legal command every six seconds, and begins a new run whenever one ends. */
function playRound(page: Page): Promise<unknown> {
  return page.evaluate(`(async () => {
    window.randomState ??= 1;
    for (let second = 0; second < ${SECONDS_PER_ROUND}; second += 6) {
      randomState = (randomState * 48271) % 2147483647;
      if (!gloam.run || gloam.run.outcome) await gloam.stage.newRun({ seed: randomState });
      const commands = gloam.run.commands();
      gloam.send(commands[randomState % commands.length]);
      gloam.frames(24, 250);
      await new Promise((resolve) => setTimeout(resolve));
      if (gloam.screen !== 'playing') throw new Error('Expected the playing screen, found ' + gloam.screen);
    }
  })()`);
}

export const budgets: Budget[] = Object.entries(GAMES).map(([game, name]) => ({
  budget: `${name}: browser heap growth over an hour's soak, recording included`,
  unit: 'MB',
  atMost: 5,
  measure: async () => (await measureRestartMemoryGrowth(game, playRound)).megabytes,
}));
