import type { GameEvent, Run } from '@gloam/core';
import type { AutosaveOptions, BackupResult } from '@gloam/core/run-store';
import { Requested, type RequestKind } from '../model/events.ts';
import { MAX_LINE_LENGTH } from '../parser/words.ts';
import type { SayCommand } from '../story-plugin.ts';
import { REQUEST_WORDS } from '../verbs/system.ts';

/** A command that the front end executes, such as SAVE. `name` is its argument, or an empty string. */
export interface Request {
  request: RequestKind;
  name: string;
}

/** The result of `playLine`. */
export interface LineResult {
  events: GameEvent[];
  request?: Request;
  /** The commands chained after `request`. Pass them to `playLine` once the request is complete. */
  remainingLine?: string;
}

const MAX_SAVE_NAME_LENGTH = 40;
const BACKUP_SUFFIX = '.bak';

const OUTER_PUNCTUATION = /^[\s"'“”‘’]+|[\s"'“”‘’.!?]+$/g;
const ANY_REQUEST_WORD = Object.values(REQUEST_WORDS).join('|').replaceAll('/', '|');
/** The separator after a request's argument. A full stop or an "and" inside a name, as in "a.b", is not one. */
const ARGUMENT_END = new RegExp(
  String.raw`^[.,;!?]+|[.,;!?]+\s|(?:^|\s)(?:and\s+)?then\b|^\s+and\s|\sand\s+(?=(?:${ANY_REQUEST_WORD})\b)`,
);
const LEADING_SEPARATORS = /^(?:[\s.,;!?]|(?:and|then)\b)+/;

const normalizeLine = (line: string): string => line.normalize('NFKC').toLowerCase().replace(OUTER_PUNCTUATION, '');

/** Finds the first word for `request` that follows `prefixPattern` in `line`, and splits the text after it. */
function splitAtRequest(
  line: string,
  request: RequestKind,
  prefixPattern: string,
): Omit<LineResult, 'events'> | undefined {
  const words = REQUEST_WORDS[request].replaceAll('/', '|');
  const match = new RegExp(String.raw`${prefixPattern}(?:${words})(?=$|[\s.,;!?])`).exec(line);
  if (!match) return undefined;
  const tail = line.slice(match.index + match[0].length);
  const argumentLength = ARGUMENT_END.exec(tail)?.index ?? tail.length;
  const name = tail.slice(0, argumentLength).replace(OUTER_PUNCTUATION, '').replace(/\s+/g, ' ');
  const remainingLine = tail.slice(argumentLength).replace(LEADING_SEPARATORS, '');
  return { request: { request, name }, ...(remainingLine && { remainingLine }) };
}

function parseLeadingRequest(line: string): Omit<LineResult, 'events'> | undefined {
  if (line.length > MAX_LINE_LENGTH) return undefined;
  const normalizedLine = normalizeLine(line);
  const [firstWord = ''] = normalizedLine.split(/[\s.,;!?]/, 1);
  const request = (Object.keys(REQUEST_WORDS) as RequestKind[]).find((kind) =>
    REQUEST_WORDS[kind].split('/').includes(firstWord),
  );
  return request && splitAtRequest(normalizedLine, request, '^');
}

/**
 * Parses a line that consists of one request, such as SAVE or UNDO, and returns undefined for any other line. Unlike
 * sending the line, this adds nothing to the undo history and works after the story has ended.
 */
export function readRequest(line: string): Request | undefined {
  const parsed = parseLeadingRequest(line);
  return parsed?.remainingLine ? undefined : parsed?.request;
}

/** Plays `line` up to its first request. After the story has ended, only a leading request is recognized. */
export function playLine(run: Pick<Run<SayCommand>, 'send' | 'outcome'>, line: string): LineResult {
  const leadingRequest = parseLeadingRequest(line);
  if (leadingRequest || run.outcome !== undefined) return { events: [], ...leadingRequest };
  const events = run.send({ type: 'say', text: line });
  const event = events.find(Requested.is);
  if (!event) return { events };
  // The parser stops at a request, and its event has neither the rest of the line nor the name as typed.
  const normalizedLine = normalizeLine(line);
  const parsed =
    splitAtRequest(normalizedLine, event.request, String.raw`(?:[.,;!?&]\s*|\b(?:and|then)\s+)`) ??
    splitAtRequest(normalizedLine, event.request, String.raw`\b`);
  return { events, request: event, ...parsed };
}

/** Undoes the latest line that used a turn or ended the story, and every line after it. Returns false if none did. */
export function undoTurn(run: Pick<Run, 'undo' | 'world' | 'outcome'>): boolean {
  const { outcome } = run;
  const { turn } = run.world;
  while (run.undo()) if (run.world.turn !== turn || run.outcome !== outcome) return true;
  return false;
}

/** Autosave options for a story: a move is a turn, and an ending can still be undone after a reload. */
export const STORY_AUTOSAVE: AutosaveOptions = { undo: undoTurn, requireTurn: true };

/**
 * Executes SAVE `name` through `writeSave`, or throws if `name` is invalid. If a save was replaced, `replacementText`
 * tells the player so, and how to restore it.
 */
export async function executeSave(
  name: string,
  writeSave: (name: string, backupName: string) => Promise<BackupResult>,
): Promise<{ isStored: boolean; replacementText: string }> {
  if (name.length > MAX_SAVE_NAME_LENGTH) {
    throw new Error(
      `That name is too long: it has ${name.length} characters, and the limit is ${MAX_SAVE_NAME_LENGTH}.`,
    );
  }
  if (name.endsWith(BACKUP_SUFFIX)) {
    throw new Error(`Names that end in "${BACKUP_SUFFIX}" are reserved for backups. Choose another name.`);
  }
  const backupName = name + BACKUP_SUFFIX;
  const { isStored, isReplacement, hasBackup } = await writeSave(name, backupName);
  const backupText = hasBackup ? ` RESTORE ${backupName} brings back the old one.` : '';
  return { isStored, replacementText: isReplacement ? ` It replaces an earlier save of that name.${backupText}` : '' };
}
