import type { Paint } from './palettes.ts';
import type { PictureState } from './picture-state.ts';
import {
  at,
  beam,
  between,
  box,
  crag,
  fill,
  glow,
  ground,
  hatch,
  jagged,
  line,
  oval,
  type Point,
  rimmed,
  type SvgNodes,
  through,
  times,
  wash,
} from './svg.ts';

function cloud(x: number, y: number, width: number, tone: number): SvgNodes {
  const streak = (index: number): string => {
    const [left, span] = [x + between(-0.7, 0.1) * width, width * between(0.5, 1)];
    return `M${left} ${y + index * 6}q${span * 0.4} ${-between(12, 24)} ${span} 0q${-span * 0.5} 6 ${-span} 0z`;
  };
  return rimmed(times(3, streak).join(''), tone, [0, -1.2], tone - 1.8);
}

/** The blood moon is swollen, and to a disturbed mind it is an eye. Classic has a low sun in its place. */
function moon({ haunted, bloodMoon, disturbed }: PictureState, x: number, y: number): SvgNodes {
  const seas = 'M-28-22q12-16 26-8t-2 17-10 16-15-6 1-19M12-18q12-4 16 8t-4 16-14-8zM2 18q10-6 14 3t-7 10-7-13';
  return at(x, y, bloodMoon ? 1.55 : 0.95, [
    glow(0, 0, 150, 1, 0.9),
    fill(oval(0, 0, 50), bloodMoon ? 0.7 : 0),
    haunted && fill(seas, bloodMoon ? 2.4 : 1.2, 0.55),
    haunted && fill('M30-40A50 50 0 1 1-40 30A54 54 0 0 0 30-40', 2.5, 0.4),
    disturbed && [fill(oval(0, 0, 27), 4, 0.8), fill('M0-27q15 27 0 54q-15-27 0-54', 10)],
  ]);
}

export function sky(state: PictureState, x: number, y: number): SvgNodes {
  const stars = times(70, () => oval(between(0, 800), between(0, 240), between(0.4, 1.2))).join('');
  const rings = times(46, () => {
    const [reach, from] = [between(90, 330), between(0, 7)];
    const on = (angle: number): Point => [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach];
    return `M${on(from)}A${reach} ${reach} 0 0 1 ${on(from + between(0.15, 0.7))}`;
  });
  return [
    ground(7.6),
    wash(box(0, 0, 800, 380), 4),
    fill(box(0, 379, 800, 101), 4),
    glow(x, y, 480, 2.4, 0.95),
    state.haunted && fill(stars, 1, 0.6),
    line(rings.join(''), 1.5, 1, 0.16),
    moon(state, x, y),
    cloud(x + 70, y + 34, 230, 4.4),
    cloud(x - 250, y - 50, 260, 5.8),
    cloud(x + 300, y - 66, 240, 6),
  ];
}

/** Land across the whole plate, rising and falling about `y`. */
export function ridge(y: number, swing: number, tone: number, roughness = 0.05): SvgNodes {
  const points = times(6, (index): Point => [index * 164 - 10, y + between(-swing, swing)]);
  return rimmed(`${through(jagged(points, roughness))}V490H-10z`, tone, [0, -1.5], tone - 1.3);
}

export function pines(y: number, height: number, tone: number, [from, to] = [0, 800]): string {
  const pine = (): string => {
    const [x, tall] = [between(from, to), height * between(0.55, 1.1)];
    const side = (sign: number): Point[] =>
      times(12, (tier) => [
        x + sign * tall * (tier % 2 ? 0.008 : 0.02) * tier,
        y - tall + (tall * (tier - (tier % 2))) / 10,
      ]);
    return `${through([...side(1), ...side(-1).reverse()])}z`;
  };
  return fill(times(Math.round((to - from) / 13), pine).join('') + box(from, y - 4, to - from, 484 - y), tone);
}

/** A bare, crooked tree. `lean` is in radians from upright; π hangs it from above, as a root. */
export function tree(x: number, y: number, height: number, tone: Paint, lean = 0, forks = 5): string {
  const limbs: string[] = [];
  function grow([fromX, fromY]: Point, heading: number, length: number, girth: number, left: number): void {
    const [one, other]: [Point[], Point[]] = [[], []];
    let [px, py, angle] = [fromX, fromY, heading];
    for (let step = 0; step <= 4; step++) {
      const flare = left === forks && step === 0 ? 1.7 : 1;
      const half = girth * flare * (1 - step * (left ? 0.08 : 0.24));
      one.push([px + Math.cos(angle) * half, py + Math.sin(angle) * half]);
      other.unshift([px - Math.cos(angle) * half, py - Math.sin(angle) * half]);
      if (step === 4) break;
      if (step === 2 && left > 1)
        grow([px, py], angle + between(-1.4, 1.4), length * 0.55, girth * 0.3, Math.min(left - 2, 2));
      angle += between(-1, 1) * (left === forks ? 0.13 : 0.4);
      [px, py] = [px + (Math.sin(angle) * length) / 4, py - (Math.cos(angle) * length) / 4];
    }
    limbs.push(`${through([...other, ...one].reverse())}z`, left > 2 ? oval(px, py, girth * 0.66) : '');
    if (left === 0) return;
    for (const sign of [-1, 1]) {
      const turned = angle * 0.8 + lean * 0.2 + sign * between(0.2, 0.75);
      grow([px, py], turned, length * between(0.55, 0.82), girth * between(0.52, 0.66), left - 1);
    }
  }
  grow([x, y + 6], lean, height * 0.38, height * 0.036, forks);
  return fill(limbs.join(''), tone);
}

