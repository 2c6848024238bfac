import { createBot } from './create-bot.ts';
import { bossFight, freeNearbySouls, groundwork, rites, soulHunt, staffDoor } from './soul-goals.ts';
import { barrow, prudentExorcism, shelter, treasureHunt } from './treasure-goals.ts';

const treasures = treasureHunt(true);
const everything = [
  ...treasures.toSpliced(treasures.indexOf(prudentExorcism), 0, ...rites),
  ...soulHunt,
  bossFight,
  barrow,
];
const steady = { usesUndo: true, restoresSanity: true };

/** The bots, by what they are after. */
export const bots = {
  'treasure-hunter': createBot({ ...steady, goals: [...treasures, barrow] }),
  'soul-collector': createBot({
    ...steady,
    goals: [...groundwork, ...soulHunt, bossFight, staffDoor],
    getOpportunisticCommand: freeNearbySouls,
  }),
  completionist: createBot({ ...steady, goals: everything, getOpportunisticCommand: freeNearbySouls }),
  // It differs from the treasure hunter only in never restoring its sanity.
  insomniac: createBot({ ...steady, restoresSanity: false, goals: [...treasures, barrow] }),
  strategist: createBot({ ...steady, goals: [...treasures, barrow], getOpportunisticCommand: shelter }),
  // It robs the dead and never rests, so it meets every mishap that the curse and a broken mind can bring.
  'grave-robber': createBot({ usesUndo: true, restoresSanity: false, goals: [...treasureHunt(false), barrow] }),
};
