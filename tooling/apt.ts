import which from 'which';
import { tryCommand } from './workspace.ts';

function runApt(...args: string[]): boolean {
  const command = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args];
  const [program, ...rest] = process.getuid?.() === 0 ? command : ['sudo', '--non-interactive', ...command];
  return tryCommand(program!, rest, { stdio: ['ignore', 'ignore', 2] });
}

/** Installs Debian packages, and returns whether that succeeded. Returns false on a system without apt. */
export function installDebianPackages(names: readonly string[]): boolean {
  if (!which.sync('apt-get', { nothrow: true })) return false;
  console.error(`Installing Debian packages: ${names.join(' ')}`);
  return runApt('update') && runApt('install', '--yes', '--no-install-recommends', ...names);
}
