import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Bindings, isGamepadBinding } from '../src/input/bindings.ts';
import { createGamepadReader } from '../src/input/gamepad.ts';

test('no sequence of rebinds leaves an action without a key or a button, or shares a binding', async () => {
  const actions = {
    use: { label: 'Use', bindings: ['KeyE', 'Mouse0', 'PadA'] },
    map: { label: 'Map', bindings: ['KeyM', 'PadY'] },
    pause: { label: 'Pause', bindings: ['Escape', 'PadStart'] },
  };
  const names = Object.keys(actions);
  const binding = fc.constantFrom('KeyE', 'KeyM', 'KeyZ', 'Escape', 'Mouse0', 'PadA', 'PadB', 'PadY', 'PadStart');
  const steps = fc.array(fc.tuple(fc.constantFrom(...names), binding, fc.nat(3)), { maxLength: 30 });
  const property = fc.property(steps, (rebinds) => {
    let overrides = {};
    const document = { get: () => overrides, update: (change) => (overrides = change(overrides)) };
    const bindings = new Bindings(actions, document);
    for (const [action, newBinding, oldIndex] of rebinds) {
      const blockingAction = bindings.rebind(action, newBinding, bindings.getBindings(action)[oldIndex]);
      expect(bindings.getActions(newBinding)).toEqual([blockingAction ?? action]);
      for (const name of names) expect(new Set(bindings.getBindings(name).map(isGamepadBinding)).size).toBe(2);
    }
  });
  await fc.assert(property, { seed: 1 });
});

test.each([
  ['triggers on axes 2 and 5', [0, 0, -1, 0, 0, -1], [0, 0, 1, 1, 0, -1], ['RightStickRight']],
  ['triggers on axes 2 and 3', [0, 0, -1, -1], [-1, 0, 1, -1], ['LeftStickLeft']],
  ['triggers that read 0 until first pressed', [0, 0, 0, 0, 0, 0], [0, 0, -1, 0, 0, -1], []],
  ['two sticks', [0, 0, 0, 0], [0, 1, 0, -1], ['LeftStickDown', 'RightStickUp']],
  ['pedals that never centre', [1, -1], [1, -1], []],
])('a gamepad without a mapping, with %s, reports only its sticks', (_, restingAxes, movedAxes, expected) => {
  const gamepad = { id: 'test', index: 0, mapping: '', buttons: [], axes: restingAxes };
  vi.stubGlobal('navigator', { getGamepads: () => [gamepad] });
  onTestFinished(() => void vi.unstubAllGlobals());
  const readGamepads = createGamepadReader();
  expect([...readGamepads().keys()]).toEqual([]);
  gamepad.axes = movedAxes;
  expect([...readGamepads().keys()]).toEqual(expected);
});
