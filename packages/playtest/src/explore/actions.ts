import { type Command, type CommandGroup, type GameEvent, type Recording, type Run, SearchCommands } from '@gloam/core';

/** One search step: an optional command, then a number of ticks. */
export interface Action {
  command?: Command;
  ticks: number;
}

export function applyAction(run: Run, { command, ticks }: Action): GameEvent[] {
  const events = command ? run.send(command) : [];
  return ticks > 0 && run.outcome === undefined ? [...events, ...run.step(ticks)] : events;
}

/** Applies `action` without its command if that is illegal, as it may be after a sequence has been edited. */
export function applyLegalPart(run: Run, action: Action): Action {
  const legalAction = action.command && run.refusal(action.command) ? { ticks: action.ticks } : action;
  applyAction(run, legalAction);
  return legalAction;
}

/** Returns a fork of `run` after `actions`. */
export function forkAndApply(run: Run, actions: readonly Action[]): Run {
  const fork = run.fork();
  for (const action of actions) applyAction(fork, action);
  return fork;
}

/** Returns the actions that replay a recording from its initial state. */
export function listRecordedActions({ commands, tick: lastTick }: Recording): Action[] {
  const actions: Action[] = commands.map(([tick, command], index) => ({
    command,
    ticks: (commands[index + 1]?.[0] ?? lastTick) - tick,
  }));
  const firstTick = commands[0]?.[0] ?? lastTick;
  return firstTick > 0 ? [{ ticks: firstTick }, ...actions] : actions;
}

/** Returns the non-empty groups of the `SearchCommands` hook. */
export function getCommandGroups(run: Run): CommandGroup[] {
  return run.world.modified(SearchCommands, []).filter(({ count }) => count > 0);
}

/** Returns `run.commands()` and every command of every group, without duplicates. */
export function listAllCommands(run: Run): Command[] {
  const grouped = getCommandGroups(run).flatMap((group) =>
    Array.from({ length: group.count }, (_, index) => group.get(index)),
  );
  const unique = new Map([...run.commands(), ...grouped].map((command) => [JSON.stringify(command), command]));
  return [...unique.values()].filter((command) => !run.refusal(command));
}

/** Whether a legal command exists that is near one of `commands` but not among them, so that they are only a sample. */
export function isCommandSample(run: Run, commands: readonly Command[]): boolean {
  const listed = new Set(commands.map((command) => JSON.stringify(command)));
  return commands.some((command) =>
    Object.entries(command).some(([field, value]) => {
      const variants =
        typeof value === 'number'
          ? [value + 0.5, value + 1, value - 1]
          : typeof value === 'string'
            ? [`${value}?`]
            : [];
      return variants.some((variant) => {
        const neighbour = { ...command, [field]: variant };
        return !listed.has(JSON.stringify(neighbour)) && !run.refusal(neighbour);
      });
    }),
  );
}

/** Returns the text of a command whose only field is `text`, as a parser's are, and otherwise its JSON. */
export function formatCommand(command: Command): string {
  return typeof command.text === 'string' && Object.keys(command).length === 2 ? command.text : JSON.stringify(command);
}
