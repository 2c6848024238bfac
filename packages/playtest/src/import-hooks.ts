import { registerHooks } from 'node:module';

/** For each kind of editor file: the optional peer dependency that reads it, and the function to call with its URL. */
const READERS = [
  { pattern: /\.(tmx|tmj|ldtk)$/i, specifier: '@gloam/level/node', functionName: 'readLevels' },
  { pattern: /\.ink$/i, specifier: '@gloam/dialogue/node', functionName: 'readInkScript' },
];

let isRegistered = false;

/** Lets this thread import editor files, as Gloam's Vite plugin does in a build. */
export function registerImportHooks(): void {
  if (isRegistered) return;
  isRegistered = true;
  registerHooks({
    load(url, context, nextLoad) {
      const reader = READERS.find(({ pattern }) => pattern.test(url));
      if (!reader) return nextLoad(url, context);
      const source = `import { ${reader.functionName} as read } from ${JSON.stringify(import.meta.resolve(reader.specifier))};
        export default await read(new URL(import.meta.url));`;
      return { format: 'module', source, shortCircuit: true };
    },
  });
}
