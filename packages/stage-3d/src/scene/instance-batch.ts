import {
  BufferAttribute,
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
} from 'three';

/** An instanced mesh whose instance list is rebuilt each frame. */
export class InstanceBatch extends Mesh<InstancedBufferGeometry> {
  readonly #layout: Record<string, number>;
  readonly #stride: number;
  #buffer!: InstancedInterleavedBuffer;
  #count = 0;
  #isDirty = false;

  /** `layout` maps the name of each instance attribute to its component count. */
  constructor(source: BufferGeometry, material: Material, layout: Record<string, number>) {
    super(new InstancedBufferGeometry(), material);
    // Separate GPU buffers share the typed arrays, so that disposing of `source` does not affect the batch.
    if (source.index) this.geometry.setIndex(new BufferAttribute(source.index.array, 1));
    for (const [name, { array, itemSize }] of Object.entries(source.attributes))
      this.geometry.setAttribute(name, new BufferAttribute(array, itemSize));
    this.frustumCulled = false;
    this.matrixAutoUpdate = false;
    this.#layout = layout;
    this.#stride = Object.values(layout).reduce((sum, size) => sum + size);
    this.#allocate(new Float32Array(this.#stride * 64));
  }

  /** Appends an instance. `values` is copied, so the caller can reuse the array. */
  push(values: readonly number[]): void {
    const { array } = this.#buffer;
    if ((this.#count + 1) * this.#stride > array.length) {
      const resized = new Float32Array(array.length * 2);
      resized.set(array);
      this.geometry.dispose();
      this.#allocate(resized);
    }
    const data = this.#buffer.array;
    const start = this.#count++ * this.#stride;
    for (let index = 0; index < this.#stride; index++) {
      if (data[start + index] === Math.fround(values[index]!)) continue;
      data[start + index] = values[index]!;
      this.#isDirty = true;
    }
  }

  /** Replaces the drawn instances with those pushed since the last commit. */
  commit(): void {
    this.geometry.instanceCount = this.#count;
    this.visible = this.#count > 0;
    // The instances are unchanged on most frames, in which case the upload is skipped.
    if (this.#isDirty) this.#buffer.needsUpdate = true;
    this.#isDirty = false;
    this.#count = 0;
  }

  #allocate(array: Float32Array): void {
    this.#buffer = new InstancedInterleavedBuffer(array, this.#stride).setUsage(DynamicDrawUsage);
    let offset = 0;
    for (const [name, size] of Object.entries(this.#layout)) {
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.#buffer, size, offset));
      offset += size;
    }
  }
}
