import type { VerbDefinition } from '../content/types.ts';

/** Verbs that need no object and have no default effect. */
export const gestureVerbs: Record<string, VerbDefinition> = {
  sleep: { grammar: ['sleep/nap/doze/dream'], response: 'You are not tired enough to sleep.' },
  rest: { grammar: ['rest/relax/meditate/repose'], response: 'You rest for a moment.' },
  sing: { grammar: ['sing/whistle/hum [text]'], response: 'You manage a few bars.' },
  dance: { grammar: ['dance', 'dance with [thing]'], response: 'You try a few steps.' },
  pray: {
    grammar: ['pray', 'pray to [text]', 'pray for [text]', 'pray at [thing]'],
    response: 'Your prayer goes unanswered, so far.',
  },
  think: {
    grammar: ['think/ponder/consider/contemplate/concentrate/focus/imagine [text]'],
    response: 'Nothing new occurs to you.',
  },
  remember: {
    grammar: ['remember/recall/memorize/memorise/learn [text]'],
    response: 'You know no more about that than before.',
  },
  yell: { grammar: ['yell/shout/scream/holler/howl/bark/growl [text]'], response: 'You make a good deal of noise.' },
  call: { grammar: ['call/phone/summon [text]'], response: 'There is no answer.' },
  thank: { grammar: ['thank/thanks/sorry/apologize/apologise [text]'], response: 'It is good of you to say so.' },
  curse: { grammar: ['curse/swear/damn/insult/threaten/mock [text]'], response: 'You feel a little better.' },
  emote: {
    grammar: [
      'smile/laugh/cry/weep/sigh/frown/shrug/wink/blink/bow/clap/applaud/cheer/yawn/cough/sneeze/spit/panic [text]',
    ],
    response: 'The moment passes.',
  },
  'wave-at': { grammar: ['wave', 'wave at [thing]', 'wave to [thing]'], response: 'You wave.' },
  breathe: { grammar: ['breathe/inhale/exhale'], response: 'You take a breath.' },
  dodge: { grammar: ['dodge/duck/parry/evade [text]'], response: 'Nothing is coming at you.' },
  fly: { grammar: ['fly/levitate'], response: 'You stay on the ground.' },
  stay: { grammar: ['stay/stop/halt'], response: 'You stay where you are.' },
  wish: { grammar: ['wish [text]'], response: 'Wishing does not make it so.' },
  incant: { grammar: ['cast/chant/incant [text]', 'spells'], response: 'You know no magic of that kind.' },
  joke: { grammar: ['xyzzy/plugh/plover/abracadabra'], response: 'That word has no power here.' },
  diagnose: { grammar: ['diagnose/health'], free: true, response: 'You are as well as can be expected.' },
  time: { grammar: ['time'], free: true, run: ({ world }) => `Turns so far: ${world.turn}.` },
  'go-relative': {
    grammar: ['left/right/forward/forwards/ahead/backward/backwards/fore/aft/port/starboard'],
    free: true,
    response: 'This story goes by the compass. EXITS lists the ways out.',
  },
};
