export type * from './content/ids.ts';
export type * from './rules/view/types.ts';
