import { type Camera, type DepthTexture, MathUtils, Matrix4, Vector3, type Vector3Like, Vector4 } from 'three';
import { toRgb } from '../model/color.ts';
import type { Quality } from '../scene/quality.ts';
import {
  ATMOSPHERE_LENGTH,
  type AtmosphereFields,
  createAtmosphereFields,
  FOG_VOLUME_INDEX,
  LAMP_COLOR_INDEX,
  LAMP_POSITION_INDEX,
  MAX_FOG_VOLUME_COUNT,
  MAX_LAMP_COUNT,
  packAtmosphereFields,
} from './atmosphere-uniform.ts';
import { type Look, NIGHT } from './look.ts';
import { createNoiseTexture } from './noise.ts';

interface Lamp {
  /** Position in `xyz`, and range in `w`. */
  position: Vector4;
  color: number;
  strength: number;
  distance: number;
}

/** Converts the sRGB colour `color` to linear light, approximating the transfer function by a gamma of 2. */
function setLinearLight(target: Vector3, color: number, strength: number): void {
  target.fromArray(toRgb(color));
  target.multiply(target).multiplyScalar(strength);
}

/** The lighting, fog and wind state that all materials of one `Stage3d` share. */
export class Atmosphere {
  look: Look = NIGHT;
  /** Flashlight intensity, from 0 (off) to 1. */
  flashlight = 0;
  /** Position of the flashlight in camera space, in metres. A larger offset makes more of its shadows visible. */
  readonly flashlightOffset = new Vector3(0.26, -0.24, 0);
  /** Multiplier of each part's `sway`. */
  wind = 1;
  /** From 0 to 1: how far parts with `sway` lean towards the camera. */
  unrest = 0;
  /** Multiplier of every lamp's intensity. */
  power = 1;
  /** Mirrors the setting of the same name. When true, `flicker` returns a constant. */
  reducedFlashes = false;
  /** The values packed into `uAtmosphere` by the last `commit`. */
  readonly fields: AtmosphereFields = createAtmosphereFields();
  readonly uniforms = {
    uAtmosphere: { value: new Float32Array(ATMOSPHERE_LENGTH * 4) },
    uNoise: { value: createNoiseTexture() },
    uShadowMap: { value: null as DepthTexture | null },
    uShadowMatrix: { value: new Matrix4() },
  };
  readonly #camera: Camera;
  readonly #vector = new Vector3();
  /** A pool sorted by distance, whose first `#lampCount` elements are in use. The extra element sets the fade-out distance. */
  readonly #lamps: Lamp[] = Array.from({ length: MAX_LAMP_COUNT + 1 }, () => ({
    position: new Vector4(),
    color: 0,
    strength: 0,
    distance: 0,
  }));
  #lampCount = 0;
  #fogVolumes: Vector4[] = [];

  constructor(camera: Camera) {
    this.#camera = camera;
  }

  /** Adds a point light with a range of `reach` metres, for this frame only. Beyond the preset's limit, the nearest are used. */
  lamp(at: Vector3Like, color: number, reach: number, strength = 1): void {
    const distance = this.#camera.position.distanceTo(at) - reach * 0.5;
    const lamps = this.#lamps;
    let index = this.#lampCount;
    while (index > 0 && lamps[index - 1]!.distance > distance) index--;
    if (!(strength > 0) || index === lamps.length) return;
    const lamp = lamps.pop()!;
    lamp.position.set(at.x, at.y, at.z, reach);
    lamp.color = color;
    lamp.strength = strength;
    lamp.distance = distance;
    lamps.splice(index, 0, lamp);
    this.#lampCount = Math.min(this.#lampCount + 1, lamps.length);
  }

  /** Adds a sphere of fog for this frame only; the first three are used. `thickness` 1 is 86% opaque through the centre. */
  fogVolume(x: number, z: number, radius: number, thickness = 1): void {
    this.#fogVolumes.push(new Vector4(x, z, radius, thickness));
  }

  /** Returns a time-varying brightness from 0 to 1. `phase` decorrelates lights; `fault` from 0 to 1 adds dropouts. */
  flicker(phase: number, fault = 0): number {
    const time = this.fields.uTime;
    if (this.reducedFlashes) return 0.9 - fault * 0.45;
    const brightness = 0.9 + 0.06 * Math.sin(time * 7.3 + phase * 40) + 0.04 * Math.sin(time * 13.1 + phase * 91);
    const dropoutSignal = Math.sin(time * 1.7 + phase * 63) * Math.sin(time * 11 + phase * 17);
    return dropoutSignal > 1 - fault ? brightness * 0.15 : brightness;
  }

  /** Advances time by `seconds`, writes the uniforms, and clears this frame's lamps and fog volumes. `Stage3d.render` calls it. */
  commit(seconds: number, { lodDistances, maxLampCount, shadowMapSize }: Quality): void {
    const { fields, look } = this;
    const packed = this.uniforms.uAtmosphere.value;
    fields.uTime += seconds;
    fields.uHorizonColor.fromArray(toRgb(look.horizon));
    fields.uZenithColor.fromArray(toRgb(look.zenith));
    fields.uCloudColor.fromArray(toRgb(look.cloud));
    fields.uSunColor.fromArray(toRgb(look.sun));
    fields.uSunDirection.setFromSphericalCoords(1, Math.PI / 2 - look.sunHeight, look.sunBearing);
    setLinearLight(fields.uSunLight, look.sun, look.sunStrength);
    setLinearLight(fields.uSkyLight, look.skyLight, 1);
    setLinearLight(fields.uGroundLight, look.groundLight, 1);
    fields.uStars = look.stars;
    fields.uFogDensity = look.fog;
    fields.uViewDistance = lodDistances[2];
    fields.uWind = this.wind;
    fields.uUnrest = this.unrest;
    fields.uShadowRange = shadowMapSize > 0 && this.flashlight > 0 ? lodDistances[1] : 0;
    fields.uShadowTexelSize = 1 / Math.max(1, shadowMapSize);
    this.#camera.getWorldPosition(fields.uEye);
    this.#commitBeam(seconds);
    this.#commitLamps(Math.min(maxLampCount, MAX_LAMP_COUNT));
    const volumes = this.#fogVolumes.slice(0, MAX_FOG_VOLUME_COUNT);
    for (const [index, volume] of volumes.entries()) volume.toArray(packed, (FOG_VOLUME_INDEX + index) * 4);
    fields.uFogVolumeCount = volumes.length;
    this.#fogVolumes = [];
    packAtmosphereFields(fields, packed);
  }

  #commitBeam(seconds: number): void {
    const { fields } = this;
    fields.uBeamStrength = this.flashlight;
    this.#camera.localToWorld(fields.uBeamOrigin.copy(this.flashlightOffset));
    // The beam direction is damped towards the view direction, and snaps to it beyond 60 degrees.
    const viewDirection = this.#camera.getWorldDirection(this.#vector);
    const isDamped = seconds > 0 && fields.uBeamDirection.dot(viewDirection) > 0.5;
    fields.uBeamDirection.lerp(viewDirection, isDamped ? 1 - Math.exp(-seconds * 16) : 1).normalize();
  }

  #commitLamps(maxCount: number): void {
    const packed = this.uniforms.uAtmosphere.value;
    const lamps = this.#lamps.slice(0, this.#lampCount);
    const cutoffDistance = lamps[maxCount]?.distance ?? Number.POSITIVE_INFINITY;
    this.fields.uLampCount = Math.min(maxCount, lamps.length);
    for (const [index, lamp] of lamps.slice(0, maxCount).entries()) {
      // A lamp fades out as its distance approaches that of the first excluded lamp, which avoids popping.
      const fade = MathUtils.clamp((cutoffDistance - lamp.distance) / 2, 0, 1);
      lamp.position.toArray(packed, (LAMP_POSITION_INDEX + index) * 4);
      setLinearLight(this.#vector, lamp.color, lamp.strength * fade * this.power);
      this.#vector.toArray(packed, (LAMP_COLOR_INDEX + index) * 4);
    }
    this.#lampCount = 0;
  }
}
