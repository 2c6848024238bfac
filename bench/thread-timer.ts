import type { Page } from '@gloam/tooling/browser';

/** Evaluates `script`, and returns the main thread's CPU time in milliseconds. */
export type Timer = (script: string) => Promise<number>;

export async function createThreadTimer(page: Page): Promise<Timer> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable');
  const getThreadTime = async (): Promise<number> =>
    1000 * (await devTools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime')!.value;
  return async (script) => {
    const startTime = await getThreadTime();
    await page.evaluate(script);
    return (await getThreadTime()) - startTime;
  };
}
