export { InkCompileError, type ReadInkOptions, readInkScript } from './compile/read-ink-script.ts';
