import type { LandmarkId } from '../../content/landmarks.ts';
import { bunker } from './bunker.ts';
import { clearing } from './clearing.ts';
import { crossroads } from './crossroads.ts';
import type { LandmarkInstance } from './define-landmark.ts';
import { entrance } from './entrance.ts';
import { falseExit } from './false-exit.ts';
import { gate } from './gate.ts';
import { shed } from './shed.ts';
import { tunnel } from './tunnel.ts';

/** What builds each landmark. */
export const LANDMARK_BUILDERS: Record<LandmarkId, () => LandmarkInstance> = {
  entrance,
  crossroads,
  shed,
  clearing,
  bunker,
  tunnel,
  gate,
  'false-exit': falseExit,
};
