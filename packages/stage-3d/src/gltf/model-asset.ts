import {
  type AnimationClip,
  Box3,
  Group,
  Light,
  type Material,
  MeshPhysicalMaterial,
  type Object3D,
  SkinnedMesh,
  Vector3,
} from 'three';
import { retainResources } from '../scene/release.ts';
import { getMaterials, isDrawable } from '../shading/drawable.ts';
import { AnimatedModel } from './animated-model.ts';

/** Options of `ModelAsset.create`. */
export interface ModelOptions {
  /** Scales the model to this height in metres, and centres it on its origin horizontally. Default: the file's own size and origin. */
  height?: number;
  /** The part of the bounding box at y = 0. Default: `base` when `height` is set; otherwise the file's own origin. */
  origin?: 'base' | 'center';
  /** Rotation about y in radians, for a model that does not face +z. */
  turn?: number;
}

/** Replaces refraction, which needs a second render of the whole scene, by alpha blending. */
function replaceTransmission(material: Material): void {
  if (!(material instanceof MeshPhysicalMaterial && material.transmission > 0)) return;
  if (Number.isFinite(material.attenuationDistance)) material.color.multiply(material.attenuationColor);
  const opacity = material.opacity * (1 - 0.65 * material.transmission * (1 - 0.6 * material.roughness));
  Object.assign(material, { opacity, transparent: true, depthWrite: false, transmission: 0 });
}

/** A loaded glTF file. Its instances share geometries, textures and materials. */
export class ModelAsset {
  readonly #scene: Object3D;
  readonly #clips: readonly AnimationClip[];
  readonly #bounds: Box3;

  constructor(scene: Object3D, clips: readonly AnimationClip[]) {
    this.#scene = scene;
    this.#clips = clips;
    scene.updateMatrixWorld();
    scene.traverse((object) => {
      // The tracks of an unnamed node refer to its UUID, which a clone does not inherit.
      object.name ||= object.uuid;
      // Each change in the number of three.js lights would recompile every program.
      if (object instanceof Light) object.layers.disableAll();
      if (isDrawable(object)) for (const material of getMaterials(object)) replaceTransmission(material);
      if (!(object instanceof SkinnedMesh)) return;
      // A clip can move a skinned mesh outside its rest bounds. They are still computed, once, for depth sorting.
      object.frustumCulled = false;
      object.computeBoundingSphere();
    });
    this.#bounds = new Box3().setFromObject(scene, true);
    retainResources(scene, true);
  }

  /** Creates an instance. Its own `position`, `rotation` and `scale` are left at their defaults. */
  create({ height, origin = height === undefined ? undefined : 'base', turn = 0 }: ModelOptions = {}): AnimatedModel {
    if (height !== undefined && !(height > 0)) throw new RangeError(`create: expected height > 0, received ${height}.`);
    const size = this.#bounds.getSize(new Vector3());
    const wrapper = new Group();
    // A flat model, such as a floor tile, is scaled by its largest dimension.
    if (height !== undefined) wrapper.scale.setScalar(height / (size.y || Math.max(size.x, size.z) || 1));
    wrapper.rotation.y = turn;
    if (origin) {
      const pivot = this.#bounds.getCenter(wrapper.position);
      if (origin === 'base') pivot.y -= size.y / 2;
      pivot.multiply(wrapper.scale).applyQuaternion(wrapper.quaternion).negate();
    }
    return new AnimatedModel(this.#scene, this.#clips, wrapper);
  }
}
