import type { Scene } from '../scene/scene.ts';

/** One section of the inspector. */
export interface Panel {
  title: string;
  element: HTMLElement;
  /** Called with each new scene, even while the inspector is closed. */
  attach?(scene: Scene): void;
  /** Called after the inspector has edited the run. */
  onEdit?(scene: Scene): void;
  /** Called a few times per second while the section is visible. */
  refresh(scene: Scene): void;
}
