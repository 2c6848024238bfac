import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import which from 'which';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const DEFAULT_INSTALL_PATHS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** Returns CHROME_PATH if set, else a Chromium on PATH, at a default install path, or installed by Playwright. */
export function findChromium(): string | undefined {
  const configuredPath = process.env.CHROME_PATH;
  if (configuredPath) {
    if (!existsSync(configuredPath)) throw new Error(`CHROME_PATH is ${configuredPath}, but there is no such file.`);
    return configuredPath;
  }
  const onPath = COMMANDS.map((command) => which.sync(command, { nothrow: true }));
  return (
    [...onPath, ...DEFAULT_INSTALL_PATHS, chromium.executablePath()].find((path) => path && existsSync(path)) ??
    undefined
  );
}
