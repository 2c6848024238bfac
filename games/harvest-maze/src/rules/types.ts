import type { Archetype, HidingSpot, ItemId, Outcome } from '../content/ids.ts';
import type { ChainId, LandmarkId } from '../content/landmarks.ts';
import type { Point } from '../content/units.ts';

export type { Archetype, HidingSpot, ItemId, Outcome };

/** The controls that the HUD points out until they have been used. */
export const TAUGHT_ACTIONS = ['hide', 'throw', 'crouch'] as const;

/** A control that the HUD can point out. */
export type TaughtAction = (typeof TAUGHT_ACTIONS)[number];

/** Every kind of thing that stands in the field. */
export const FIGURE_KINDS = [
  'weird-thing', // variant: its archetype; label: its id
  'note', // variant: 'note', 'file' or 'echo'
  'battery',
  'map-fragment',
  'relic', // what an earlier subject dropped; variant: an archetype, or 'flashlight'; state: 'held' by its effigy
  'lantern', // state: 'lit', 'spent'
  'station', // where a scene begins, with no body; variant: the landmark; state: 'waiting', 'done'
  'signpost', // points along its heading; label: its words
  'lights', // carnival bulbs strung across a cell, over a path that runs along its heading; variant: where to; state: 'lit', 'dark'; label: 'spare' on Jeri's
  'scarecrow', // state, after a run that robbed one: 'watching', 'screaming', 'hoarse'
  'speaker', // a loudspeaker on a pole
  'stalker', // state: one of stalker-behaviour.ts; variant: 'glimpse' when harmless
  'watcher', // state: 'lurking', 'closing'
  'effigy', // label: its tag, with the date and time; variant: 'holding' its relic; state: 'still', 'twitching'
  'choir', // heard, never seen; state: 'quiet', 'singing'
  'eye', // looks along its heading; state: 'scanning', 'tracking'
  'hands', // state: 'buried', 'rising', 'gripping', 'spent'
  'ghost', // variant: 'echo', 'residual' or 'racer'; state: 'waiting', 'ready', 'running'
  'double', // state: 'glimpsed', 'waiting'
  'flags', // mark a short cut that runs along their heading; variant: where to
  'pole', // an empty scarecrow pole, to hide on
  'crows', // state: 'feeding', 'flown'
  'husks', // state: 'dry', 'cracking', 'soaked'
  'toy', // state: 'idle', 'flying', 'playing'
] as const;

/** A kind of thing that stands in the field. */
export type FigureKind = (typeof FIGURE_KINDS)[number];

/** Something in the field, as a front end draws it. */
export interface FigureView extends Point {
  id: number;
  kind: FigureKind;
  variant: string;
  state: string;
  label: string;
  heading: number;
  /** Metres above the ground. */
  elevation: number;
}

/** A landmark as placed in this run; x and z are its centre. */
export interface LandmarkView extends Point {
  id: LandmarkId;
  name: string;
  /** Its side, in cells. */
  size: number;
  /** Whether the player's map shows it. */
  known: boolean;
  /** Whether its scene is over. */
  done: boolean;
}

/** A decision that the player is facing. */
export interface SceneView {
  id: LandmarkId;
  title: string;
  text: string;
  /** `locked` says why a choice cannot be made yet, or is null. */
  choices: { id: string; label: string; hint: string; locked: string | null }[];
}

/** A paper that the player has read. */
export interface Paper {
  id: string;
  title: string;
  text: string;
  style: 'note' | 'file' | 'echo';
}

/** What changes from frame to frame. */
export interface Status {
  player: Point & { heading: number; pace: 'still' | 'walk' | 'sprint'; held: boolean; crouching: boolean };
  /** Where the player is hiding, and the compass heading that faces out of it. */
  hideout: (Point & { spot: HidingSpot; heading: number }) | null;
  /** The kind of spot that `hide` would use now. */
  cover: HidingSpot | null;
  /** A control that the situation calls for, and that the player has hardly used. */
  suggestion: TaughtAction | null;
  /** 0–100, as are `battery` and `stamina`. */
  sanity: number;
  band: 'steady' | 'uneasy' | 'frayed' | 'breaking';
  battery: number;
  stamina: number;
  flashlight: boolean;
  /** Weird Things carried, and how many the gate needs. */
  findings: number;
  findingsNeeded: number;
  shifts: number;
  seconds: number;
  /** 0 in late afternoon, 1 at night. */
  night: number;
  /** From 0 to 1: lights failing, fog lifted, space bent, the Stalker's nearness, the whispers' loudness. */
  flicker: number;
  clarity: number;
  distortion: number;
  danger: number;
  whispers: number;
  /** Whether an Overseer Eye has lately seen the player. */
  watched: boolean;
  /** The nearest Weird Thing within earshot; `strength` grows from 0 to 1. */
  hum: (Point & { archetype: Archetype; strength: number }) | null;
  /** The landmark that the player stands in. */
  place: LandmarkId | null;
  /** The landmark whose beacon burns brightest, and a line that says why to go there. */
  next: ChainId;
  objective: string;
  /** What `interact` would do now, and the item it would use. */
  prompt: { target: number; label: string; item: ItemId | null } | null;
  scene: SceneView | null;
}

/** How the run ended, in words. */
export interface Ending {
  outcome: Outcome;
  cause: string;
  title: string;
  lines: string[];
  /** "Subject logged: …", to be spoken and captioned. */
  callback: string;
}

/** All of `run.view()`. */
export interface HarvestView extends Status {
  maze: { width: number; height: number };
  /** The player's number in the experiment. */
  subject: number;
  inventory: { id: ItemId; name: string; use: string; count: number }[];
  weirdThings: { name: string; archetype: Archetype }[];
  journal: Paper[];
  landmarks: LandmarkView[];
  /** What the map has marked, and is still there. An effigy's `name` is its subject; any other is empty. */
  marks: (Point & { kind: FigureKind; name: string })[];
  /** The rules inherited from the last run. */
  consequences: { id: string; rule: string }[];
  /** The choice made at each landmark so far. */
  choices: Partial<Record<LandmarkId, string>>;
  /** Everything within 30 m. */
  figures: FigureView[];
  ending: Ending | null;
}
