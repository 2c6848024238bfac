import { messageOf } from '@gloam/core';
import type { NewRecord, RunLog, RunRecord } from './run-log.ts';

/** Persistent text, such as `stage.document(name, '')` or a terminal's `directory.openDocument(file)`. */
export interface TextDocument {
  get(): string;
  set(text: string): void;
}

/** A run log bound to its storage. Each call reads the document, so it includes records from other tabs. */
export interface StoredRunLog<Details> {
  /** Returns the readable records, oldest first, and a message for each unreadable one. */
  read(): { runs: RunRecord<Details>[]; problems: string[] };
  /** Appends `records` in one write. */
  add(...records: NewRecord<Details>[]): void;
}

/** Binds `runLog` to `storage`. If `add` fails, it passes a message to `onError`, or throws if there is none. */
export function openRunLog<Details>(
  runLog: RunLog<Details>,
  storage: TextDocument,
  onError?: (message: string) => void,
): StoredRunLog<Details> {
  return {
    read: () => runLog.read(storage.get()),
    add(...records): void {
      try {
        if (records.length > 0) storage.set(records.reduce<string>(runLog.add, storage.get()));
      } catch (error) {
        if (!onError) throw error;
        onError(`This run was not logged. ${messageOf(error)}`);
      }
    },
  };
}
