// The type of an imported ink file, which Gloam's Vite plugin and command line compile.

declare module '*.ink' {
  const script: import('./script.ts').InkScript;
  export default script;
}
