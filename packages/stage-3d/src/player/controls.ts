import { MESSAGES } from '@gloam/core/messages';
import { defineAction, slider, toggle } from '@gloam/stage';

/** Keyboard and gamepad bindings for `FirstPerson`. Spread them into a stage's `actions`. */
export const FIRST_PERSON_ACTIONS = {
  forward: defineAction(() => MESSAGES.actionForward, ['KeyW', 'ArrowUp', 'LeftStickUp']),
  back: defineAction(() => MESSAGES.actionBack, ['KeyS', 'ArrowDown', 'LeftStickDown']),
  left: defineAction(() => MESSAGES.actionStepLeft, ['KeyA', 'LeftStickLeft']),
  right: defineAction(() => MESSAGES.actionStepRight, ['KeyD', 'LeftStickRight']),
  turnLeft: defineAction(() => MESSAGES.actionTurnLeft, ['ArrowLeft', 'RightStickLeft']),
  turnRight: defineAction(() => MESSAGES.actionTurnRight, ['ArrowRight', 'RightStickRight']),
  lookUp: defineAction(() => MESSAGES.actionLookUp, ['PageUp', 'RightStickUp']),
  lookDown: defineAction(() => MESSAGES.actionLookDown, ['PageDown', 'RightStickDown']),
  sprint: defineAction(() => MESSAGES.actionSprint, ['ShiftLeft', 'ShiftRight', 'PadLS', 'PadLT']),
};

/** Touch controls for `FirstPerson`: a virtual stick, and drag to look. Spread them into a stage's `touch`. */
export const FIRST_PERSON_TOUCH = {
  stick: { up: 'forward', down: 'back', left: 'left', right: 'right' },
  look: true,
} as const;

/** The settings that `FirstPerson` reads. Spread them into a stage's `settings`. */
export const FIRST_PERSON_SETTINGS = {
  lookSpeed: slider(() => MESSAGES.lookSpeed, 1, { min: 0.2, max: 3, step: 0.1 }),
  invertLook: toggle(() => MESSAGES.invertLook, false),
  fieldOfView: slider(() => MESSAGES.fieldOfView, 95, { min: 70, max: 115, step: 5 }),
  headBob: toggle(() => MESSAGES.headBob, true),
};
