import type { Container } from 'pixi.js';

/** Destroys a container and its descendants, except for shared textures and graphics contexts. */
export function destroyTree(container: Container): void {
  // `destroy({ children: true })` does not release the GPU geometry that each Graphics owns.
  for (const child of [...container.children]) destroyTree(child);
  container.destroy();
}
