import type { Material, WebGLProgramParametersWithUniforms, WebGLRenderer } from 'three';

// three.js deletes a program when its last material is disposed of. Retaining the first material of each program
// means that the program is compiled only once.

const retainedMaterials = new WeakSet<Material>();
/** Keyed by `renderer.info`, which three.js recreates after context loss, when all programs are lost. */
const programKeys = new WeakMap<object, Set<string>>();

/** Retains `material` if it is the first to use its program. Call it from `onBeforeCompile`. */
export function cacheProgram(
  material: Material,
  parameters: WebGLProgramParametersWithUniforms,
  { info }: WebGLRenderer,
): void {
  const keys = programKeys.get(info) ?? new Set();
  const enabledFlags = Object.entries(parameters).flatMap(([name, value]) => (value === true ? name : []));
  const key = JSON.stringify([parameters.shaderType, parameters.defines, enabledFlags]);
  if (!keys.has(key)) retainMaterial(material);
  programKeys.set(info, keys.add(key));
}

/** Excludes `material` from `releaseMaterial`. */
export function retainMaterial(material: Material): void {
  retainedMaterials.add(material);
}

export function releaseMaterial(material: Material): void {
  if (!retainedMaterials.has(material)) material.dispose();
}
