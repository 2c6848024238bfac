import { type BufferGeometry, type Material, type Object3D, SkinnedMesh, type Texture } from 'three';
import { getMaterials, isDrawable } from '../shading/drawable.ts';
import { releaseMaterial, retainMaterial } from '../shading/program-cache.ts';
import { getTextures } from '../shading/textures.ts';

const retainedResources = new WeakSet<BufferGeometry | Texture>();

function forEachResource(
  root: Object3D,
  onResource: (resource: BufferGeometry | Texture) => void,
  onMaterial?: (material: Material) => void,
): void {
  root.traverse((object) => {
    if (!isDrawable(object)) return;
    onResource(object.geometry);
    for (const material of getMaterials(object)) {
      for (const texture of getTextures(material)) onResource(texture);
      onMaterial?.(material);
    }
  });
}

/** Excludes the geometries and textures under `root` from `release`, and its materials too if `includeMaterials` is true. */
export function retainResources(root: Object3D, includeMaterials = false): void {
  forEachResource(root, (resource) => retainedResources.add(resource), includeMaterials ? retainMaterial : undefined);
}

/** Detaches `object` and frees its GPU resources. A resource that another object shares is uploaded again when next drawn. */
export function release(object: Object3D): void {
  object.removeFromParent();
  object.traverse((child) => {
    if (child instanceof SkinnedMesh) child.skeleton.dispose();
  });
  forEachResource(object, (resource) => retainedResources.has(resource) || resource.dispose(), releaseMaterial);
}
