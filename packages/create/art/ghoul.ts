// Generates the first-person template's monster. Run it with: node --conditions=gloam-source packages/create/art/ghoul.ts
import { writeFileSync } from 'node:fs';
import { Figure, Model, mixColor, type Part, scatter, type Triple } from '@gloam/stage-3d';
import {
  AnimationClip,
  BufferAttribute,
  type BufferGeometry,
  Color,
  DoubleSide,
  MeshStandardMaterial,
  QuaternionKeyframeTrack,
  SRGBColorSpace,
  type Vector3,
  VectorKeyframeTrack,
} from 'three';
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js';

const OUTPUT_URL = new URL('../templates/first-person/src/assets/ghoul.glb', import.meta.url);
const SIDES = [-1, 1];
const JOINT_NAMES = [
  'hips',
  'spine',
  'head',
  'jaw',
  ...SIDES.flatMap((side) => ['arm', 'forearm', 'thigh', 'shin', 'foot'].map((name) => name + side)),
];
const [SKIN, BRUISE, BONE, BLOOD, BLACK] = [0x8f9884, 0x43414a, 0xd8cfb0, 0x4a0f0c, 0x080506];
const HIP_HEIGHT = 1.02;

const getSkinColor = ({ x, y, z }: Vector3): number =>
  mixColor(SKIN, BRUISE, scatter(Math.round(x * 40), Math.round(y * 40), Math.round(z * 40)) ** 2 * 0.7);
const skin: Part = { color: getSkinColor, sides: 7 };

function addTeeth(model: Model, y: number, direction: number): void {
  for (let index = -4; index <= 4; index++) {
    const [x, z] = [Math.sin(index * 0.33) * 0.068, 0.09 + Math.cos(index * 0.33) * 0.085];
    const tip: Triple = [x * 0.95, y + direction * model.between(0.03, Math.abs(index) === 2 ? 0.09 : 0.05), z];
    model.tube([[x, y, z], tip], [0.011, 0.001], { color: [0x8a6a3a, BONE], sides: 3 });
  }
}

function addHead(model: Model): void {
  model.ball([0.105, 0.125, 0.15], { ...skin, at: [0, 0.07, 0.02], turn: [0.35, 0, 0], sides: 12 });
  model.ball([0.078, 0.05, 0.1], { ...skin, at: [0, -0.005, 0.085] });
  model.ball([0.058, 0.08, 0.06], { at: [0, -0.07, 0.05], color: [BLACK, BLOOD], sides: 6 });
  addTeeth(model, -0.025, -1);
  for (const side of SIDES) {
    model.ball([0.042, 0.03, 0.025], {
      at: [side * 0.048, 0.06, 0.14],
      turn: [0, side * 0.45, side * 0.45],
      color: BLACK,
      sides: 8,
    });
    model.ball(0.013, { at: [side * 0.05, 0.058, 0.163], glow: 1, sides: 5 });
    model.ball([0.007, 0.018, 0.01], { at: [side * 0.011, 0.012, 0.178], color: BLACK, sides: 4 });
    model.tube(
      [
        [side * 0.005, 0.07, 0.172],
        [side * 0.055, 0.1, 0.158],
        [side * 0.1, 0.105, 0.09],
      ],
      [0.01, 0.018, 0.008],
      { ...skin, sides: 4 },
    );
    model.tube(
      [
        [side * 0.09, 0.05, 0.01],
        [side * 0.21, 0.17, -0.09],
      ],
      [0.04, 0.025, 0.001],
      { color: [SKIN, BLOOD], sides: 4 },
    );
  }
  model.joint('jaw', [0, -0.02, 0], () => {
    const outline: Triple[] = [
      [-0.08, 0.01, 0],
      [-0.065, -0.08, 0.11],
      [0, -0.11, 0.18],
      [0.065, -0.08, 0.11],
      [0.08, 0.01, 0],
    ];
    model.tube(outline, [0.016, 0.024, 0.03, 0.024, 0.016], {
      color: (_, __, v) => mixColor(BLOOD, SKIN, Math.abs(v - 0.5) * 3),
      sides: 5,
    });
    addTeeth(model, -0.085, 1);
  });
}

function addArm(model: Model, side: number): void {
  model.ball(0.075, skin);
  model.tube(
    [
      [0, 0, 0],
      [0, -0.5, 0],
    ],
    [0.06, 0.055, 0.034, 0.036],
    skin,
  );
  model.joint(`forearm${side}`, [0, -0.5, 0], () => {
    model.ball(0.046, skin);
    model.tube(
      [
        [0, 0, 0],
        [0, -0.5, 0],
      ],
      [0.04, 0.046, 0.028, 0.022],
      { color: [SKIN, 0x5c3630], sides: 7 },
    );
    model.ball([0.052, 0.075, 0.024], { at: [0, -0.54, 0], color: 0x5c3630, sides: 6 });
    for (const spread of [-1.5, -0.5, 0.5, 1.5]) {
      const finger: Triple[] = [
        [spread * 0.025, -0.57, 0],
        [spread * 0.055, -0.72, 0.02],
        [spread * 0.06, -0.86, -0.08],
      ];
      model.tube(finger, [0.015, 0.012, 0.012, 0.001], { color: [0x5c3630, BLOOD], sides: 4 });
    }
  });
}

