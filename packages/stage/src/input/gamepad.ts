// In the order of the standard gamepad mapping.
const BUTTON_BINDINGS = 'A B X Y LB RB LT RT Back Start LS RS Up Down Left Right'
  .split(' ')
  .map((name) => `Pad${name}`);
const AXIS_BINDINGS = [
  ['LeftStickLeft', 'LeftStickRight'],
  ['LeftStickUp', 'LeftStickDown'],
  ['RightStickLeft', 'RightStickRight'],
  ['RightStickUp', 'RightStickDown'],
] as const;
const STANDARD_AXIS_INDICES = [0, 1, 2, 3];
const DEAD_ZONE = 0.18;

/** What is known about the axes of a gamepad with `mapping: ''`, where triggers are often axes that rest at −1. */
interface AxisCalibration {
  /** The index in `Gamepad.axes` of each entry of `AXIS_BINDINGS`. */
  stickAxisIndices: number[];
  /** An axis is ignored until it has been observed at the centre. */
  centredAxisIndices: Set<number>;
}

function getConnectedGamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((gamepad) => gamepad !== null);
  } catch {
    // The permissions policy of an iframe can deny access to gamepads.
    return [];
  }
}

/** Axes 0 and 1 are the left stick. The right stick is the next two axes that are not triggers, if that is unambiguous. */
function calibrateAxes(axes: readonly number[]): AxisCalibration {
  const otherIndices = [...axes.keys()].slice(2);
  const centredIndices = otherIndices.filter((index) => Math.abs(axes[index]!) < 0.9);
  // Some drivers report a trigger as 0 until it is first pressed.
  const hasUnknownTriggers = axes.length > 4 && otherIndices.length - centredIndices.length < 2;
  const rightStick = hasUnknownTriggers || centredIndices.length < 2 ? [] : centredIndices.slice(0, 2);
  return { stickAxisIndices: [0, 1, ...rightStick], centredAxisIndices: new Set() };
}

/** Returns a function that reads all gamepads, as a map from each active binding to its value in (0, 1]. */
export function createGamepadReader(): () => Map<string, number> {
  const calibrations = new Map<string, AxisCalibration>();

  function readStickAxes({ mapping, index, id, axes }: Gamepad): number[] {
    if (mapping !== '') return STANDARD_AXIS_INDICES.map((axisIndex) => axes[axisIndex] ?? 0);
    const key = `${index} ${id}`;
    if (!calibrations.has(key)) calibrations.set(key, calibrateAxes(axes));
    const { stickAxisIndices, centredAxisIndices } = calibrations.get(key)!;
    return stickAxisIndices.map((axisIndex) => {
      const position = axes[axisIndex] ?? 0;
      if (Math.abs(position) <= DEAD_ZONE) centredAxisIndices.add(axisIndex);
      return centredAxisIndices.has(axisIndex) ? position : 0;
    });
  }

  return () => {
    const values = new Map<string, number>();
    for (const gamepad of getConnectedGamepads()) {
      for (const [index, binding] of BUTTON_BINDINGS.entries()) {
        const value = gamepad.buttons[index]?.value ?? 0;
        if (value > DEAD_ZONE) values.set(binding, value);
      }
      for (const [index, position] of readStickAxes(gamepad).entries()) {
        const value = (Math.abs(position) - DEAD_ZONE) / (1 - DEAD_ZONE);
        if (value > 0) values.set(AXIS_BINDINGS[index]![position < 0 ? 0 : 1], Math.min(1, value));
      }
    }
    return values;
  };
}
