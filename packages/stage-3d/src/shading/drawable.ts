import type { BufferGeometry, Material, Object3D } from 'three';

/** A mesh, line, point cloud or sprite. */
export type Drawable = Object3D & { geometry: BufferGeometry; material: Material | Material[] };

export function isDrawable(object: Object3D): object is Drawable {
  return 'material' in object;
}

export function getMaterials({ material }: Drawable): readonly Material[] {
  return Array.isArray(material) ? material : [material];
}
