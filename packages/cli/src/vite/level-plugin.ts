import type { Plugin } from 'vite';

/** A Vite plugin that imports a Tiled map or an LDtk project as an array of levels, with its images as assets. */
export function createLevelPlugin(): Plugin {
  return {
    name: 'gloam:level',
    enforce: 'pre',
    load: {
      filter: { id: /\.(tmx|tmj|ldtk)$/i },
      async handler(path) {
        // An optional peer dependency, which only games with such files install.
        const { compileLevelModule } = await import('@gloam/level/node');
        // A Content Security Policy may forbid data URLs.
        const { code, sourcePaths } = compileLevelModule(path, (image) => `${image.replaceAll('\\', '/')}?no-inline`);
        for (const sourcePath of sourcePaths) this.addWatchFile(sourcePath);
        return { code, moduleType: 'js' };
      },
    },
  };
}
