import type { Command } from './command.ts';
import type { AnyComponent, Resource } from './component.ts';
import { defineHook, type Hook } from './hook.ts';

/** Commands of one form, such as "put X in Y", generated on demand. */
export interface CommandGroup {
  /** Identifies the form. It is the same in every state, so that a search can learn which groups have effects. */
  readonly name: string;
  readonly count: number;
  /**
   * What the commands are for, if that is known: `move` changes the location, `take` and `drop` change the inventory,
   * `idle` only passes a turn, `likely` commands have rules of their own, and `apply` commands use an item on a thing
   * that has such a rule. Groups may overlap.
   */
  readonly role?: 'move' | 'take' | 'drop' | 'idle' | 'likely' | 'apply';
  /** Returns the command at `index`, from 0 to `count - 1`. */
  get(index: number): Command;
}

/** One kind of content, such as rooms. */
export interface ContentGroup {
  /** A singular noun, such as "room". */
  readonly kind: string;
  /** Every id that the game defines. */
  readonly ids: readonly string[];
  /** The ids that the player is in or can perceive in the current state. */
  readonly present: readonly string[];
  /** Whether `present` is the player's location. */
  readonly isLocation?: boolean;
}

/** For `gloam explore`: every command that is possible now, where `run.commands()` returns only a sample. */
export const SearchCommands: Hook<readonly CommandGroup[]> = defineHook('search-commands');

/** For `gloam explore`: the content whose coverage is reported. */
export const SearchContent: Hook<readonly ContentGroup[]> = defineHook('search-content');

/** For `gloam explore`: state that cannot change the effect of any command, such as a transcript or a move counter. */
export const SearchIgnoredState: Hook<readonly (AnyComponent | Resource)[]> = defineHook('search-ignored-state');
