import type { World } from '@gloam/core';

/** Control-flow state of the command being executed. It is discarded when the command returns or throws. */
export class CommandContext {
  /** Prepended to the next passage, to identify one object of a multi-object action. */
  passagePrefix = '';
  /** True while a free verb runs. Passages then default to the kind `system`. */
  isFreeVerb = false;
  /** Set by `Story.interrupt`. */
  isInterrupted = false;
  /** True if a timer or `eachTurn` handler produced output or returned true in the latest turn. */
  hasTurnOutput = false;
  /** True if the current verb advanced the turn counter itself. */
  hasAdvancedTurn = false;
  /** The number of passages emitted so far. */
  passageCount = 0;
  /** The number of `Story.goTo` calls so far. */
  roomChangeCount = 0;
}

// Event handlers receive only the world, so the context is looked up by world for as long as it is on the call stack.
const activeContexts = new WeakMap<World, CommandContext>();

/** Returns the active context of `world`. Outside `withCommandContext`, returns a temporary one. */
export function getCommandContext(world: World): CommandContext {
  return activeContexts.get(world) ?? new CommandContext();
}

/** Calls `callback` with the active context of `world`, creating one for the duration of the call if there is none. */
export function withCommandContext<Result>(world: World, callback: (context: CommandContext) => Result): Result {
  const activeContext = activeContexts.get(world);
  if (activeContext) return callback(activeContext);
  const context = new CommandContext();
  activeContexts.set(world, context);
  try {
    return callback(context);
  } finally {
    activeContexts.delete(world);
  }
}
