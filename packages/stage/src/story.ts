export { type StoryPage, storyPage } from './story/page.ts';
export type { Places, StoryOptions } from './story/types.ts';
