import type { SceneOf, ScreenEffects, Timeline, ViewportPoint } from '@gloam/stage';
import type { stage } from './stage.ts';

export type NightScene = SceneOf<typeof stage>;

/** What every screen of a run shares. */
export interface ViewContext {
  scene: NightScene;
  animations: Timeline;
  effects: ScreenEffects;
  /** Where candy flies and numbers pop. */
  layer: HTMLElement;
  emitParticles(at: ViewportPoint, colours: readonly string[], count?: number): void;
}
