import type { Driver } from './driver.ts';
import { launchFirefox, launchRestrictedChromium } from './puppeteer-driver.ts';
import { launchWebKit } from './webkit-driver.ts';

export const BROWSERS: [name: string, launch: () => Promise<Driver>][] = [
  ['Firefox', launchFirefox],
  ['WebKit', launchWebKit],
  ['restricted Chromium', launchRestrictedChromium],
];
