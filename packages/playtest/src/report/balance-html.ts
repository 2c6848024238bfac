import { escape as escapeHtml } from 'html-escaper';
import type { ChoiceSummary } from '../balance/choices.ts';
import type { CellCounts, HeatMap } from '../balance/heat-map.ts';
import type { WinRate } from '../balance/statistics.ts';
import { describeAblation, describeChanges, formatWinRate } from './balance-text.ts';
import { formatNumber, formatPercent } from './format.ts';
import { COLOURS, renderRateShapes, renderSection } from './html-elements.ts';
import type { Report } from './summary.ts';

function renderList(title: string, lines: string[]): string {
  const items = lines.map((line) => `<li>${escapeHtml(line)}</li>`).join('');
  return items && `<h2>${title}</h2><div class="card"><ul>${items}</ul></div>`;
}

function renderRateCell(rate: WinRate, colour: string): string {
  const chart = `<svg aria-hidden="true">${renderRateShapes(rate, colour, formatWinRate(rate))}</svg>`;
  const label = `${formatPercent(rate.winRate)} of ${formatNumber(rate.runs)}`;
  return `<td class="rate">${rate.runs > 0 ? `${chart}<small>${label}</small>` : '<small>no runs</small>'}</td>`;
}

function renderChoiceTable(scenario: string, choices: ChoiceSummary[], isOpen: boolean): string {
  const rows = choices.map(
    ({ kind, name, flag, suspected, offerCount, takeCount, taken, passed }) =>
      `<tr><th scope="row"><small>${escapeHtml(kind)}</small> ${escapeHtml(name)}${flag ? ` <mark>${flag}</mark>` : ''}${suspected ? ` <i>suspected ${suspected}</i>` : ''}</th>` +
      `<td class="value">${formatNumber(takeCount)} of ${formatNumber(offerCount)}</td>` +
      `${renderRateCell(taken, COLOURS[0]!)}${renderRateCell(passed, COLOURS[1]!)}</tr>`,
  );
  const header = ['Choice', 'Taken', 'Won with it', 'Won without'].map((text) => `<th scope="col"><b>${text}</b></th>`);
  return `<details class="card wide"${isOpen ? ' open' : ''}><summary>${escapeHtml(scenario)}</summary><table><tr>${header.join('')}</tr>${rows.join('')}</table></details>`;
}

function renderHeatMap(scenario: string, { visits, deaths }: HeatMap): string {
  const parseCells = (counts: CellCounts): { x: number; y: number; count: number }[] =>
    Object.entries(counts).map(([key, count]) => {
      const [x, y] = key.split(',').map(Number) as [number, number];
      return { x, y, count };
    });
  const findMaximum = (values: number[]): number => values.reduce((a, b) => Math.max(a, b), -Infinity);
  const visited = parseCells(visits);
  const [left, top] = (['x', 'y'] as const).map((axis) => -findMaximum(visited.map((cell) => -cell[axis]))) as [
    number,
    number,
  ];
  const [right, bottom] = (['x', 'y'] as const).map((axis) => findMaximum(visited.map((cell) => cell[axis])) + 1) as [
    number,
    number,
  ];

  function renderLayer(title: string, counts: CellCounts, colour: string): string {
    const cells = parseCells(counts);
    if (cells.length === 0) return `<p>${title}: none</p>`;
    const maximum = findMaximum(cells.map(({ count }) => count));
    const squares = cells.map(
      ({ x, y, count }) =>
        `<rect x="${x}" y="${y}" width="1" height="1" opacity="${(0.1 + 0.9 * Math.sqrt(count / maximum)).toFixed(2)}"><title>${x}, ${y}: ${count}</title></rect>`,
    );
    const viewBox = `${left} ${top} ${right - left} ${bottom - top}`;
    return `<p>${title}, up to ${formatNumber(maximum)} in a cell</p><svg class="map" role="img" aria-label="${title}" viewBox="${viewBox}" fill="${colour}" shape-rendering="crispEdges">${squares.join('')}</svg>`;
  }
  return `<div class="card"><h3>${escapeHtml(scenario)}</h3>${renderLayer('Visits', visits, COLOURS[2]!)}${renderLayer('Deaths', deaths, COLOURS[3]!)}</div>`;
}

/** Renders the comparison with an earlier report, the ablations, the choices and the heat maps. */
export function renderBalanceSections({ scenarios, ablations = [], changes, heatMaps = {} }: Report): string {
  const choiceTables = scenarios
    .filter(({ choices }) => choices.length > 0)
    .map(({ name, choices }, index) => renderChoiceTable(name, choices, index === 0));
  return [
    renderList('Changes since the earlier report', changes ? describeChanges(changes) : []),
    renderList('Do the decisions matter?', ablations.map(describeAblation)),
    renderSection(
      'Choices',
      'Win rates of the runs that took or passed over each option when it was first offered, with 95% intervals. ' +
        'A flag compares runs that were offered it at the same stage, and allows for the number of options tested; ' +
        'a suspected one does neither. A bot that chooses at random gives the fairest figures.',
      choiceTables,
    ),
    renderSection(
      'Heat maps',
      'Where the player went, and where runs ended without a win.',
      Object.entries(heatMaps).map(([scenario, heatMap]) => renderHeatMap(scenario, heatMap)),
    ),
  ].join('\n');
}
