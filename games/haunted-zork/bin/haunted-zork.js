#!/usr/bin/env node
import module from 'node:module';

const args = process.argv.slice(2);

// Each front end is loaded only when asked for, so that the terminal's prompt comes up at once.
if (args.includes('--terminal')) {
  module.enableCompileCache?.();
  const { playZorkInTerminal } = await import('@gloam/haunted-zork/terminal');
  await playZorkInTerminal(args.filter((arg) => arg !== '--terminal'));
} else {
  const { launchGame } = await import('@gloam/cli/launch');
  await launchGame(new URL('..', import.meta.url), {
    '--terminal': 'Play here, not in a browser; add --help for --mode, --seed and the rest',
  });
}
