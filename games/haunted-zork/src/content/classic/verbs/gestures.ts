import { VERB_WORDS, type VerbDefinition } from '@gloam/fiction';
import { defineClassicChapter } from '../../../rules/classic/zork.ts';
import type { RoomId, ThingId } from '../../../rules/ids.ts';

const { go: GO, look: LOOK, put: PUT } = VERB_WORDS;

/** A verb that only answers, until a rule says otherwise. `{it}` and `{It}` stand for its object. */
function defineMessageVerb(grammar: string | string[], answer: string): VerbDefinition<RoomId, ThingId> {
  return {
    grammar: [grammar].flat(),
    run: (story, { object }) =>
      object ? answer.replace('{it}', story.the(object)).replace('{It}', story.The(object)) : answer,
  };
}

export const gestures = defineClassicChapter({
  name: 'gestures',
  verbs: {
    answer: defineMessageVerb(['answer/reply [text]', 'yes/y/no/maybe'], 'Nobody asked.'),
    blast: defineMessageVerb(['blast', 'blow up [thing]'], "You have brought no explosives, to everyone's relief."),
    brush: defineMessageVerb(
      ['brush/clean [thing]', 'brush/clean [thing] with [thing]'],
      '{It} is now very slightly cleaner.',
    ),
    bug: defineMessageVerb('bug', 'Any you find down here are part of the wildlife.'),
    chomp: defineMessageVerb('chomp/lose/barf', 'Try to keep some dignity for the grues.'),
    count: defineMessageVerb('count [thing]', 'You make it one.'),
    cross: defineMessageVerb('cross/ford [thing]', 'There is no getting across {it} that way.'),
    curse: defineMessageVerb(['curse/damn/fuck/shit [text]'], 'The Empire has heard worse, and from better.'),
    enchant: defineMessageVerb('enchant/disenchant [thing]', '{It} remains exactly as charming as before.'),
    find: {
      grammar: ['find/where/seek/see [thing]', `${LOOK}/search for [thing]`],
      run: (story, { object }) => (story.carries(object) ? 'You have it.' : 'It is closer than you seem to think.'),
    },
    follow: defineMessageVerb(
      ['follow/pursue/chase/come', 'follow/pursue/chase/come [thing]'],
      'Name a direction. It is less trusting.',
    ),
    frobozz: defineMessageVerb(
      'frobozz',
      'The Frobozz family of companies thanks you for your interest, and admits nothing.',
    ),
    hatch: defineMessageVerb('hatch [thing]', 'Nothing is going to come out of {it}.'),
    hello: defineMessageVerb(['hello/hi', 'hello/hi [thing]'], 'Manners cost nothing, and here they buy the same.'),
    incant: defineMessageVerb('incant/chant [text]', 'You intone for a while. It is good for the chest.'),
    joke: defineMessageVerb('xyzzy/plugh', 'A distant voice explains that you want the cave next door.'),
    kick: defineMessageVerb('kick/taunt [thing]', '{It} takes it better than your foot does.'),
    kiss: defineMessageVerb('kiss [?actor]', 'It has not been that long.'),
    knock: defineMessageVerb(['knock/rap on [thing]', 'knock/rap at [thing]'], 'Nobody comes.'),
    lean: defineMessageVerb('lean on [thing]', 'You take the weight off for a moment.'),
    lower: defineMessageVerb('lower [thing]', '{It} is as low as it cares to go.'),
    lubricate: defineMessageVerb(
      'lubricate/oil/grease [thing] with [thing]',
      'That would only make {it} harder to hold.',
    ),
    make: defineMessageVerb('make [thing]', 'You are more of a finder.'),
    melt: defineMessageVerb('melt/liquify [thing] with [?flame]', '{It} keeps its composure.'),
    mumble: defineMessageVerb('mumble/sigh', 'Quite.'),
    pick: defineMessageVerb(
      ['pick [thing]', 'pick [thing] with [thing]'],
      'To pick {it} up, TAKE it. There is nothing else to pick.',
    ),
    plug: defineMessageVerb('plug/glue/patch/repair/fix/mend [thing] with [thing]', '{It} is not leaking.'),
    'push-to': defineMessageVerb(
      ['push/press/move/slide [thing] to [thing]', 'push/press/move/slide [thing] [thing]'],
      'Things down here are carried or left. They are not herded.',
    ),
    'put-behind': defineMessageVerb(
      [`${PUT} [held many] behind [thing]`, `${PUT} [held] under [thing]`, 'push/press/slide [thing] under [thing]'],
      'It is the first place a thief would look.',
    ),
    raise: defineMessageVerb(['raise/lift [thing]', 'raise/lift up [thing]'], 'Raising {it} does not lift the mood.'),
    'read-page': {
      grammar: ['read/skim [take] [thing]'],
      run: (story, { object }) => story.redirect({ verb: 'read', object }),
    },
    repent: defineMessageVerb('repent', 'Noted. You will have fresh material shortly.'),
    ring: defineMessageVerb(['ring/peal [take]', 'ring/peal [take] with [thing]'], '{It} goes thud.'),
    say: defineMessageVerb(
      'say [text]',
      'You say it to the air. A word with any power in it should be typed by itself.',
    ),
    send: defineMessageVerb('send for [thing]', 'There is no delivery to this address.'),
    sing: defineMessageVerb('sing/whistle/hum', 'The acoustics do what they can.'),
    think: defineMessageVerb('think', 'Nothing comes. HINT is quicker.'),
    thank: defineMessageVerb('thanks/thank/sorry [text]', 'Think nothing of it.'),
    sit: defineMessageVerb(['sit', 'sit down', 'lie down'], 'You rest your feet. The treasure comes no nearer.'),
    sleep: defineMessageVerb('sleep', 'You shut your eyes, think of grues, and open them again.'),
    dance: defineMessageVerb('dance', 'You try a few steps. It is as well that nobody is looking.'),
    skip: defineMessageVerb('skip/hop', 'For a moment you are six again. Then you remember the grues.'),
    spin: defineMessageVerb('spin [thing]', '{It} has no wish to be giddy.'),
    spray: defineMessageVerb(
      ['spray [thing] on [thing]', 'spray [thing] with [thing]'],
      'You have nothing that sprays.',
    ),
    stay: defineMessageVerb('stay', 'You stay. Good adventurer.'),
    swim: defineMessageVerb(
      ['swim/bathe/wade', 'swim/bathe/wade in [thing]', 'swim/bathe/wade across [thing]'],
      'You swim like an anvil, and have promised not to try again.',
    ),
    tie: defineMessageVerb(
      [
        ...['to', 'on', 'around', 'with'].map((word) => `tie/fasten/secure/attach [thing] ${word} [thing]`),
        'tie/fasten/secure/attach up [?actor] with [held ?tool]',
      ],
      'No knot you know would make that stay.',
    ),
    untie: defineMessageVerb(
      [
        'untie/free/release/unfasten/unattach/unhook [thing]',
        'untie/free/release/unfasten/unattach/unhook [thing] from [thing]',
      ],
      '{It} is not tied to anything.',
    ),
    wake: defineMessageVerb(
      ['wake/awake/surprise/startle [?actor]', 'wake/awake/surprise/startle up [?actor]'],
      '{It} is as awake as it gets.',
    ),
    'walk-around': defineMessageVerb(`${GO} around [thing]`, 'You make a circuit of {it}, and arrive where you were.'),
    'walk-away': defineMessageVerb([`${GO} away [thing]`, `${GO} [thing]`], 'Name a direction. EXITS lists them.'),
    wave: defineMessageVerb(
      ['wave/brandish [take held]', 'wave/brandish [take held] at [thing]'],
      'You wave {it} about. Nothing waves back.',
    ),
    'wave-at': defineMessageVerb(['wave/brandish at [thing]'], '{It} pretends not to know you.'),
    wear: defineMessageVerb(['wear [thing]', `${PUT} on [many]`], '{It} is not your colour.'),
    win: defineMessageVerb('win/winnage', 'That is the idea. The details are left to you.'),
    wind: defineMessageVerb(['wind [thing]', 'wind up [thing]'], '{It} has no clockwork.'),
    wish: defineMessageVerb('wish', 'You wish. It is the same as before, but wistful.'),
    yell: defineMessageVerb('yell/scream/shout', 'You feel better. Everything within a mile knows where you are.'),
    zork: defineMessageVerb('zork', 'Bless you.'),
  },
});
