import { createScatterSequence, mixColor, paintTexture } from '@gloam/stage-3d';
import { LinearFilter } from 'three';
import { once } from '../once.ts';

/** A colour as the 2D canvas writes it. */
export const toCssColor = (color: number): string => `#${color.toString(16).padStart(6, '0')}`;

/** Veins, a pale midrib and blight spots, to multiply a leaf's own colour. */
export const leafTexture = once(() =>
  paintTexture(64, 128, (context) => {
    const between = createScatterSequence(3);
    for (let x = 0; x < 64; x++) {
      context.fillStyle = toCssColor(mixColor(0xa9b09a, 0xe9e6d2, between() * 0.7 + Math.abs(x - 32) / 100));
      context.fillRect(x, 0, 1, 128);
    }
    context.fillStyle = '#ffffe8';
    context.fillRect(30, 0, 4, 128);
    context.fillStyle = '#6b3d1440';
    for (let spot = 0; spot < 70; spot++)
      context.fillRect(between(0, 64), between(20, 128), between(1, 3), between(1, 9));
  }),
);

/** Rows of corn seen from the side, darker the deeper they stand, with a ragged top. */
export const cornTexture = once(() =>
  paintTexture(512, 512, (context) => {
    const between = createScatterSequence(8);
    context.fillStyle = '#17180b';
    context.fillRect(0, 190, 512, 322);
    const stalks = 120;
    for (let stalk = 0; stalk < stalks; stalk++) {
      const nearness = stalk / stalks;
      const [x, top, lean] = [between(14, 498), between(40, 150), between(-14, 14)];
      const shade = (color: number, y: number): string =>
        toCssColor(
          mixColor(0x14150a, color, (0.2 + nearness ** 2 * 0.8) * (1.1 - y / 900) + Math.max(0, 200 - y) / 260),
        );
      const stroke = (width: number, fromX: number, fromY: number, toX: number, toY: number): void => {
        context.lineWidth = width;
        context.stroke(new Path2D(`M${fromX} ${fromY}L${toX} ${toY}`));
      };
      context.strokeStyle = shade(0x9a8c46, 300);
      stroke(4, x, 512, x + lean, top + 30);
      context.strokeStyle = shade(0xc9a55c, top);
      for (let spike = -2; spike <= 2; spike++)
        stroke(2, x + lean, top + 34, x + lean + spike * 8, top + Math.abs(spike) * 7);
      for (let y = top + 75; y < 490; y += between(24, 48)) {
        const reach = between(35, 85) * (between() < 0.5 ? -1 : 1);
        const [fromX, rise, droop] = [x + (lean * (512 - y)) / 400, between(35, 75), between(-20, 45)];
        context.fillStyle = shade(mixColor(0x66792f, 0xbf9f55, between() + y / 1400 - 0.2), y);
        const arch = fromX + reach * 0.55;
        context.fill(
          new Path2D(
            `M${fromX} ${y}Q${arch} ${y - rise} ${fromX + reach} ${y + droop}Q${arch} ${y - rise + 21} ${fromX} ${y + 5}`,
          ),
        );
      }
    }
  }),
);

/** Trodden earth with clods, pebbles, straw and dropped leaves. */
export const earthTexture = once(() =>
  paintTexture(512, 512, (context) => {
    const between = createScatterSequence(5);
    const scatterShapes = (count: number, size: number, paint: () => () => void): void => {
      for (let index = 0; index < count; index++) {
        const [x, y, turn, draw] = [between(0, 512), between(0, 512), between(0, 6.3), paint()];
        // What crosses an edge is drawn again on the far side, so that the picture tiles.
        for (const dx of x < size ? [0, 512] : x > 512 - size ? [0, -512] : [0]) {
          for (const dy of y < size ? [0, 512] : y > 512 - size ? [0, -512] : [0]) {
            context.setTransform(Math.cos(turn), Math.sin(turn), -Math.sin(turn), Math.cos(turn), x + dx, y + dy);
            draw();
          }
        }
      }
    };
    const createEllipsePainter = (width: number, height: number, style: string, shadow?: string) => (): void => {
      for (const [fill, shift] of shadow
        ? ([
            [shadow, 1.2],
            [style, 0],
          ] as const)
        : ([[style, 0]] as const)) {
        context.fillStyle = fill;
        context.beginPath();
        context.ellipse(shift, shift, width, height, 0, 0, 7);
        context.fill();
      }
    };
    const tone = (from: number, to: number, alpha: string): string => toCssColor(mixColor(from, to, between())) + alpha;
    context.fillStyle = '#6a5039';
    context.fillRect(0, 0, 512, 512);
    scatterShapes(320, 60, () =>
      createEllipsePainter(between(15, 60), between(10, 30), tone(0x3c2c20, 0x8f7152, '22')),
    );
    scatterShapes(5000, 4, () =>
      createEllipsePainter(between(0.7, 3), between(0.7, 2), tone(0x3a2a1e, 0x977a5a, '70')),
    );
    scatterShapes(130, 6, () =>
      createEllipsePainter(between(2, 4.5), between(1.5, 3), tone(0x6d5842, 0x93826c, 'ff'), '#22170f90'),
    );
    scatterShapes(330, 18, () =>
      createEllipsePainter(between(5, 17), between(0.4, 0.9), tone(0x8a6c3c, 0xcdb070, 'd0'), '#22170f50'),
    );
    scatterShapes(14, 40, () =>
      createEllipsePainter(between(18, 36), between(2, 3.6), tone(0x7c6636, 0xa98c52, 'e0'), '#22170f70'),
    );
  }),
);

/** A soft dark patch, for the shade that things cast on the ground. */
export const shadeTexture = once(() => {
  const map = paintTexture(64, 64, (context) => {
    const fade = context.createRadialGradient(32, 32, 10, 32, 32, 31);
    fade.addColorStop(0, '#000');
    fade.addColorStop(1, '#0000');
    context.fillStyle = fade;
    context.fillRect(0, 0, 64, 64);
  });
  // It is too soft to shimmer, so it needs no smaller sizes.
  map.minFilter = LinearFilter;
  return map;
});
