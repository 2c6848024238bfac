import { Buffer, BufferUsage, Geometry, Mesh, type Particle, Shader, type TextureSource } from 'pixi.js';

const VERTEX_SHADER = `
attribute vec2 aPosition;
attribute vec2 aOrigin;
attribute vec4 aRect;
attribute vec4 aUvAxes;
attribute vec3 aUvOriginAndRotation;
attribute vec4 aColor;
varying vec2 vUv;
varying vec4 vColor;
uniform mat3 uProjectionMatrix;
uniform mat3 uWorldTransformMatrix;
uniform mat3 uTransformMatrix;
uniform vec4 uWorldColorAlpha;
uniform vec4 uColor;
uniform vec2 uResolution;
uniform float uRound;
void main() {
  float rotation = aUvOriginAndRotation.z;
  vec2 offset = mat2(cos(rotation), sin(rotation), -sin(rotation), cos(rotation)) * (aRect.xy + aPosition * aRect.zw);
  vec2 clip = (uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aOrigin + offset, 1.0)).xy;
  if (uRound == 1.0) clip = floor((clip * 0.5 + 0.5) * uResolution + 0.5) / uResolution * 2.0 - 1.0;
  gl_Position = vec4(clip, 0.0, 1.0);
  vUv = aUvOriginAndRotation.xy + aPosition.x * aUvAxes.xy + aPosition.y * aUvAxes.zw;
  vColor = vec4(aColor.rgb * aColor.a, aColor.a) * uColor * uWorldColorAlpha;
}`;

const FRAGMENT_SHADER = `
precision highp float;
varying vec2 vUv;
varying vec4 vColor;
uniform sampler2D uTexture;
void main() {
  gl_FragColor = texture2D(uTexture, vUv) * vColor;
}`;

/** 32-bit values per instance in the appearance buffer: `aRect`, `aUvAxes`, `aUvOriginAndRotation` and `aColor`. */
const APPEARANCE_STRIDE = 12;

const createInstanceBuffer = (): Buffer =>
  new Buffer({ data: new Float32Array(0), usage: BufferUsage.VERTEX | BufferUsage.COPY_DST, shrinkToFit: false });

/** Draws particles as instances of one quad, which writes a quarter of the data that a `ParticleContainer` does. */
export class InstancedSprites {
  readonly mesh: Mesh<Geometry, Shader>;
  readonly #originBuffer = createInstanceBuffer();
  readonly #appearanceBuffer = createInstanceBuffer();
  #origins = new Float32Array(0);
  #appearances = new Float32Array(0);
  #colors = new Uint32Array(0);

  constructor(source: TextureSource) {
    const appearance = { buffer: this.#appearanceBuffer, stride: APPEARANCE_STRIDE * 4, instance: true };
    const geometry = new Geometry({
      attributes: {
        aPosition: { buffer: Float32Array.of(0, 0, 1, 0, 1, 1, 0, 1), format: 'float32x2' },
        aOrigin: { buffer: this.#originBuffer, format: 'float32x2', instance: true },
        aRect: { ...appearance, format: 'float32x4', offset: 0 },
        aUvAxes: { ...appearance, format: 'float32x4', offset: 16 },
        aUvOriginAndRotation: { ...appearance, format: 'float32x3', offset: 32 },
        aColor: { ...appearance, format: 'unorm8x4', offset: 44 },
      },
      indexBuffer: Uint16Array.of(0, 1, 2, 0, 2, 3),
    });
    const shader = Shader.from({
      gl: { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER, name: 'gloam-sprites' },
      resources: { uTexture: source },
    });
    this.mesh = new Mesh({ geometry, shader, renderable: false, eventMode: 'none' });
    this.mesh.once('destroyed', () => {
      geometry.destroy(true);
      shader.destroy();
    });
  }

  /** Uploads the position of each particle. */
  writePositions(particles: readonly Particle[]): void {
    if (this.#origins.length < particles.length * 2) this.#origins = new Float32Array(particles.length * 4);
    const origins = this.#origins;
    for (let index = 0; index < particles.length; index++) {
      origins[index * 2] = particles[index]!.x;
      origins[index * 2 + 1] = particles[index]!.y;
    }
    this.mesh.renderable = particles.length > 0;
    this.mesh.geometry.instanceCount = particles.length;
    this.#originBuffer.setDataWithSize(origins, particles.length * 2, true);
  }

  /** Uploads the texture, anchor, scale, rotation and colour of each particle. */
  writeAppearances(particles: readonly Particle[]): void {
    const length = particles.length * APPEARANCE_STRIDE;
    if (this.#appearances.length < length) {
      this.#appearances = new Float32Array(length * 2);
      this.#colors = new Uint32Array(this.#appearances.buffer);
    }
    const values = this.#appearances;
    for (let index = 0; index < particles.length; index++) {
      const { texture, anchorX, anchorY, scaleX, scaleY, rotation, color } = particles[index]!;
      const { orig, trim, uvs } = texture;
      const offset = index * APPEARANCE_STRIDE;
      values[offset] = (trim.x - anchorX * orig.width) * scaleX;
      values[offset + 1] = (trim.y - anchorY * orig.height) * scaleY;
      values[offset + 2] = trim.width * scaleX;
      values[offset + 3] = trim.height * scaleY;
      values[offset + 4] = uvs.x1 - uvs.x0;
      values[offset + 5] = uvs.y1 - uvs.y0;
      values[offset + 6] = uvs.x3 - uvs.x0;
      values[offset + 7] = uvs.y3 - uvs.y0;
      values[offset + 8] = uvs.x0;
      values[offset + 9] = uvs.y0;
      values[offset + 10] = rotation;
      this.#colors[offset + 11] = color;
    }
    this.#appearanceBuffer.setDataWithSize(values, length, true);
  }
}
