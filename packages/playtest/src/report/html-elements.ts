import type { Recording } from '@gloam/core';
import { escape as escapeHtml } from 'html-escaper';
import type { WinRate } from '../balance/statistics.ts';
import { formatCount, formatPercent } from './format.ts';

export const COLOURS: readonly string[] = ['#ff9a3c', '#9b7bff', '#4fd1b5', '#ff6f91', '#e8d44d', '#5aa9ff', '#b8b0c8'];

const STYLE = `
body{margin:0 auto;max-width:64rem;padding:2rem 1rem;background:#15111f;color:#efe9fa;font:16px/1.5 system-ui,sans-serif}
h1{margin:0;color:#ff9a3c}h2{margin:2.2rem 0 .6rem}h3{margin:0 0 .5rem;font-size:1rem}a{color:#ffc48a}
p,small{color:#b8b0c8}table{width:100%;border-collapse:collapse}th{text-align:left;font-weight:400}
th,td{padding:.2rem .5rem .2rem 0}.chart{width:50%}.value{white-space:nowrap;font-variant-numeric:tabular-nums}
svg{display:block;width:100%;height:22px;background:#2a2340;border-radius:4px}.tall{height:44px}
.cards{display:grid;gap:1rem;grid-template-columns:repeat(auto-fill,minmax(min(28rem,100%),1fr))}
.card{padding:1rem;background:#1e1830;border-radius:8px;overflow-wrap:anywhere}.bad{border-left:4px solid #ff6f91}
.cards{align-items:start}.card p{margin:.4rem 0}pre{white-space:pre-wrap;font:14px/1.5 ui-monospace,monospace}summary{cursor:pointer;color:#ffc48a}
.wide{grid-column:1/-1}.rate{width:27%;white-space:nowrap}.rate svg{height:14px}svg.map{height:auto;max-height:28rem}ul{margin:0;padding-left:1.2rem}
mark{padding:0 .4rem;border-radius:4px;background:#e8d44d;font-size:.85rem}`;

export function renderBar(from: number, width: number, colour: string, title: string): string {
  return `<rect x="${formatPercent(from)}" width="${formatPercent(width)}" height="100%" fill="${colour}"><title>${escapeHtml(title)}</title></rect>`;
}

/** Renders a win rate as a bar from 0 to 100%, with whiskers for its interval. */
export function renderRateShapes({ winRate, interval: [low, high] }: WinRate, colour: string, title: string): string {
  const renderLine = (x1: number, x2: number, y1: number, y2: number): string =>
    `<line x1="${formatPercent(x1)}" x2="${formatPercent(x2)}" y1="${y1}%" y2="${y2}%" stroke="#fff" stroke-width="2"/>`;
  return (
    renderBar(0, winRate, colour, title) +
    renderLine(low, high, 50, 50) +
    renderLine(low, low, 22, 78) +
    renderLine(high, high, 22, 78)
  );
}

export function renderRow(label: string, shapes: string, value: string, svgClass = ''): string {
  const chart = `<svg class="${svgClass}" aria-hidden="true">${shapes}</svg>`;
  return `<tr><th scope="row">${escapeHtml(label)}</th><td class="chart">${chart}</td><td class="value">${value}</td></tr>`;
}

export function renderCard(title: string, rows: string[]): string {
  return `<div class="card"><h3>${escapeHtml(title)}</h3><table>${rows.join('')}</table></div>`;
}

export function renderSection(title: string, note: string, cards: string[]): string {
  return cards.length ? `<h2>${title}</h2><p>${note}</p><div class="cards">${cards.join('')}</div>` : '';
}

/** Renders a link that downloads `recording` as `fileName`, from the page itself. */
export function renderRecordingLink(fileName: string, recording: Recording): string {
  const url = `data:application/json,${encodeURIComponent(JSON.stringify(recording))}`;
  return `<a download="${escapeHtml(fileName)}" href="${escapeHtml(url)}">Recording (${formatCount(recording.commands.length, 'command')})</a>`;
}

/** Renders a self-contained page. `title` is text, and `body` is HTML. */
export function renderPage(title: string, body: string): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${escapeHtml(title)}</title><style>${STYLE}</style><main><h1>${escapeHtml(title)}</h1>
${body}
</main></html>`;
}
