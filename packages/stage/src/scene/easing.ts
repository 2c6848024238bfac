const OVERSHOOT = 1.70158;

export const EASINGS = {
  linear: (t: number): number => t,
  in: (t: number): number => t ** 3,
  out: (t: number): number => 1 - (1 - t) ** 3,
  inOut: (t: number): number => t * t * (3 - 2 * t),
  back: (t: number): number => 1 + (OVERSHOOT + 1) * (t - 1) ** 3 + OVERSHOOT * (t - 1) ** 2,
};

/** An easing function: a built-in name, or a function from [0, 1] to [0, 1]. */
export type Ease = keyof typeof EASINGS | ((t: number) => number);
