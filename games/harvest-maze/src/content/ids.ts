/** How a run can end. */
export type Outcome = 'consumed' | 'harvested' | 'fragmented' | 'exchanged';

/** The five kinds of Weird Thing. */
export type Archetype = 'doll' | 'music-box' | 'mirror' | 'symbols' | 'pocket-watch';

/** What can be carried. */
export type ItemId =
  | 'flashlight'
  | 'ticket'
  | 'battery'
  | 'map-fragment'
  | 'research-file'
  | 'locker-key'
  | 'shovel'
  | 'code'
  | 'fuse'
  | 'toy';

/** Where the player can hide. */
export const HIDING_SPOTS = ['corn', 'pole'] as const;

/** A kind of hiding spot. */
export type HidingSpot = (typeof HIDING_SPOTS)[number];

/** A sound in the field that matters to play. */
export type Cue =
  | 'scratching'
  | 'shadow'
  | 'crows'
  | 'laughter'
  | 'music'
  | 'footsteps'
  | 'shift-warning'
  | 'stalker-wakes'
  | 'stalker-near'
  | 'stalker-chases'
  | 'stalker-loses'
  | 'stalker-glimpsed'
  | 'stalker-intercepts'
  | 'stalker-listens'
  | 'stalker-inspects'
  | 'stalker-lured'
  | 'stalker-leaves'
  | 'crows-flushed'
  | 'husks-crack'
  | 'scarecrow-alarm'
  | 'hide-corn'
  | 'hide-pole'
  | 'toy-thrown'
  | 'toy-lands'
  | 'toy-breaks'
  | 'race-starts'
  | 'watcher-appears'
  | 'watcher-fades'
  | 'eye-opens'
  | 'hands-rise'
  | 'hands-grip'
  | 'hands-release'
  | 'ghost-runs'
  | 'double-appears'
  | 'battery-low'
  | 'battery-dead'
  | 'battery-changed'
  | 'lantern'
  | 'dig'
  | 'unlock'
  | 'power';
