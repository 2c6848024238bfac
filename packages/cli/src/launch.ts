import { fileURLToPath } from 'node:url';
import { addServeOptions, type ServeFlags, serveAndOpen } from './commands/serve.ts';
import { createProgram, getUnscopedName, readManifest, runProgram } from './program.ts';

/**
 * Implements a game's executable: serves the `web` directory of the package at `root`, and opens a browser.
 * `otherFlags` maps each flag that the executable handles itself to its description in `--help`.
 */
export async function launchGame(root: URL, otherFlags: Record<string, string> = {}): Promise<void> {
  const manifest = readManifest(new URL('package.json', root));
  const name = getUnscopedName(manifest);
  const program = addServeOptions(createProgram(name, manifest.version))
    .description(manifest.description ?? 'A Gloam game')
    .action((flags: ServeFlags) => serveAndOpen(fileURLToPath(new URL('web', root)), name, flags));
  for (const [flag, description] of Object.entries(otherFlags)) program.option(flag, description);
  await runProgram(program);
}
