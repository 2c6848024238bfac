import { pathToFileURL } from 'node:url';
import { AuthorError, type Game } from '@gloam/core';
import { registerImportHooks } from './import-hooks.ts';
import { definePlaytest, type Playtest } from './playtest.ts';

/** Imports a module that exports `playtest`, or just `game`, which the random bot can play. */
export async function loadPlaytest(file: string): Promise<Playtest> {
  registerImportHooks();
  const { playtest, game }: { playtest?: Playtest; game?: Game } = await import(pathToFileURL(file).href);
  if (playtest) return playtest;
  if (game) return definePlaytest({ game });
  throw new AuthorError(`${file} exports neither \`playtest\` nor \`game\`.`);
}
