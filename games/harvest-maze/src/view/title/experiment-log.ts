import { openRunLog } from '@gloam/haunt';
import { h } from '@gloam/stage';
import type { HarvestRun } from '../../rules/game.ts';
import { describeRecord, finalizeRecord, type RunRecord, recordOf, runLog } from '../../rules/story/log.ts';
import { stage } from '../stage.ts';

const storedLog = openRunLog(runLog, stage.document('experiment-log', ''), stage.toast);
const loggedRecords = new WeakMap<HarvestRun, RunRecord>();

export const readRunRecords = (): RunRecord[] => storedLog.read().runs;

/** Returns the local time zone's offset from UTC, in minutes. */
export const getUtcOffset = (): number => -new Date().getTimezoneOffset() || 0;

/** Logs a run that has just ended or been abandoned. */
export function logRun(run: HarvestRun): void {
  const record = finalizeRecord(recordOf(run.world), readRunRecords(), Date.now(), getUtcOffset());
  loggedRecords.set(run, record);
  storedLog.add(record);
}

/** Returns the record that was logged for `run`. A replay has none, so its record is derived from its state. */
export const getRunRecord = (run: HarvestRun): RunRecord => loggedRecords.get(run) ?? recordOf(run.world);

/** One run as an index card, rubber-stamped with its outcome. */
export function createRecordCard(record: RunRecord): HTMLElement {
  const { subject, when, duration, outcome, cause, findings, sanity, place } = describeRecord(record);
  return h(
    'article',
    { class: 'record' },
    h('header', {}, h('b', {}, subject), h('span', {}, when)),
    h('p', {}, `Subject ${cause}.`),
    h('p', {}, `Last seen ${place}.`),
    h('p', {}, `Lasted ${duration}.`, h('br'), `Weird Things ${findings}, sanity ${sanity}.`),
    h('span', { class: 'stamp' }, outcome),
  );
}

/** The latest entry, pinned to the title screen. */
export function createLatestEntry(): HTMLElement | undefined {
  const last = readRunRecords().at(-1);
  return last && h('aside', { class: 'last-entry', 'aria-label': 'Latest log entry' }, createRecordCard(last));
}

export function showLog(): void {
  const { runs, problems } = storedLog.read();
  const cards = runs.toReversed().map(createRecordCard);
  const empty = 'No subjects on file under your name. Dr. Amundsen is looking forward to meeting you.';
  stage.dialog({
    title: 'Experiment log',
    wide: true,
    className: 'log',
    body: [...(cards.length > 0 ? cards : [empty]), ...problems],
  });
}
