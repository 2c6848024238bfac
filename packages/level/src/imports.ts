// Types for importing editor files, which Gloam's Vite plugin and command line load.

declare module '*.tmx' {
  const levels: import('./model.ts').Level[];
  export default levels;
}

declare module '*.tmj' {
  const levels: import('./model.ts').Level[];
  export default levels;
}

declare module '*.ldtk' {
  const levels: import('./model.ts').Level[];
  export default levels;
}