function addLeg(model: Model, side: number): void {
  model.tube(
    [
      [0, 0.05, 0],
      [0, -0.48, 0],
    ],
    [0.07, 0.085, 0.055, 0.042],
    skin,
  );
  model.joint(`shin${side}`, [0, -0.48, 0], () => {
    model.ball(0.056, skin);
    model.tube(
      [
        [0, 0, 0],
        [0, -0.56, 0],
      ],
      [0.045, 0.052, 0.03, 0.026],
      { color: [SKIN, BRUISE], sides: 7 },
    );
    model.joint(`foot${side}`, [0, -0.56, 0], () => {
      for (const spread of [-1, 0, 1])
        model.tube(
          [
            [0, 0.02, -0.03],
            [spread * 0.04, -0.01, 0.13],
            [spread * 0.07, -0.05, 0.27],
          ],
          [0.036, 0.022, 0.002],
          { color: [BRUISE, BLACK], sides: 4 },
        );
    });
  });
}

function addTorso(model: Model): void {
  const outline = [
    [0.1, -0.05],
    [0.07, 0.15],
    [0.1, 0.28],
    [0.17, 0.42],
    [0.19, 0.58],
    [0.16, 0.7],
    [0.04, 0.77],
  ] as const;
  model.lathe(outline, {
    color: (_, __, v) => mixColor(SKIN, 0x2a1c20, 1.1 - Math.abs(v - 0.5) * 2),
    scale: [1, 1, 0.75],
    sides: 10,
  });
  model.tube(
    [
      [0, 0.68, -0.02],
      [0, 0.82, 0.03],
      [0, 0.88, 0.1],
    ],
    [0.065, 0.042, 0.045],
    skin,
  );
  for (let index = 0; index < 7; index++) {
    const [y, z] = [0.1 + index * 0.1, -0.05 - Math.sin(index * 0.4) * 0.085];
    model.tube(
      [
        [0, y, z],
        [0, y + 0.06, z - 0.06 - index * 0.018],
      ],
      [0.028, 0.001],
      { color: [SKIN, BONE], sides: 4 },
    );
  }
  for (const side of SIDES) {
    for (let index = 0; index < 5; index++) {
      const [y, width] = [0.34 + index * 0.075, 0.14 + Math.sin(index * 0.55) * 0.06];
      const rib: Triple[] = [
        [side * width * 0.7, y + 0.04, -width * 0.55],
        [side * width, y, 0.02],
        [side * width * 0.6, y - 0.04, width * 0.65],
        [side * 0.015, y - 0.02, width * 0.78],
      ];
      model.tube(rib, [0.016, 0.018, 0.011], { color: [SKIN, BONE], sides: 4 });
    }
    model.tube(
      [
        [0, 0.68, 0.06],
        [side * 0.25, 0.69, 0],
      ],
      [0.04, 0.05],
      skin,
    );
    model.joint(`arm${side}`, [side * 0.26, 0.67, 0], () => addArm(model, side));
  }
  model.joint('head', [0, 0.88, 0.1], () => model.group({ scale: 1.25 }, () => addHead(model)));
}

function createGeometry(): BufferGeometry {
  const model = new Model(5);
  model.joint('hips', [0, HIP_HEIGHT, 0], () => {
    model.ball([0.16, 0.11, 0.11], { color: 0x2e2620, sides: 8 });
    for (let index = 0; index < 9; index++) {
      const length = model.between(0.25, 0.5);
      const getPoint = (u: number, v: number): Triple => [
        (u - 0.5) * 0.14 * (1.1 - v),
        0.04 - v * length,
        0.13 + v * 0.05,
      ];
      model.sheet(1, 2, getPoint, { turn: [0, index * 0.7, 0], color: [0x3a3026, 0x17120e] });
    }
    model.joint('spine', [0, 0.03, 0], () => addTorso(model));
    for (const side of SIDES) model.joint(`thigh${side}`, [side * 0.12, 0, 0], () => addLeg(model, side));
  });
  return convertAttributes(model.build());
}

