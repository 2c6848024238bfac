export type { DataDirectory } from './terminal/data-directory.ts';
export { playInTerminal } from './terminal/play.ts';
export type { TerminalStory } from './terminal/terminal-story.ts';
