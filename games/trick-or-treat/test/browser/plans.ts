import { createRandom } from '@gloam/core';
import { type CharacterId, type Command, game, type View } from '../../src/index.ts';
import { playtest } from '../../src/playtest.ts';

/** A command, with what the player sees on either side of it. */
export interface Step {
  command: Command;
  before: View;
  after: View;
}

export interface Plan {
  seed: number;
  steps: Step[];
}

const MAX_SEED_COUNT = 40;

/** A whole night by the bot that fights every adult. Once `shouldResign` returns true, it only ends turns and skips rewards. */
async function planNight(seed: number, character: CharacterId, shouldResign: (view: View) => boolean): Promise<Plan> {
  const run = await game.start({ seed, checked: false });
  const bot = playtest.bots.bold!({ seed, random: createRandom(seed, 'bot'), realTime: false });
  const steps: Step[] = [];
  let hasResigned = false;
  for (let before = run.view(); !before.ending; before = steps.at(-1)!.after) {
    hasResigned ||= shouldResign(before);
    const idle = hasResigned && run.commands().find(({ type }) => type === 'end-turn' || type === 'skip');
    const command =
      steps.length === 0 ? ({ type: 'choose-character', character } as const) : idle || (bot(run) as Command);
    run.send(command);
    steps.push({ command, before, after: run.view() });
  }
  return { seed, steps };
}

/** The first seed's night that suits a test, so that no test depends on today's balance. */
export async function findNight(
  character: CharacterId,
  isSuitable: (steps: Step[]) => boolean,
  shouldResign: (view: View) => boolean = () => false,
): Promise<Plan> {
  for (let seed = 1; seed <= MAX_SEED_COUNT; seed++) {
    const plan = await planNight(seed, character, shouldResign);
    if (isSuitable(plan.steps)) return plan;
  }
  throw new Error(`None of the first ${MAX_SEED_COUNT} seeds gives the night that this test needs.`);
}

export const isWon = (steps: Step[]): boolean => steps.at(-1)!.after.ending!.won;
