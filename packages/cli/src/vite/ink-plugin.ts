import type { Plugin } from 'vite';

/** A Vite plugin that imports an ink file as a compiled script, so that the ink compiler stays out of the bundle. */
export function createInkPlugin(): Plugin {
  return {
    name: 'gloam:ink',
    enforce: 'pre',
    load: {
      filter: { id: /\.ink$/i },
      async handler(path) {
        // An optional peer dependency, which only games with such files install.
        const { readInkScript } = await import('@gloam/dialogue/node');
        const script = readInkScript(path, {
          onRead: (sourcePath) => this.addWatchFile(sourcePath),
          onWarning: (message) => this.warn(message),
        });
        return { code: `export default JSON.parse(${JSON.stringify(JSON.stringify(script))});`, moduleType: 'js' };
      },
    },
  };
}
