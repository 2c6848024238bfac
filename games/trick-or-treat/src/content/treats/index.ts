import { NEIGHBOURS } from './neighbours.ts';
import { ODDITIES } from './oddities.ts';
import type { Treat } from './treat.ts';

/** Every doorstep scene, by the id that saves know it by. */
export const TREATS: Readonly<Record<string, Treat>> = { ...NEIGHBOURS, ...ODDITIES };
