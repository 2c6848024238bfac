import { type Camera, MathUtils, Vector3 } from 'three';

/** The position of a sound on the ground plane, in metres. */
export interface SoundSource {
  x: number;
  z: number;
}

/** Pans and attenuates sound by its position relative to the camera. Pass `node` as the `output` of `audio.play`. */
export class Emitter {
  readonly node: PannerNode;
  readonly #camera: Camera;
  readonly #point = new Vector3();

  /** Gain is 1 within `near` metres and inversely proportional to distance beyond. Aborting `signal` disconnects the node. */
  constructor(camera: Camera, destination: AudioNode, near = 4, signal?: AbortSignal) {
    this.#camera = camera;
    this.node = new PannerNode(destination.context, { refDistance: near });
    this.node.connect(destination);
    signal?.addEventListener('abort', () => this.node.disconnect());
  }

  /** Sets the source position. Call it again whenever the source or the camera has moved. */
  place({ x, z }: SoundSource): this {
    const localPosition = this.#camera.worldToLocal(this.#point.set(x, this.#camera.position.y, z));
    this.node.positionX.value = localPosition.x;
    this.node.positionZ.value = localPosition.z;
    return this;
  }
}

/** Returns the direction of a source relative to `camera`, for captions. */
export function describeDirection(camera: Camera, { x, z }: SoundSource): 'ahead' | 'right' | 'behind' | 'left' {
  const bearing = Math.atan2(x - camera.position.x, camera.position.z - z) + camera.rotation.y;
  return (['ahead', 'right', 'behind', 'left'] as const)[
    MathUtils.euclideanModulo(Math.round(bearing / (Math.PI / 2)), 4)
  ]!;
}
