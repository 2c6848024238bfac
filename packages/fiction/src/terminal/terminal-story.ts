import type { Game, GameEvent, Run } from '@gloam/core';
import type { StoryView } from '../front/view.ts';
import type { SayCommand } from '../story-plugin.ts';
import type { DataDirectory } from './data-directory.ts';

/** The argument of `playInTerminal`. */
export interface TerminalStory<View extends StoryView = StoryView, Options = unknown> {
  game: Game<SayCommand, View, Options>;
  /** The command name in the `--help` text. Defaults to the game's name. */
  command?: string;
  /** Start options that become flags, each with its values: `{ mode: ['easy', 'hard'] }` gives `--mode`. */
  choices?: Record<string, readonly string[]>;
  /** Returns the status line's fields after the room title. Defaults to the score and the turn. */
  status?(view: View): string[];
  /** Returns additional start options for each new run, such as the run log. */
  startOptions?(directory: DataDirectory): Partial<Options>;
  /** Called with the `events` of each line. */
  onEvents?(events: readonly GameEvent[], run: Run<SayCommand, View>, directory: DataDirectory): void;
}
