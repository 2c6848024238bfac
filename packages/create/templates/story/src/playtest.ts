import { definePlaytest } from '@gloam/playtest';
import { game } from './game.ts';

const WALKTHROUGH = [
  'north. search ashes. unlock cupboard with key. open cupboard. take lamp',
  'light lamp. south. east. take watch. wind watch',
  'west. give watch to stationmaster. wait. board train',
].flatMap((line) => line.split('. '));

export const playtest = definePlaytest({
  game,
  bots: {
    // The `random` bot, which every playtest has, tries all the things that a walkthrough never would.
    walkthrough() {
      const lines = [...WALKTHROUGH];
      return () => ({ type: 'say' as const, text: lines.shift() ?? 'wait' });
    },
  },
  place: (run) => run.view().title,
  measures: { turns: (run) => run.view().turn },
  maxMoves: 300,
});
