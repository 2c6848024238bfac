import { h } from '../widgets/dom.ts';
import type { Panel } from './panel.ts';

interface Timing {
  callCount: number;
  totalMs: number;
  maxMs: number;
}

/** Lists the time spent in each system, highest first. Browser timers are coarse, so only the mean is precise. */
export function createSystemsPanel(): Panel {
  const timings = new Map<string, Timing>();
  const table = h('table');
  const createRow = (tag: 'th' | 'td', cells: string[]): HTMLElement =>
    h('tr', {}, ...cells.map((cell) => h(tag, {}, cell)));
  return {
    title: 'Systems',
    element: h(
      'div',
      {},
      h('div', { class: 'gloam-inspector-list' }, table),
      h('button', { onclick: () => timings.clear() }, 'Reset'),
    ),
    attach({ run }): void {
      timings.clear();
      run.instrument = (system, runSystem): void => {
        const startTime = performance.now();
        runSystem();
        const elapsedMs = performance.now() - startTime;
        const { callCount, totalMs, maxMs } = timings.get(system) ?? { callCount: 0, totalMs: 0, maxMs: 0 };
        timings.set(system, {
          callCount: callCount + 1,
          totalMs: totalMs + elapsedMs,
          maxMs: Math.max(maxMs, elapsedMs),
        });
      };
    },
    refresh(): void {
      const rows = [...timings]
        .sort(([, a], [, b]) => b.totalMs - a.totalMs)
        .map(([name, { callCount, totalMs, maxMs }]) => [
          name,
          String(callCount),
          (totalMs / callCount).toFixed(3),
          maxMs.toFixed(1),
        ]);
      table.replaceChildren(
        createRow('th', ['system', 'calls', 'mean ms', 'worst']),
        ...rows.map((cells) => createRow('td', cells)),
      );
    },
  };
}
