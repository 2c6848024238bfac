import { DIRECTION_OFFSETS, DIRECTIONS, findDirection, type GridDirection } from '../turns/directions.ts';
import type { ViewContext } from './context.ts';

/** Two straight keys pressed within this many seconds make one diagonal step. */
const CHORD_SECONDS = 0.04;
const REPEAT_DELAY_SECONDS = 0.24;
/** The interval between automatic steps, for key repeat and travel. */
export const STEP_INTERVAL_SECONDS = 0.11;

/**
 * Calls `onStep` for each press of a direction, and repeatedly while it is held, until it returns false. `directions`
 * holds the combined direction, followed by its components as alternatives.
 */
export function connectDirectionInput(
  { scene, stage }: Pick<ViewContext, 'scene' | 'stage'>,
  onStep: (directions: GridDirection[], isRepeat: boolean) => boolean,
): { flush(): void } {
  let pressed: GridDirection[] = [];
  /** Seconds until the next step. Infinity while no step is due. */
  let countdown = Infinity;

  /** `nextPress` is a key that is already down, but belongs to the following step. */
  function emitStep(nextPress?: GridDirection): void {
    const isRepeat = pressed.length === 0;
    const isOpposed = (direction: GridDirection): boolean =>
      pressed.some((other) => getDotProduct(other, direction) < 0);
    const held = DIRECTIONS.filter(
      (direction) => stage.input.held(direction) && direction !== nextPress && !isOpposed(direction),
    );
    const components = [...new Set([...pressed, ...held])];
    pressed = [];
    const sum = (axis: 'x' | 'y'): number =>
      components.reduce((total, name) => total + DIRECTION_OFFSETS[name][axis], 0);
    const combined = findDirection(sum('x'), sum('y'));
    const continues = combined !== undefined && onStep([combined, ...components], isRepeat);
    countdown = !continues ? Infinity : isRepeat ? STEP_INTERVAL_SECONDS : REPEAT_DELAY_SECONDS;
  }

  function flush(): void {
    if (pressed.length > 0) emitStep();
  }

  for (const [index, direction] of DIRECTIONS.entries()) {
    scene.onAction(direction, () => {
      // A second press joins the chord only if it is perpendicular to the first, which is still held.
      const [first] = pressed;
      const isStraight = index < 4;
      if (first && !(isStraight && getDotProduct(first, direction) === 0 && stage.input.held(first)))
        emitStep(direction);
      pressed.push(direction);
      countdown = CHORD_SECONDS;
      if (!isStraight || pressed.length === 2) emitStep();
    });
  }
  scene.onFrame(({ delta }) => {
    countdown -= delta;
    if (countdown <= 0) emitStep();
  });
  return { flush };
}

function getDotProduct(a: GridDirection, b: GridDirection): number {
  return DIRECTION_OFFSETS[a].x * DIRECTION_OFFSETS[b].x + DIRECTION_OFFSETS[a].y * DIRECTION_OFFSETS[b].y;
}
