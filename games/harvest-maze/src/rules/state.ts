import { defineComponent, defineResource, t } from '@gloam/core';
import type { Cause } from '../content/endings.ts';
import { HIDING_SPOTS } from '../content/ids.ts';
import { LANDMARK_IDS } from '../content/landmarks.ts';
import { CONSEQUENCES, type ConsequenceId } from '../content/memories.ts';
import type { SceneId } from '../content/scenes.ts';
import { FIGURE_KINDS, type ItemId, type Paper, TAUGHT_ACTIONS } from './types.ts';

/** Something in the field. `since` is the tick on which its state last changed. */
export const Figure = defineComponent('figure', {
  kind: t.enum(FIGURE_KINDS),
  variant: '',
  state: '',
  label: '',
  since: 0,
});

/** A figure that never moves. */
export const Rooted = defineComponent('rooted');

/** A figure that the player's map shows. */
export const Marked = defineComponent('marked');

/** Where the landmarks' centres are, in cells, and which regions are distorted. */
export const Field = defineResource('field', {
  sites: t.list(t.struct({ id: t.enum(LANDMARK_IDS), x: 0, y: 0 })),
  distorted: t.list(t.int()),
});

/** The player's body, and what they are asking of it. */
export const Player = defineResource('player', {
  entity: t.entity(),
  forward: 0,
  strafe: 0,
  sprint: false,
  pace: t.enum(['still', 'walk', 'sprint']),
  stamina: 100,
  winded: false,
  flashlight: false,
  battery: 100,
  heldBy: t.entity(),
  nearChoir: false,
  /** Whether the player is on a short cut at night, with the flashlight off. */
  isInDarkness: false,
  crouching: false,
  /** Where the player is hiding, the heading that faces out of it, and the tick on which they entered. */
  hideout: t.nullable(t.struct({ spot: t.enum(HIDING_SPOTS), x: 0, y: 0, heading: 0, since: 0 })),
  /** Ticks of flashlight glow counted towards the next alarm. */
  exposure: 0,
});

/** What the player has gathered and decided. */
export const Progress = defineResource('progress', {
  inventory: t.json<ItemId[]>(['flashlight', 'ticket']),
  weirdThings: t.list(t.string()),
  journal: t.json<Paper[]>([]),
  visited: t.list(t.enum(LANDMARK_IDS)),
  charted: t.list(t.enum(LANDMARK_IDS)),
  choices: t.record(t.string()),
  scene: t.json<SceneId | null>(null),
  /** The latest cells entered, each as a letter of the compass, and where those steps have led. */
  trail: '',
  trailEnd: t.struct({ x: 0, y: 0 }),
  cause: t.json<Cause | null>(null),
  lastHidingSpot: t.nullable(t.enum(HIDING_SPOTS)),
  /** How many times each of `TAUGHT_ACTIONS` has been used. */
  actionCounts: t.record(t.int()),
});

/** The rules that this run has inherited from the last. */
export const Inheritance = defineResource('inheritance', {
  consequences: t.list(t.enum(Object.keys(CONSEQUENCES) as [ConsequenceId, ...ConsequenceId[]])),
});

/** Which text the player has met. */
export const Narrative = defineResource('narrative', {
  /** Uses of each line, by `topic:index`. A use in a logged run adds a fraction. */
  useCounts: t.record(t.number()),
  /** The index of the variant that this run shows, by topic. */
  variants: t.record(t.int(0, { min: 0 })),
});

/** The director's clocks. Each `…Until` and `…At` is a tick. */
export const Director = defineResource('director', {
  /** Ticks counted towards the next shift. */
  shiftCharge: 0,
  shiftWarned: false,
  shiftGraceUntil: 0,
  watchedUntil: 0,
  flickerUntil: 0,
  clarityUntil: 0,
  distortionUntil: 0,
  /** When the last line was said, and when the silence after it will have gone on too long. */
  spokeAt: 0,
  stirAt: 0,
  announceAt: 0,
  hauntAt: 0,
  /** The fewest metres that the player has been from the present goal, and when that was. */
  closest: t.nullable(0),
  closestAt: 0,
  /** The control that the HUD should point out now. */
  suggestion: t.nullable(t.enum(TAUGHT_ACTIONS)),
  /** How many lines of each list have been used. */
  told: t.record(t.int()),
});
