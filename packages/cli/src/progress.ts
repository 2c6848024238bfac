const BAR_WIDTH = 30;

export interface ProgressBar {
  /** `fraction` is from 0 to 1. */
  update(fraction: number, label: string): void;
  finish(): void;
}

/** Writes to stderr: one redrawn line in a terminal, and otherwise one line per 20%. */
export function createProgressBar(): ProgressBar {
  let printedStep = 0;
  let lastDrawTime = -Infinity;
  return {
    update(fraction, label) {
      const line = `${'█'.repeat(Math.min(fraction, 1) * BAR_WIDTH).padEnd(BAR_WIDTH, '░')} ${label}`;
      if (!process.stderr.isTTY) {
        if (Math.floor(fraction * 5) > printedStep) console.error(line);
        printedStep = Math.floor(fraction * 5);
      } else if (fraction >= 1 || performance.now() - lastDrawTime > 100) {
        process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
        lastDrawTime = performance.now();
      }
    },
    finish() {
      if (process.stderr.isTTY) process.stderr.write('\n');
    },
  };
}
