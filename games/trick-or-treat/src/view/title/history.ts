import { openRunLog } from '@gloam/haunt';
import { button, h } from '@gloam/stage';
import type { CharacterId, EndingId, NightRecord } from '../../index.ts';
import { BEDTIMES, CHARACTERS, ENDINGS, runLog, runRecord } from '../../index.ts';

import { portrait } from '../art/characters/index.ts';
import { sprite } from '../components/sprite.ts';
import type { NightScene } from '../context.ts';
import { stage } from '../stage.ts';

const storedLog = openRunLog(runLog, stage.document('runs', ''), stage.toast);

/** Returns the finished runs, oldest first. */
export const readRunRecords = (): NightRecord[] => storedLog.read().runs;

export const logRun = (run: NightScene['run']): void => storedLog.add(runRecord(run, Date.now()));

function createHistoryItem({ at, seed, outcome, place, details }: NightRecord): HTMLElement {
  // A log from another release may name a costume or an ending that this one lacks.
  const known = Object.hasOwn(CHARACTERS, details.character);
  const ending = ENDINGS[details.ending as EndingId];
  const when = details.daily ? `Daily run, ${details.daily} (UTC)` : new Date(at).toLocaleDateString();
  return h(
    'li',
    { class: outcome },
    known && sprite('portrait', portrait(details.character as CharacterId)),
    h(
      'div',
      {},
      h('b', {}, `${ending?.name ?? outcome}: ${details.score} points`),
      h(
        'small',
        {},
        [
          known && CHARACTERS[details.character as CharacterId].name,
          place,
          details.bedtime > 0 && BEDTIMES[details.bedtime]!.name,
          when,
        ]
          .filter(Boolean)
          .join(' · '),
      ),
    ),
    button('Retry', () => stage.newRun({ seed, options: { daily: details.daily, bedtime: details.bedtime } }), {
      class: 'gloam-button gloam-small',
      'aria-label': `Retry seed ${seed}`,
      title: `Seed ${seed}`,
    }),
  );
}

export function showHistory(): void {
  const runs = readRunRecords().toReversed();
  const body =
    runs.length > 0
      ? h('ol', { class: 'ledger' }, ...runs.map(createHistoryItem))
      : 'No nights yet. Finish one, and that kid may come back as your rival.';
  stage.dialog({ title: 'Past nights', body, wide: true });
}
