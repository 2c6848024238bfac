import { defineComponent, defineResource, t } from '@gloam/core';

/** The id of the thing that represents the player. Carried things are its contents. */
export const PLAYER = 'player';

/** A room. `visited` becomes true when the room is first described with light. */
export const Room = defineComponent('room', { id: t.id('room'), visited: false });

/** Destination room ids by direction: `walked` for exits that the player has used, `changed` for `connect` overrides. */
export const Exits = defineComponent('exits', { walked: t.record(t.id('room')), changed: t.record(t.id('room')) });

/** A thing. `place` is the id of its parent room or thing, or the empty string if it has no location. */
export const Thing = defineComponent('thing', { id: t.id('thing'), place: t.id(['room', 'thing']), moved: false });

/** The ids of the direct children of a room or thing, in insertion order. */
export const Contents = defineComponent('contents', { ids: t.list(t.id('thing')) });

/** A thing's own weight, and the maximum weight of its contents. */
export const Weight = defineComponent('weight', { size: 0, capacity: 0 });

/** A countdown in turns. */
export const Timer = defineComponent('timer', { id: t.id('timer'), turnsLeft: 0, running: false });

/** The traits of a room or thing that are not in `TRAIT_TAGS`. */
export const Traits = defineComponent('traits', { names: t.list(t.string()) });

/** Tag components by trait name, for the traits that systems can query. */
export const TRAIT_TAGS = new Map(
  ['door', 'container', 'surface', 'vehicle', 'actor', 'light', 'on', 'lit', 'open', 'transparent', 'hidden'].map(
    (trait) => [trait, defineComponent(`is-${trait}`, {})] as const,
  ),
);

/** The score, verbosity setting, ending id, solved puzzle ids, and the number of hints shown for each puzzle. */
export const Progress = defineResource('story-progress', {
  score: 0,
  verbosity: t.enum(['brief', 'verbose', 'superbrief']),
  ending: '',
  solved: t.list(t.id('puzzle')),
  hintsGiven: t.record(t.int(), { keys: t.id('puzzle') }),
});

/** Parser state that persists between input lines. */
export const ParserState = defineResource('story-conversation', {
  /** The id of the thing that the pronoun IT refers to. */
  it: '',
  /** The tokens of the sentence that AGAIN repeats. */
  last: t.list(t.string()),
  /** The tokens of a sentence that awaits an answer or OOPS, which replaces the range `gapStart` to `gapEnd`. */
  unfinished: t.list(t.string()),
  waitingFor: t.enum(['nothing', 'object', 'choice', 'oops']),
  gapStart: 0,
  gapEnd: 0,
});
