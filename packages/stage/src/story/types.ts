import type { Game, Run } from '@gloam/core';
import type { SayCommand, StoryView } from '@gloam/fiction';
import type { Scene } from '../scene/scene.ts';
import type { Stage } from '../stage.ts';
import type { MenuItem } from '../widgets/menu.ts';

/** A game made with `defineStory`, whose view includes every field of `storyView`. */
export interface StoryGame {
  readonly name: string;
  start(settings?: never): Promise<Run<SayCommand, StoryView>>;
}

export type StoryScene = Scene<Game<SayCommand, StoryView>>;

/** The parts of a stage that a story page uses. */
export type StoryStage = Pick<
  Stage,
  'dialog' | 'confirm' | 'pause' | 'showTitle' | 'showSaves' | 'saveWithBackup' | 'loadFrom' | 'savedSlots'
> & { readonly game: { readonly name: string }; newRun(): unknown };

/**
 * Cells of the map, as `[column, row]` or `[column, row, level]`, by room id. The mazes of a region share the cell
 * `maze:REGION`. The full map has a tab for each `level` name.
 */
export type Places = Readonly<Record<string, readonly [x: number, y: number, level?: string]>>;

/** Options of `storyPage`. */
export interface StoryOptions {
  /** Shown behind the room's title. */
  picture?: Element;
  /** Replaces the line of score and turns. */
  status?: Element;
  /** Map cells by room id. A room with no entry is positioned from the direction of its exits. */
  places?: Places;
  /** Additional toolbar buttons, inserted before Menu. */
  tools?: readonly MenuItem[];
  /** Returns commands to show as buttons before the exits. Called on each update. */
  suggest?(): readonly string[];
  /** Returns additional verbs for the menu of the thing with id `thing`. */
  verbsFor?(thing: string): readonly string[];
  /** Returns the text of the ending panel. */
  ending?(): { title: string; text?: string };
  /** Replaces the handler of RESTART and "Play again", including its confirmation. */
  restart?(): unknown;
}
