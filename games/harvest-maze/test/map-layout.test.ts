import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { computeMapLayout } from '../src/view/hud/map-layout.ts';

const isOverlapping = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test('on any screen, the map fits above the text strip with legible labels and separate frames', () => {
  fc.assert(
    fc.property(fc.integer({ min: 320, max: 2560 }), fc.integer({ min: 300, max: 1440 }), (width, height) => {
      const { x, y, scale, detail, overview, notes, ...sheet } = computeMapLayout(width, height);
      expect(14 * scale).toBeGreaterThanOrEqual(11);
      expect(Math.min(x, y)).toBeGreaterThanOrEqual(0);
      expect(y + sheet.height * scale).toBeLessThanOrEqual(height - 84);
      for (const frame of [detail, overview, notes]) {
        expect(Math.min(frame.width, frame.height)).toBeGreaterThan(45);
        expect(Math.max(frame.x + frame.width - sheet.width, frame.y + frame.height - sheet.height)).toBeLessThan(0);
        expect([detail, overview, notes].filter((other) => isOverlapping(frame, other))).toEqual([frame]);
      }
    }),
    {
      seed: 1,
      examples: [
        [320, 300],
        [320, 560],
        [480, 300],
      ],
    },
  );
});
