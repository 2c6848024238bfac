import { MESSAGES } from '@gloam/core/messages';
import { defineAction } from '@gloam/stage';

/** Four-way movement by WASD, arrow keys, D-pad and left stick. Spread it into a stage's `actions`. */
export const TOP_DOWN_ACTIONS = {
  up: defineAction(() => MESSAGES.actionUp, ['KeyW', 'ArrowUp', 'PadUp', 'LeftStickUp']),
  left: defineAction(() => MESSAGES.actionLeft, ['KeyA', 'ArrowLeft', 'PadLeft', 'LeftStickLeft']),
  down: defineAction(() => MESSAGES.actionDown, ['KeyS', 'ArrowDown', 'PadDown', 'LeftStickDown']),
  right: defineAction(() => MESSAGES.actionRight, ['KeyD', 'ArrowRight', 'PadRight', 'LeftStickRight']),
};

/** An on-screen stick for `TOP_DOWN_ACTIONS`. Spread it into a stage's `touch`. */
export const TOP_DOWN_TOUCH = { stick: { up: 'up', left: 'left', down: 'down', right: 'right' } } as const;
