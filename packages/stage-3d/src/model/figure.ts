import { Bone, type BufferGeometry, type Material, Skeleton, SkinnedMesh } from 'three';
import type { Joint } from './model.ts';

/** A skinned mesh for a `Model` with joints, drawn in one call. */
export class Figure extends SkinnedMesh {
  readonly #bones = new Map<string, Bone>();

  constructor(geometry: BufferGeometry, material: Material) {
    super(geometry, material);
    const joints = geometry.userData.joints as Joint[] | undefined;
    if (!joints || joints.length < 2)
      throw new Error('Figure: expected a geometry with at least one joint. Add joints with Model.joint.');
    const bones = joints.map(() => new Bone());
    joints.forEach(({ name, pivot, parent }, index) => {
      const bone = bones[index]!;
      bone.rotation.order = 'YXZ';
      bone.position.copy(pivot);
      if (parent >= 0) bone.position.sub(joints[parent]!.pivot);
      (bones[parent] ?? this).add(bone);
      this.#bones.set(name, bone);
    });
    this.bind(new Skeleton(bones));
    // A padded bounding sphere avoids the CPU skinning that three.js would use to compute one.
    this.boundingSphere = geometry.boundingSphere!.clone();
    this.boundingSphere.radius *= 1.5;
  }

  /** Returns the bone of the joint `name`. */
  joint(name: string): Bone {
    const bone = this.#bones.get(name);
    if (!bone) throw new Error(`Unknown joint "${name}". Expected one of: ${[...this.#bones.keys()].join(', ')}.`);
    return bone;
  }

  /** Sets the rotation of the joint `name`, in radians about x, y and z. */
  turn(name: string, x: number, y = 0, z = 0): void {
    this.joint(name).rotation.set(x, y, z);
  }
}
