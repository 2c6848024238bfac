import { installDebianPackages } from './apt.ts';
import { findChromium } from './find-chromium.ts';
import { exitWithError, tryCommand } from './workspace.ts';

const DEBIAN_PACKAGES = ['chromium', 'libgl1-mesa-dri', 'libegl1', 'libgles2', 'fonts-dejavu-core'];

if (!findChromium()) installDebianPackages(DEBIAN_PACKAGES);
if (!findChromium()) {
  console.error("The browser tests need Chromium. Installing Playwright's.");
  tryCommand('pnpm', ['--filter', '@gloam/tooling', 'exec', 'playwright-core', 'install', 'chromium']);
}
if (!findChromium())
  exitWithError('No Chrome or Chromium could be installed. Install one, or set CHROME_PATH to its program.');
