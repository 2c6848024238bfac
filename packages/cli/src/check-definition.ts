import { findSourceModule } from './locate.ts';

/**
 * Imports the rules of the project in `directory`, so that an invalid definition fails the build and not the player's
 * page. Other errors are ignored, since a module that only a bundler can load is still a valid game.
 */
export async function assertValidDefinition(directory: string): Promise<void> {
  const path = findSourceModule(directory);
  if (!path) return;
  try {
    // Resolved at run time, so that bundling a Vite config does not need the package to be built.
    const { loadPlaytest } = await import(import.meta.resolve('@gloam/playtest/node'));
    await loadPlaytest(path);
  } catch (error) {
    const isDefinitionError = error instanceof Error && error.name === 'AuthorError' && !error.message.startsWith(path);
    if (isDefinitionError) throw new Error(`The game's definition is invalid: ${error.message}`, { cause: error });
  }
}
