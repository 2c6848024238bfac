import type { Game, StartSettings } from '@gloam/core';
import type { LocalizedText } from '@gloam/core/messages';
import type { Asset } from './assets/assets.ts';
import type { Action } from './input/bindings.ts';
import type { TouchControls } from './input/touch-controls.ts';
import type { Playable, RunFor, Scene } from './scene/scene.ts';
import type { Screen } from './scene/screen.ts';
import type { Languages } from './settings/language.ts';
import type { Setting } from './settings/setting.ts';
import type { Theme } from './shell/theme.ts';
import type { Child } from './widgets/dom.ts';
import type { MenuItem } from './widgets/menu.ts';

/** The argument of `createStage`. */
export interface StageConfig<
  G extends Playable = Game,
  Name extends string = string,
  Declared extends Record<string, Setting> = Record<string, Setting>,
  Assets extends Record<string, Asset> = Record<string, Asset>,
> {
  game: G;
  title: LocalizedText;
  tagline?: LocalizedText;
  /** The engine's messages for each language, by BCP 47 tag. With two or more, Settings offers a choice. */
  languages?: Languages;
  /**
   * The namespace of saves, settings and documents. Default `game.name`. Make it unique, because all games on itch.io
   * share an origin. Changing it hides everything stored under the previous value.
   */
  storageId?: string;
  /** The container that the stage fills. It must have a height. Default: the window. */
  parent?: HTMLElement;
  theme?: Partial<Theme>;
  /** Whether the stage steps the run 60 times a second. Default: whether the game has tick systems. */
  realTime?: boolean;
  /** A click on the scene locks the pointer, and losing the lock pauses. */
  pointerLock?: boolean;
  actions?: Record<Name, Action>;
  touch?: TouchControls<NoInfer<Name>>;
  settings?: Declared;
  assets?: Assets;
}

/** The seed and options of a new run of a game. */
export type NewRun<G extends Playable = Game> = StartSettings<OptionsFor<G>>;

/** The start options of a game. */
type OptionsFor<G extends Playable> = G extends { start(settings?: StartSettings<infer Options>): unknown }
  ? Options
  : never;

/** The argument of `stage.open`: the game's views and lifecycle callbacks. */
export interface Screens<G extends Playable = Game, Name extends string = string> {
  /** Builds the view of one run. */
  scene(scene: Scene<G, Name>): unknown;
  /** Returns start options for each new run, such as the current time and the run log. */
  startOptions?(): NewRun<G>['options'];
  /** A content notice, shown before the title until it is accepted. */
  notice?: Child | readonly Child[];
  /** Draws behind the title. */
  backdrop?(screen: Screen): unknown;
  /** Shown beneath the title menu. */
  titleExtra?(): Child;
  titleMenu?(standard: MenuItem[]): MenuItem[];
  pauseMenu?(standard: MenuItem[]): MenuItem[];
  /** Returns the one-line summary of `run` that Saves and Continue show. */
  describe?(run: RunFor<G>): string;
  /** Called when a played run ends; never for a replay. */
  onEnd?(run: RunFor<G>): unknown;
  /** Called with the last saved state of an unfinished run that the player has deleted. */
  onAbandon?(run: RunFor<G>): unknown;
  /** Returns the text of the end screen, or `false` if the scene draws its own. */
  ending?: false | ((run: RunFor<G>) => { title: string; text?: Child | readonly Child[] });
  /** `false` hides the pause button. */
  pauseButton?: boolean;
}
