// Installs Firefox and WebKit if necessary, and runs this directory's tests on a virtual display.
import { spawn } from 'node:child_process';
import which from 'which';
import { installDebianPackages } from '../apt.ts';
import { exitWithError, tryCommand } from '../workspace.ts';

const REQUIRED_COMMANDS = ['firefox-esr', 'WebKitWebDriver', 'xvfb-run', 'openbox', 'dbus-run-session'];
const DEBIAN_PACKAGES = [
  ...['firefox-esr', 'webkit2gtk-driver', 'xvfb', 'xauth', 'openbox', 'dbus-x11', 'libpci3'],
  ...['libgl1-mesa-dri', 'libegl1', 'libgles2', 'libgl1', 'gstreamer1.0-plugins-base', 'gstreamer1.0-plugins-good'],
];

const args = process.argv.slice(2);
if (process.env.GLOAM_VIRTUAL_DISPLAY) {
  // Without a window manager, no window receives keyboard focus.
  const windowManager = spawn('openbox', { stdio: 'ignore' });
  process.exitCode = tryCommand('vitest', ['run', '--project', 'cross-browser', '--maxWorkers=1', ...args]) ? 0 : 1;
  windowManager.kill();
} else {
  const missingCommands = REQUIRED_COMMANDS.filter((command) => !which.sync(command, { nothrow: true }));
  if (missingCommands.length > 0 && !installDebianPackages(DEBIAN_PACKAGES)) {
    exitWithError(`Not on PATH: ${missingCommands.join(', ')}. On Debian, install: ${DEBIAN_PACKAGES.join(' ')}`);
  }
  process.env.GLOAM_VIRTUAL_DISPLAY = '1';
  const command = ['dbus-run-session', process.execPath, import.meta.filename, ...args];
  process.exitCode = tryCommand('xvfb-run', ['--auto-servernum', '--server-args=-screen 0 1280x800x24', ...command])
    ? 0
    : 1;
}
