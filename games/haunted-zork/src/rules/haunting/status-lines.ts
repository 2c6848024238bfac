import { MAX_SANITY } from './tuning.ts';
import type { HauntingView } from './types.ts';

const BAR_CELLS = 10;

/** "1 turn", "12 turns". */
export function formatTurnCount(turns: number): string {
  return `${turns} ${turns === 1 ? 'turn' : 'turns'}`;
}

/** The haunting's status as plain text, one line for each mechanic that is switched on. */
export function formatStatusLines({ sanity, band, curse, moon, souls, soulCount, allyTurns }: HauntingView): string[] {
  const lines: string[] = [];
  if (soulCount) {
    const unspent = souls === soulCount.collected ? '' : ` (${souls} to spend)`;
    lines.push(`Souls: ${soulCount.collected}/${soulCount.goal}${unspent}`);
  }
  if (band) {
    const bar = '█'.repeat(Math.round((sanity / MAX_SANITY) * BAR_CELLS)).padEnd(BAR_CELLS, '░');
    lines.push(`Sanity: ${bar} ${sanity}/${MAX_SANITY} (${band})`);
  }
  if (curse) {
    const lasts = curse.remaining === null ? 'until cured' : formatTurnCount(curse.remaining);
    lines.push(`Status: Cursed (${curse.stage}, ${lasts})`);
  }
  if (moon) {
    const turns = formatTurnCount(moon.remaining);
    lines.push(moon.up ? `Blood Moon: Active (${turns} left)` : `Blood Moon: Down (rises in ${turns})`);
  }
  if (allyTurns > 0) lines.push(`Ghost ally: ${formatTurnCount(allyTurns)} left`);
  return lines;
}
