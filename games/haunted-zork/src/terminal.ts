import { type DataDirectory, playInTerminal } from '@gloam/fiction/terminal';
import { openRunLog, type StoredRunLog } from '@gloam/haunt';
import { createDeathRecords, deathLog, game, MODES, statusOf } from './index.ts';

const openDeathLog = (directory: DataDirectory): StoredRunLog<Record<never, never>> =>
  openRunLog(deathLog, directory.openDocument('deaths.json'));

/** Plays Haunted Zork on the process's terminal or pipes, with these command-line flags. */
export function playZorkInTerminal(args: readonly string[]): Promise<void> {
  return playInTerminal(
    {
      game,
      command: 'haunted-zork --terminal',
      choices: { mode: MODES },
      status: statusOf,
      startOptions: (directory) => ({ now: Date.now(), log: openDeathLog(directory).read().runs }),
      onEvents: (events, run, directory) => openDeathLog(directory).add(...createDeathRecords(run, events, Date.now())),
    },
    args,
  );
}
