import type { PALETTES } from './palettes.ts';
import type { SvgNodes } from './svg.ts';

/** What a picture may know of the story. */
export interface PictureState {
  room: string;
  /** A key of `PICTURES`. */
  picture: string;
  lit: boolean;
  haunted: boolean;
  bloodMoon: boolean;
  /** Below 50 sanity. */
  disturbed: boolean;
  /** Whether the player has a light with them. */
  lamp: boolean;
  /** How many things are in the trophy case. */
  trophies: number;
  /** How many wandering ghosts are here. */
  ghosts: number;
  /** Whether a thing is here to be seen. */
  sees(thing: string): boolean;
  is(thing: string, trait: string): boolean;
}

/** The picture of one kind of place. */
export interface Picture {
  palette: keyof typeof PALETTES;
  /** Under the sky, where the blood moon takes over the whole palette. */
  outdoors?: boolean;
  draw(state: PictureState): SvgNodes;
}
