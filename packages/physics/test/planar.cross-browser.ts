import { createTumblingGame } from './tumbling-game.ts';

export const game = createTumblingGame(true);
