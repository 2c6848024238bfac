import { defineResource, type Peeked, t, type WorldReader } from '@gloam/core';
import { defineRunLog, type RecordOf, Sanity } from '@gloam/haunt';
import { cellOf, MAX_GRID_SIZE } from '@gloam/maze';
import { type Cause, ENDINGS } from '../../content/endings.ts';
import { HIDING_SPOTS } from '../../content/ids.ts';
import { SECOND } from '../../content/units.ts';
import { describePlace } from '../field/sites.ts';
import { playerAt } from '../figures.ts';
import { Player, Progress } from '../state.ts';
import { listUsedLineIds } from './line-history.ts';

/** How many of the last steps of a run's path the log keeps. */
export const TRAIL_LIMIT = 3000;

const FIRST_SUBJECT = 4117;
const DAY_IN_MINUTES = 24 * 60;

/** The experiment log: the last ten runs. A record's `duration` is in seconds. */
export const runLog = defineRunLog({
  game: 'harvest-maze',
  details: {
    subject: t.int(FIRST_SUBJECT, { min: 1 }),
    utcOffset: t.int(0, { min: -DAY_IN_MINUTES, max: DAY_IN_MINUTES }),
    sanity: t.int(0, { min: 0, max: 100 }),
    column: t.int(0, { min: 0 }),
    row: t.int(0, { min: 0 }),
    weirdThings: t.list(t.string()),
    choices: t.list(t.string()),
    papers: t.list(t.string()),
    trail: t.string('', { maxLength: TRAIL_LIMIT }),
    hidingSpot: t.nullable(t.enum(HIDING_SPOTS)),
    /** The ids of the lines that the run met. */
    lines: t.list(t.string('', { maxLength: 60 }), { max: 1000 }),
  },
  version: 2,
  migrations: {
    // Version 1 had one text for each Weird Thing and each choice, which is now variant 0.
    1: (details) => ({
      ...details,
      lines: [details.weirdThings, details.choices].flat().flatMap((id) => (id ? `${id}:0` : [])),
    }),
  },
});

/** One run, as the experiment log keeps it. */
export type RunRecord = Peeked<RecordOf<typeof runLog>>;

export const Options = defineResource('options', {
  ...runLog.options,
  /** Minutes ahead of UTC, so that effigies show the time that was on the player's clock. */
  utcOffset: t.int(0, { min: -DAY_IN_MINUTES, max: DAY_IN_MINUTES }),
  size: t.int(100, { min: 50, max: MAX_GRID_SIZE }),
  /** 5 to 10, or 0 for a roll of 7 to 10. */
  weirdThings: t.int(0, { min: 0, max: 10 }),
  /** Without threats nothing hunts or holds the player, and sanity never falls. */
  threats: true,
});

function getNextSubject(log: readonly { details: { subject: number } }[]): number {
  return log.length > 0 ? Math.max(...log.map(({ details }) => details.subject)) + 1 : FIRST_SUBJECT;
}

export function subjectNumber(world: WorldReader): number {
  return getNextSubject(world.peek(Options).log);
}

/**
 * Returns `record` as it is logged at the time `at`. Its subject number is raised above every number in `log`, because
 * other runs may have ended since this one started, including other branches of the same save.
 */
export function finalizeRecord(record: RunRecord, log: readonly RunRecord[], at: number, utcOffset: number): RunRecord {
  const subject = Math.max(record.details.subject, getNextSubject(log));
  return { ...record, at, details: { ...record.details, subject, utcOffset } };
}

/** The run so far as a record for `runLog.add`. `at` is the start option `now` plus the time played: see `finalizeRecord`. */
export function recordOf(world: WorldReader): RunRecord {
  const { now, utcOffset } = world.peek(Options);
  const { cause, weirdThings, choices, journal, trail, lastHidingSpot } = world.peek(Progress);
  const duration = Math.floor(world.tick / SECOND);
  const cell = cellOf(playerAt(world));
  return {
    at: now + duration * 1000,
    seed: world.seed,
    outcome: cause ? ENDINGS[cause].outcome : 'abandoned',
    cause: cause ?? '',
    place: describePlace(world),
    duration,
    details: {
      subject: subjectNumber(world),
      utcOffset,
      sanity: world.peek(world.peek(Player).entity, Sanity).value,
      column: cell.x,
      row: cell.y,
      weirdThings: [...weirdThings],
      choices: Object.values(choices).sort(),
      papers: journal.filter((paper) => paper.style !== 'echo').map((paper) => paper.id),
      trail,
      hidingSpot: lastHidingSpot,
      lines: listUsedLineIds(world),
    },
  };
}

/** A stored record's cause, if it is one that this release knows. */
export const causeOf = ({ cause }: RunRecord): Cause | undefined =>
  Object.hasOwn(ENDINGS, cause) ? (cause as Cause) : undefined;

const LAST_DATE = 8.64e15;
const CALENDAR = new Intl.DateTimeFormat('en-US', {
  year: 'numeric',
  month: '2-digit',
  day: '2-digit',
  hour: '2-digit',
  minute: '2-digit',
  hourCycle: 'h23',
  timeZone: 'UTC',
});

/** The record's own offset is added by hand, and only digits are used, so the text is the same on every machine. */
function stamp({ at, details }: RunRecord): string {
  const parts = CALENDAR.formatToParts(Math.min(LAST_DATE, at + details.utcOffset * 60_000));
  const { year, month, day, hour, minute } = Object.fromEntries(parts.map(({ type, value }) => [type, value]));
  return `${year}-${month}-${day} ${hour}:${minute}`;
}

/** A record in words, for the experiment log and for echoes. */
export function describeRecord(
  record: RunRecord,
): Record<'subject' | 'when' | 'duration' | 'outcome' | 'cause' | 'findings' | 'sanity' | 'place', string> {
  const { duration, outcome, place, details } = record;
  const cause = causeOf(record);
  return {
    subject: `Subject ${details.subject}`,
    when: stamp(record),
    duration: `${Math.floor(duration / 60)} min ${Math.floor(duration % 60)} s`,
    outcome,
    cause: cause ? ENDINGS[cause].summary : 'unaccounted for',
    findings: String(details.weirdThings.length),
    sanity: String(details.sanity),
    place: `${place} (${details.column}, ${details.row})`,
  };
}

export function callbackFor(record: RunRecord): string {
  return `Subject logged: ${describeRecord(record).when}. Outcome: ${record.outcome}.`;
}
