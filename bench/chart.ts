import { formatNumber, type JobResult, meetsTarget } from './results.ts';

const [WIDTH, LEFT_MARGIN, RIGHT_MARGIN, TOP_MARGIN, ROW_HEIGHT] = [760, 170, 60, 64, 24];

/** An SVG bar for each job's ratio, on a logarithmic scale that starts at parity, with a tick at its target. */
export function renderChart(jobs: readonly JobResult[]): string {
  const ratios = jobs.flatMap(({ ratio, target }) => [ratio, target]);
  const [minRatio, maxRatio] = [Math.min(0.5, ...ratios), Math.max(...ratios)];
  const getX = (ratio: number): number =>
    Math.round(
      LEFT_MARGIN + (Math.log(ratio / minRatio) / Math.log(maxRatio / minRatio)) * (WIDTH - LEFT_MARGIN - RIGHT_MARGIN),
    );
  const bottom = TOP_MARGIN + jobs.length * ROW_HEIGHT;

  const grid = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000]
    .filter((ratio) => ratio <= maxRatio)
    .map(
      (ratio) =>
        `<path d="M${getX(ratio)} ${TOP_MARGIN}V${bottom}" stroke="${ratio === 1 ? '#a79fb8' : '#2e2940'}"/>` +
        `<text x="${getX(ratio)}" y="${TOP_MARGIN - 8}" text-anchor="middle" fill="#a79fb8">${ratio}×</text>`,
    );
  const bars = jobs.map((result, index) => {
    const y = TOP_MARGIN + index * ROW_HEIGHT;
    const [parity, end, target] = [getX(1), getX(result.ratio), getX(result.target)];
    return (
      `<text x="${LEFT_MARGIN - 10}" y="${y + 17}" text-anchor="end">${result.job}</text>` +
      `<path d="M${parity} ${y + 12}H${end}" stroke-width="14" stroke="${meetsTarget(result) ? '#f29d38' : '#8f7fc9'}"/>` +
      `<path d="M${target} ${y + 2}v20" stroke-width="2" stroke="#fff"/>` +
      `<text x="${Math.max(parity, end, target) + 8}" y="${y + 17}">${formatNumber(result.ratio)}×</text>`
    );
  });
  const title = "The peer's time over Gloam's. White ticks are targets; purple bars miss them.";
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 16}" font-family="sans-serif" font-size="13" fill="#f1ecf8">
<title>${title}</title>
<rect width="100%" height="100%" rx="8" fill="#17141f"/>
<text x="${WIDTH / 2}" y="26" text-anchor="middle" font-size="15">${title}</text>
${[...grid, ...bars].join('\n')}
</svg>
`;
}
