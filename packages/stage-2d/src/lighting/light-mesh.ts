import { BufferImageSource, Color, type ColorSource, type Geometry, Mesh, MeshGeometry, Shader } from 'pixi.js';
import { type LightExtent, MAX_PENUMBRA_ANGLE, RAY_COUNT, type ShadowMap } from './shadow-map.ts';

/** Distances are stored as 16-bit fractions of this multiple of the light's radius. */
const DISTANCE_RANGE = 2;

const VERTEX_SHADER = `
attribute vec2 aPosition;
varying vec2 vOffset;
uniform mat3 uProjectionMatrix;
uniform mat3 uWorldTransformMatrix;
uniform mat3 uTransformMatrix;
void main() {
  vOffset = aPosition;
  gl_Position = vec4((uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aPosition, 1.0)).xy, 0.0, 1.0);
}`;

// Percentage-closer soft shadows: estimate the distance to the blocker, then filter over the penumbra that it implies.
// All lengths are fractions of the light's radius.
const FRAGMENT_SHADER = `
precision highp float;
varying vec2 vOffset;
uniform sampler2D uShadowMap;
uniform vec3 uLightColor;
uniform vec2 uDirection;
uniform float uHalfSpread;
uniform float uSourceRadius;
const float TAU = 6.2831853;
const float MAX_PENUMBRA = ${MAX_PENUMBRA_ANGLE};

vec2 getFadeRange(float angle) {
  vec4 texel = texture2D(uShadowMap, vec2(fract(angle / TAU), 0.5));
  return (texel.xz * 65280.0 + texel.yw * 255.0) * (${DISTANCE_RANGE}.0 / 65535.0);
}

void main() {
  float radius = max(length(vOffset), 0.0001);
  float deviation = acos(clamp(dot(vOffset / radius, uDirection), -1.0, 1.0));
  float cone = uHalfSpread > 3.14 ? 1.0 : 1.0 - smoothstep(uHalfSpread * 0.55, uHalfSpread, deviation);
  float falloff = max(0.0, 1.0 - radius * radius);
  float brightness = cone * falloff * falloff;
  if (brightness <= 0.0) discard;

  float angle = atan(vOffset.y, vOffset.x);
  vec2 blockerSum = vec2(radius, 1.0) * 0.001;
  for (int tap = -4; tap <= 4; tap++) {
    float blocker = getFadeRange(angle + float(tap) * MAX_PENUMBRA / 4.0).y;
    blockerSum += vec2(blocker, 1.0) * smoothstep(0.0, 0.05, radius - blocker);
  }
  float blockerDistance = max(blockerSum.x / blockerSum.y, 0.0001);
  float penumbra = clamp(uSourceRadius * (1.0 / blockerDistance - 1.0 / radius), 0.012, MAX_PENUMBRA);
  float jitter = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
  float visibility = 0.0;
  for (int tap = 0; tap < 16; tap++) {
    vec2 fade = getFadeRange(angle + penumbra * ((float(tap) + jitter) / 8.0 - 1.0));
    visibility += 1.0 - smoothstep(fade.x, fade.y + 0.001, radius);
  }
  gl_FragColor = vec4(uLightColor * brightness * visibility / 16.0, 1.0);
}`;

/** The appearance of a light in one frame. */
export interface LightAppearance extends LightExtent {
  color: ColorSource;
  intensity: number;
  softness: number;
}

/** The quad that adds one light to the light map, and its shadow map texture. */
export class LightMesh {
  readonly mesh: Mesh<Geometry, Shader>;
  readonly #shadowTexels = new DataView(new ArrayBuffer(RAY_COUNT * 4));
  readonly #shadowSource = new BufferImageSource({
    resource: new Uint8Array(this.#shadowTexels.buffer),
    width: RAY_COUNT,
    height: 1,
    format: 'rgba8unorm',
    scaleMode: 'nearest',
    alphaMode: 'no-premultiply-alpha',
  });

  constructor() {
    const geometry = new MeshGeometry({ positions: Float32Array.of(-1, -1, 1, -1, 1, 1, -1, 1) });
    const lightUniforms = {
      uLightColor: { value: new Float32Array(3), type: 'vec3<f32>' },
      uDirection: { value: new Float32Array(2), type: 'vec2<f32>' },
      uHalfSpread: { value: 0, type: 'f32' },
      uSourceRadius: { value: 0, type: 'f32' },
    };
    const shader = Shader.from({
      gl: { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER, name: 'gloam-light' },
      resources: { uShadowMap: this.#shadowSource, lightUniforms },
    });
    // Unlike addition, `screen` saturates gradually, so overlapping lights have no hard edge or hue shift.
    this.mesh = new Mesh<Geometry, Shader>({ geometry, shader, blendMode: 'screen' });
    this.mesh.once('destroyed', () => {
      geometry.destroy(true);
      shader.destroy();
      this.#shadowSource.destroy();
    });
  }

  update({ x, y, radius, angle, spread, color, intensity, softness }: LightAppearance, shadowMap: ShadowMap): void {
    this.mesh.position.set(x, y);
    this.mesh.scale.set(radius);
    const { uniforms } = this.mesh.shader!.resources.lightUniforms;
    const { red, green, blue } = Color.shared.setValue(color);
    uniforms.uLightColor.set([red * intensity, green * intensity, blue * intensity]);
    uniforms.uDirection.set([Math.cos(angle), Math.sin(angle)]);
    uniforms.uHalfSpread = spread / 2;
    uniforms.uSourceRadius = softness / radius;
    const scale = 65_535 / (DISTANCE_RANGE * radius);
    for (let ray = 0; ray < RAY_COUNT; ray++) {
      this.#shadowTexels.setUint16(ray * 4, Math.min(65_535, shadowMap.fadeStarts[ray]! * scale));
      this.#shadowTexels.setUint16(ray * 4 + 2, Math.min(65_535, shadowMap.fadeEnds[ray]! * scale));
    }
    this.#shadowSource.update();
  }
}
