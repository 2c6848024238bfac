import { h } from '../widgets/dom.ts';
import type { Panel } from './panel.ts';

const MAX_ENTRY_COUNT = 300;

/** Lists the latest commands and events, newest first. */
export function createEventsPanel(): Panel {
  const filter = h('input', { type: 'search', placeholder: 'Filter', 'aria-label': 'Filter events' });
  const log = h('pre', { 'aria-label': 'Event log' });
  let entries: { timeLabel: string; value: { type: string } }[] = [];
  return {
    title: 'Events',
    element: h('div', {}, filter, log),
    attach(scene): void {
      entries = [];
      scene.onUpdate((events, command) => {
        const timeLabel = String(scene.run.tick || scene.run.world.turn);
        if (command) entries.push({ timeLabel: `${timeLabel} >`, value: command });
        for (const value of events) entries.push({ timeLabel, value });
        entries.splice(0, entries.length - MAX_ENTRY_COUNT);
      });
    },
    refresh(): void {
      const lines = entries.map(
        ({ timeLabel, value: { type, ...data } }) => `${timeLabel} ${type} ${JSON.stringify(data)}`,
      );
      const searchText = filter.value.trim().toLowerCase();
      const matchingLines = lines.filter((line) => line.toLowerCase().includes(searchText));
      const text = matchingLines.reverse().join('\n');
      // Rewriting unchanged text would clear the selection.
      if (log.textContent !== text) log.textContent = text;
    },
  };
}
