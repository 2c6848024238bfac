import { definePlaytest } from '@gloam/playtest';
import { getBotMemory } from './bots/create-bot.ts';
import { bots } from './bots/index.ts';
import { game, type ZorkRun } from './game.ts';
import { MAX_SANITY } from './rules/haunting/tuning.ts';

/** What a player types for no reason but sanity. Walking through the kitchen does not count. */
const RESTORATION = /^(rest|soothe|eat|drink)\b/;

function restorations(run: ZorkRun): number {
  return run.recording().commands.filter(([, { text }]) => RESTORATION.test(String(text))).length;
}

const wanderer = { bot: 'random', maxMoves: 500, mayNotFinish: true };

/** Zork's bots and checks, for `gloam playtest`. */
export const playtest = definePlaytest({
  game,
  bots,
  maxMoves: 3000,
  scenarios: {
    classic: { bot: 'treasure-hunter', options: { mode: 'classic' } },
    original: { bot: 'treasure-hunter' },
    halloween: { bot: 'soul-collector' },
    perfect: { bot: 'completionist' },
    nightmare: { bot: 'completionist', options: { mode: 'nightmare' } },
    strategic: { bot: 'strategist' },
    unrested: { bot: 'insomniac' },
    reckless: { bot: 'grave-robber' },
    random: wanderer,
    'random-nightmare': { ...wanderer, options: { mode: 'nightmare' } },
  },
  invariants: {
    'the haunting keeps within its bounds'(run) {
      const { sanity, souls, soulCount, score, maxScore, ghost } = run.view();
      if (sanity > MAX_SANITY || (sanity <= 0 && !ghost && !run.outcome)) return `sanity is ${sanity}`;
      if (souls < 0 || souls > (soulCount?.collected ?? 0)) return `${souls} souls are in hand`;
      return score <= maxScore || `the score is ${score}`;
    },
  },
  place: (run) => run.view().ending ?? run.view().room,
  measures: {
    score: (run) => run.view().score,
    turns: (run) => run.view().turn,
    souls: (run) => run.view().soulCount?.collected ?? 0,
    'souls unspent': (run) => run.view().souls,
    restorations,
    'least sanity': (run) => getBotMemory(run).leastSanity,
    'fights undone': (run) => getBotMemory(run).lostFights,
  },
});
