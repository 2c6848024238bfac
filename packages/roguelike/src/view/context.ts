import type { Game } from '@gloam/core';
import type { Scene, Stage } from '@gloam/stage';
import type { Items } from '../items/define-items.ts';
import type { GridAction } from './actions.ts';
import type { GridStyle } from './appearance.ts';

/** What the parts of the grid view share. */
export interface ViewContext {
  stage: Pick<Stage<Game, GridAction>, 'input' | 'dialog'>;
  scene: Scene<Game, GridAction>;
  style: GridStyle;
  items: Items | undefined;
  /** Appends a line to the message log. */
  log(text: string): void;
}
