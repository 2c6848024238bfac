import { SaveError } from '../errors.ts';
import type { RecordedCommand } from '../run/recording.ts';

/** Prefix of the name of every autosave slot. The rest of the name is the run's id. */
export const AUTOSAVE_PREFIX = 'autosave.';

/** Whether the slot `name` is the autosave of a run. */
export function isAutosaveName(name: string): boolean {
  return name.startsWith(AUTOSAVE_PREFIX);
}

/** `new`: no move has been made. `ended`: the run has an outcome that the player can undo. */
export type RunStatus = 'new' | 'played' | 'ended';

/** The fields of a slot that a list shows. */
export interface SlotMetadata {
  summary: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  status: RunStatus;
}

/** The contents of a slot. */
export interface SlotData extends SlotMetadata {
  /** The result of `run.save()`. With `ending`, it is the state before the run's last turn. */
  save: string;
  /** The commands from `save` to the outcome, and the final tick. Replaying them rebuilds the undo history. */
  ending?: { commands: RecordedCommand[]; tick: number };
  /** JSON that belongs to the front end, such as a transcript. */
  memo?: unknown;
}

/** An existing slot. */
export interface Slot {
  name: string;
  /** Changes whenever the contents change. */
  revision: string;
  /** Undefined if the slot is damaged or has a newer format. */
  metadata?: SlotMetadata;
}

/** The storage backend of a `RunStore`. Other tabs or processes may change it between any two calls. */
export interface SlotStorage {
  listNames(): string[];
  getSlot(name: string): Slot | undefined;
  /** Rejects if the slot is missing or unreadable. */
  readSlot(name: string): Promise<SlotData>;
  /** Replaces the slot atomically and returns its revision. If it throws, the stored save is unchanged. */
  writeSlot(name: string, data: SlotData): string;
  removeSlot(name: string): void;
  /** Returns a candidate id for a new run. `attempt` starts at 1, and increases while the id is in use. */
  createRunId(attempt: number): string;
  /** Calls `operation` while no other process writes. */
  withLock?(operation: () => void): void;
  /** After `writeSlot` has thrown: makes space for `data`, then calls `retry`. */
  recoverWrite?(data: SlotData, retry: () => void): Promise<void>;
}

const STATUSES: readonly unknown[] = ['new', 'played', 'ended'];

/** Validates the metadata fields of a stored record. Returns undefined if one is invalid. */
export function parseSlotMetadata({
  summary,
  savedAt,
  status = 'played',
}: Record<string, unknown>): SlotMetadata | undefined {
  const isTimestamp = typeof savedAt === 'number' && Math.abs(savedAt) <= 8.64e15;
  if (typeof summary !== 'string' || !isTimestamp || !STATUSES.includes(status)) return undefined;
  return { summary, savedAt, status: status as RunStatus };
}

/** Validates a stored record. Throws a `SaveError` if it is not a `SlotData`. `ending` is checked when replayed. */
export function parseSlotData(record: Record<string, unknown> | undefined): SlotData {
  const metadata = record && parseSlotMetadata(record);
  if (!metadata || typeof record.save !== 'string') {
    throw new SaveError('damaged', 'This save is damaged, or from a newer version of the game.');
  }
  return { ...metadata, save: record.save, ending: record.ending as SlotData['ending'], memo: record.memo };
}