export function grass(y: number, tone: number, height = 26): string {
  const blade = (): string => {
    const [tall, bend] = [height * between(0.3, 1) ** 2 + 6, between(-12, 14)];
    return `M${between(0, 800)} ${y + between(0, 14)}q0 ${-tall * 0.6} ${bend} ${-tall}q${2 - bend} ${tall * 0.4} ${3.5 - bend} ${tall}z`;
  };
  return fill(times(260, blade).join('') + box(0, y + 6, 800, 480 - y), tone);
}

/** Water from `y` down, with the light lying on it below `x`. The haunting runs it red. */
export function water({ haunted }: PictureState, y: number, x: number): SvgNodes {
  const depth = 480 - y;
  const ripple = (spread: number): string => {
    const near = between(0, 1) ** 1.6;
    const length = between(6, 26) * (1 + near * 3);
    return `M${x + between(-1, 1) * between(0.2, 1) * spread * (0.5 + near) - length / 2} ${y + 3 + near * depth}q${length / 2} ${-2 - near * 4} ${length} 0z`;
  };
  return [
    fill(box(0, y, 800, depth), 5.5),
    haunted && fill(box(0, y, 800, depth), 'gore', 0.72),
    wash(box(0, y, 800, depth), 9.5, 0.85),
    beam(box(0, y, 800, 30), 2, 0.35),
    fill(times(150, () => ripple(700)).join(''), 9, 0.55),
    fill(times(90, () => ripple(90)).join(''), 0.8, 0.7),
  ];
}

/** A mass of rock within points written as `'x,y x,y'`, with its strata scratched in. */
export function rock(points: string, tone: number, light: Point = [0, -2]): SvgNodes {
  const outline = `${crag(points, 0.12)}z`;
  const id = `rock${Math.round(between(0, 1e9))}`;
  const facets = times(26, () => {
    const [x, y] = [between(0, 800), between(-40, 440)];
    return `M${x} ${y}l${between(10, 46)} ${between(-14, 22)}l${between(-34, -6)} ${between(60, 170)}z`;
  });
  return [
    rimmed(outline, tone, light, tone - 2.4),
    `<clipPath id="${id}"><path d="${outline}"/></clipPath><g clip-path="url(#${id})">`,
    fill(facets.join(''), tone - 0.6),
    line(hatch([0, 0, 800, 480], 170, [22, 5]), tone + 1.2, 1.1, 0.7),
    '</g>',
  ];
}

/** Stalactites along a height, or stalagmites if `length` is negative. */
export function spikes(y: number, length: number, tone: number, count: number, [from, to] = [0, 800]): string {
  const spike = (): string => {
    const long = length * between(0.35, 1) ** 2;
    const half = Math.abs(long) * 0.13 + 5;
    return `M${between(from, to) - half} ${y}q${half * 0.8} ${long * 0.3} ${half} ${long}q${half * 0.2} ${-long * 0.7} ${half} ${-long}z`;
  };
  return fill(times(count, spike).join(''), tone);
}

/** The mouth of a cave, seen from inside: all the plate but a ragged hole. */
export function mouth(x: number, y: number, across: number, down: number, tone: number, roughness = 0.17): SvgNodes {
  const round = times(11, (index): Point => {
    const [angle, swell] = [(index / 11) * -2 * Math.PI, between(0.88, 1.1)];
    return [x + Math.cos(angle) * across * swell, y + Math.min(Math.sin(angle) * swell, 0.66) * down];
  });
  const edge = jagged([...round, round[0]!], roughness, 2);
  const scaled = (by: number): string => through(edge.map(([px, py]) => [x + (px - x) * by, y + (py - y) * by]));
  const cracks = edge.map(([px, py]) => {
    const [from, to] = [between(1.03, 1.1), between(1.12, 1.3)];
    return `M${x + (px - x) * from} ${y + (py - y) * from}L${x + (px - x) * to + between(-6, 6)} ${y + (py - y) * to}`;
  });
  const all = box(-900, -900, 2600, 2300);
  return [
    fill(`${all}${scaled(1)}z`, tone - 1.7),
    fill(`${all}${scaled(1.022)}z`, tone),
    line(cracks.join(''), tone + 0.9, 1.3),
  ];
}

/** Walls of rock, one behind another, drawing in to a light. */
export function tunnel(x: number, y: number, across: number, down: number, drift = 0): SvgNodes {
  const ring = (index: number): SvgNodes => {
    const size = 0.3 * 1.36 ** index;
    const [tone, middle] = [3 + index * 1.35, x + drift * (1 - size)];
    return [
      spikes(y - down * size * 1.05, down * size * 0.62, tone - 0.3, 9, [
        middle - across * size,
        middle + across * size,
      ]),
      mouth(middle, y, across * size, down * size, tone),
      glow(x + drift * 0.7, y + 10, across * size * 1.3, 1.5, 0.2),
    ];
  };
  return [ground(2), glow(x + drift * 0.7, y, across * 0.5, 0), times(6, ring)];
}

/** A wide cave, open across the middle. */
export function cavern(x: number, y: number): SvgNodes {
  return [
    ground(6.4),
    glow(x, y, 520, 1.6, 1, 0.7),
    [4.6, 6].map((tone, layer) => [
      spikes(0, 270 - layer * 60, tone, 34),
      spikes(380, -190 + layer * 70, tone - 0.2, 20),
      glow(x, y, 320, 1.5, 0.35),
    ]),
  ];
}
