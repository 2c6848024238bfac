// Runs in the page: both engines side by side, stepped by hand.
import { gloamContenders } from './gloam.ts';
import { phaserContenders } from './phaser.ts';
import { type Contender, VIEW } from './workload.ts';

type Side = 'ours' | 'theirs';
let contenders: Record<Side, Contender>;

export async function start(job: keyof typeof gloamContenders): Promise<void> {
  contenders = { ours: await gloamContenders[job](), theirs: await phaserContenders[job]() };
}

function readPixels({ gl }: Contender, width: number, height: number): Uint32Array {
  const bytes = new Uint8Array(width * height * 4);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  return new Uint32Array(bytes.buffer);
}

/** Runs `frameCount` frames, then reads a pixel to wait for the GPU. */
export function runFrames(side: Side, frameCount: number): void {
  for (let frame = 0; frame < frameCount; frame++) contenders[side].runFrame();
  readPixels(contenders[side], 1, 1);
}

/** Renders one frame in each engine, and returns the largest position error and the fraction of differing pixels. */
export function compareFrames(): { positionError: number; differingPixelRatio: number } {
  const [ours, theirs] = Object.values(contenders).map((contender) => {
    contender.runFrame();
    return { pixels: readPixels(contender, VIEW.width, VIEW.height), positions: contender.getPositions() };
  });
  return {
    positionError: theirs!.positions.reduce(
      (max, value, index) => Math.max(max, Math.abs(value - ours!.positions[index]!)),
      0,
    ),
    differingPixelRatio:
      ours!.pixels.filter((pixel, index) => pixel !== theirs!.pixels[index]).length / ours!.pixels.length,
  };
}

/** Makes draw calls no-ops in both engines. They cost little script time, and a software renderer up to a second. */
export function disableDrawCalls(): void {
  for (const { gl } of Object.values(contenders)) {
    for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
      Object.assign(gl, { [name]: () => {} });
    }
  }
}
