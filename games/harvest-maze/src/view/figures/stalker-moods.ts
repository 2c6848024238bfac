/** How the Stalker's state shows in its posture and its glow. Every field is interpolated between states. */
export interface StalkerMood {
  /** From 0 to 1: arms wide and jaw open. */
  rage: number;
  /** Radians of forward lean added to its posture. */
  stoop: number;
  /** Radians of sideways head tilt. */
  tilt: number;
  /** The amplitudes, in radians, of its slow and its quick head turns. */
  slowScan: number;
  quickScan: number;
  /** From 0 to 1: arms raised to part the corn, and arms scything. */
  wade: number;
  rake: number;
  /** From 0, a dull amber glow, to 1, a bright red one. */
  alertness: number;
}

const CALM: StalkerMood = {
  rage: 0,
  stoop: 0,
  tilt: 0,
  slowScan: 0.8,
  quickScan: 0,
  wade: 0,
  rake: 0,
  alertness: 0.45,
};
const WADING: StalkerMood = { ...CALM, stoop: -0.3, slowScan: 0.3, wade: 1, alertness: 0 };
const SEARCHING: StalkerMood = { ...CALM, stoop: 0.6, slowScan: 0.3, quickScan: 0.7, alertness: 0.8 };

const MOODS: Readonly<Record<string, StalkerMood>> = {
  retreat: WADING,
  shadow: WADING,
  intercept: { ...WADING, alertness: 0.45 },
  listen: { ...CALM, stoop: -0.25, tilt: 0.75, slowScan: 0, alertness: 0.7 },
  approach: { ...SEARCHING, stoop: 0.1, wade: 1 },
  search: SEARCHING,
  inspect: { ...SEARCHING, stoop: 0.35, rake: 1 },
  chase: { ...CALM, rage: 1, slowScan: 0, alertness: 1 },
  lured: { ...CALM, stoop: 0.85, tilt: -0.6, slowScan: 0.15, alertness: 0 },
};

export const getStalkerMood = (state: string): StalkerMood => MOODS[state] ?? CALM;
