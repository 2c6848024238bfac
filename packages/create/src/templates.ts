/** A starting point for a game. */
export interface Template {
  summary: string;
  /** The engine's packages that it needs besides those that every game gets, without their scope. */
  engine: readonly string[];
  libraries: readonly string[];
}

/** The name of a template, and of its directory under `templates/`. */
export type TemplateName = 'maze' | 'first-person' | 'deck' | 'story' | 'roguelike' | 'top-down';

/** Every template. */
export const TEMPLATES: Readonly<Record<TemplateName, Template>> = {
  maze: {
    summary: 'A top-down shifting maze, with fog and a chaser',
    engine: [],
    libraries: ['@fontsource/im-fell-english', 'pixi.js'],
  },
  'first-person': {
    summary: 'A 3D labyrinth, with an animated monster, doors and props to throw',
    engine: ['physics', 'stage-3d'],
    libraries: ['@fontsource/im-fell-english', '@types/three', 'three'],
  },
  deck: {
    summary: 'A deckbuilder, with a branching map, relics and a shop',
    engine: [],
    libraries: ['@fontsource/creepster'],
  },
  story: {
    summary: 'A text adventure, with a parser, puzzles and hints',
    engine: [],
    libraries: ['@fontsource/im-fell-english'],
  },
  roguelike: {
    summary: 'A turn-based dungeon of five floors, with items, a boss and the ghost of your last run',
    engine: ['roguelike'],
    libraries: ['@fontsource/im-fell-english'],
  },
  'top-down': {
    summary: 'Two levels drawn in Tiled, with animated sprites, a flashlight, a ghoul and ink dialogue',
    engine: ['dialogue', 'level', 'physics', 'stage-2d'],
    libraries: ['@fontsource/im-fell-english', 'pixi.js'],
  },
};

/** Finds a template by name, ignoring case, spaces, hyphens and underscores. */
export function findTemplate(input: string): TemplateName | undefined {
  const normalizeName = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');
  return (Object.keys(TEMPLATES) as TemplateName[]).find((name) => normalizeName(name) === normalizeName(input));
}

export function getTemplateName(input: string): TemplateName {
  const name = findTemplate(input);
  if (name) return name;
  throw new Error(`There is no template "${input}". Choose from: ${Object.keys(TEMPLATES).join(', ')}.`);
}