/** Converts `Model` attributes to glTF's, and moves the triangles of glowing parts to a second material group. */
function convertAttributes(geometry: BufferGeometry): BufferGeometry {
  const { baseColor, shading, skinIndex, skinWeight } = geometry.attributes;
  const colors = new BufferAttribute(new Uint16Array(baseColor!.count * 4).fill(0xffff), 4, true);
  for (let index = 0; index < colors.count; index++) {
    const { r, g, b } = new Color().setRGB(
      baseColor!.getX(index),
      baseColor!.getY(index),
      baseColor!.getZ(index),
      SRGBColorSpace,
    );
    colors.setXYZ(index, r, g, b);
  }
  const indices = [...geometry.index!.array].sort((a, b) => shading!.getX(a) - shading!.getX(b));
  const firstGlowIndex = indices.findIndex((index) => shading!.getX(index) > 0);
  geometry.setIndex(indices).setAttribute('color', colors);
  geometry.setAttribute('skinIndex', new BufferAttribute(Uint8Array.from(skinIndex!.array), 4));
  geometry.setAttribute(
    'skinWeight',
    new BufferAttribute(
      Uint8Array.from(skinWeight!.array, (weight) => weight * 255),
      4,
      true,
    ),
  );
  for (const name of ['uv', 'baseColor', 'shading', 'plantRoot']) geometry.deleteAttribute(name);
  geometry.addGroup(0, firstGlowIndex, 0);
  geometry.addGroup(firstGlowIndex, indices.length - firstGlowIndex, 1);
  return geometry;
}

const figure = new Figure(createGeometry(), new MeshStandardMaterial());
Object.assign(figure, {
  name: 'ghoul',
  material: [
    new MeshStandardMaterial({ name: 'skin', vertexColors: true, roughness: 0.5, side: DoubleSide }),
    new MeshStandardMaterial({ name: 'eyes', color: 0, emissive: 0xffc25a }),
  ],
});
figure.geometry.userData = {};
for (const name of JOINT_NAMES) figure.joint(name).name = name;

/** Poses the figure at `phase` radians of its gait. `stride` (0 is standing) and `aggression` are from 0 to 1. */
function setPose(phase: number, stride: number, aggression: number): void {
  const stoop = 0.6 + stride * 0.3 - aggression * 0.2 + Math.sin(phase) * 0.03;
  figure.joint('hips').position.y = HIP_HEIGHT - 0.04 - stride * (0.05 - Math.cos(phase * 2) * 0.04);
  figure.turn('spine', stoop, Math.sin(phase) * stride * 0.25, Math.cos(phase) * stride * 0.08);
  figure.turn(
    'head',
    0.1 - stoop,
    Math.sin(phase) * 0.45 * (1 - aggression) * (1 - stride),
    0.3 - aggression * 0.2 + Math.sin(phase * 2) * 0.08,
  );
  figure.turn('jaw', 0.12 + aggression * 0.5 + Math.sin(phase * 2) * 0.08);
  for (const side of SIDES) {
    const swing = Math.sin(phase) * side;
    const [thigh, shin] = [swing * stride * 0.75 - 0.5, 0.85 + Math.max(0, -Math.cos(phase) * side) * stride * 1.1];
    figure.turn(`thigh${side}`, thigh, 0, side * 0.12);
    figure.turn(`shin${side}`, shin);
    figure.turn(`foot${side}`, -(thigh + shin) * 0.8);
    figure.turn(
      `arm${side}`,
      0.1 - stoop - swing * (stride * 0.45 + aggression * 0.25) - aggression * 0.7,
      0,
      side * (0.15 + aggression * 0.55),
    );
    figure.turn(`forearm${side}`, -0.4 - aggression * 0.8, 0, -side * aggression * 0.4);
  }
}

/** Samples one cycle of `setPose` into a looping clip. */
function createClip(name: string, seconds: number, stride: number, aggression: number): AnimationClip {
  const times = Array.from({ length: 17 }, (_, index) => (index / 16) * seconds);
  const sampleValues = (getValues: () => number[]): number[] =>
    times.flatMap((time) => {
      setPose((time / seconds) * Math.PI * 2, stride, aggression);
      return getValues();
    });
  const rotationTracks = JOINT_NAMES.slice(1).map(
    (joint) =>
      new QuaternionKeyframeTrack(
        `${joint}.quaternion`,
        times,
        sampleValues(() => figure.joint(joint).quaternion.toArray()),
      ),
  );
  const hipTrack = new VectorKeyframeTrack(
    'hips.position',
    times,
    sampleValues(() => figure.joint('hips').position.toArray()),
  );
  return new AnimationClip(name, seconds, [hipTrack, ...rotationTracks]);
}

const animations = [
  createClip('Idle', 3, 0, 0),
  createClip('Walk', 1.3, 0.55, 0),
  createClip('Run', 0.7, 1, 0.7),
  createClip('Attack', 0.5, 0, 1),
];
setPose(0, 0, 0);

/** The part of the browser's `FileReader` that `GLTFExporter` uses. */
class BlobReader {
  result: ArrayBuffer | undefined;
  onloadend: (() => void) | undefined;

  async readAsArrayBuffer(blob: Blob): Promise<void> {
    this.result = await blob.arrayBuffer();
    this.onloadend?.();
  }
}
Object.assign(globalThis, { FileReader: BlobReader });
const glb = await new GLTFExporter().parseAsync(figure, { binary: true, animations });
writeFileSync(OUTPUT_URL, new Uint8Array(glb as ArrayBuffer));
