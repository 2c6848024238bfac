import { on } from '@gloam/core';
import { type Exit, type RuleResult, storyOf } from '@gloam/fiction';
import { die } from '../../../rules/classic/death.ts';
import { Died, IncidentOccurred } from '../../../rules/classic/events.ts';
import { defeat, isPresent } from '../../../rules/classic/fighters.ts';
import { snuff } from '../../../rules/classic/flames.ts';
import { defineClassicChapter, type ZorkAction, type ZorkReader, type ZorkStory } from '../../../rules/classic/zork.ts';
import type { RoomId, ThingId } from '../../../rules/ids.ts';

declare module '../../../rules/ids.ts' {
  interface RoomIds extends Ids<'entrance-to-hades' | 'land-of-the-dead'> {}
  interface ThingIds extends Ids<'ghosts' | 'hades-gate' | 'bodies' | 'hot-bell' | 'skull'> {}
}

const TURNS = { toKindle: 6, toRead: 3, toCool: 20 };

const JEER = 'They only jeer. It will take a ceremony to shift them.';

const INSIDE: Exit<RoomId, ThingId> = {
  to: 'land-of-the-dead',
  if: (story) => !areGhostsHere(story),
  blocked: 'The ghosts close ranks. It is like walking into a cold mattress.',
};

function areGhostsHere(story: ZorkReader): boolean {
  return story.placeOf('ghosts') === 'entrance-to-hades';
}

function ringBell(story: ZorkStory, { object }: ZorkAction): RuleResult {
  if (object !== 'bell' || !areGhostsHere(story)) return false;
  story.move('bell', story.here);
  story.replace('bell', 'hot-bell');
  story.say(
    'The note goes through the ghosts like a wire, and they freeze in mid-sneer. The bell turns red hot, and you let go of it.',
  );
  if (story.holds('candles')) {
    story.move('candles', story.here);
    snuff(story, 'candles');
    story.say('You let go of the candles too, which go out. The ghosts will not stay frozen long.');
  }
  story.startTimer('bell-note', TURNS.toKindle);
  story.startTimer('bell-cooling', TURNS.toCool);
  story.world.emit(IncidentOccurred, { incident: 'bell-rung' });
  return true;
}

function readBook(story: ZorkStory, { object }: ZorkAction): RuleResult {
  if (object !== 'black-book' || story.turnsLeft('candle-flare') === 0) return false;
  story.stopTimer('candle-flare');
  story.say(
    'You read the rebuke aloud, in a voice much larger than your own. The ghosts go up like steam off a horse, and the gate stands empty.',
  );
  defeat(story, 'ghosts');
  return true;
}

function lapse(story: ZorkStory): void {
  if (story.here === 'entrance-to-hades')
    story.say(
      'The moment passes. The ghosts unfreeze and give you a slow handclap. You will have to begin again with the bell.',
    );
  story.world.emit(IncidentOccurred, { incident: 'exorcism-failed' });
}

function coolBell(story: ZorkStory): RuleResult {
  story.stopTimer('bell-cooling');
  story.remove('hot-bell');
  story.move('bell', 'entrance-to-hades');
  return story.here === 'entrance-to-hades' && 'The bell ticks, fades to brass, and can be picked up again.';
}

function touchHotBell(story: ZorkStory, { target }: ZorkAction): string {
  if (!target || !story.is(target, 'burnable')) return 'It is much too hot. Give it time, or water.';
  story.remove(target);
  return `${story.The(target)} touches the bell and is ash.`;
}

function desecrate(story: ZorkStory): true {
  return die(
    story,
    'disrespect for the dead',
    'Something that looks after the bodies objects. It adds you to the pile, near the bottom.',
  );
}

export const hades = defineClassicChapter({
  name: 'hades',
  verbs: {
    exorcise: {
      grammar: [
        'exorcise/banish/cast/drive/begone [thing]',
        'exorcise/banish/cast/drive out [?actor]',
        'exorcise/banish/cast/drive away [?actor]',
      ],
      run: (story) =>
        isPresent(story, 'ghosts')
          ? 'There is a proper form for that, involving a bell, candles and a book.'
          : 'Nothing here is possessed, except in the ordinary way.',
    },
  },
  rooms: {
    'entrance-to-hades': {
      title: 'Entrance to Hades',
      traits: ['lit'],
      scenery: ['bodies', 'hades-gate'],
      exits: { up: 'cave-south', south: INSIDE, in: INSIDE },
      description:
        'The stair ends at an iron gate, standing open to the south under an inscription. Beyond it lie a grey plain and a pile of bodies. The way back is up.',
      state: (story) =>
        areGhostsHere(story) ? 'The gateway is packed with ghosts, all making remarks about your clothes.' : '',
      details: { 'grey plain': 'It goes on, and on.', 'stair/stairs': 'Worn only in the downward direction.' },
      instead: { read: readBook },
      before: { ring: ringBell },
      eachTurn(story) {
        if (story.turnsLeft('bell-note') === 0 || !story.holds('candles') || !story.is('candles', 'on')) return;
        story.stopTimer('bell-note');
        story.startTimer('candle-flare', TURNS.toRead);
        return 'The candle flames stand up a yard high. The ghosts shrink back, and look anxiously to see whether you have brought the book.';
      },
      picture: 'gate',
      mapCell: [3, 21],
      haunted: {
        title: 'The Gate of Torment',
        description:
          'An iron gate stands open to the south, with bodies heaped beside it like coats at a party. Three things are carved on the arch, in order: a bell, lit candles, an open book. The stair goes up.',
        disturbed:
          'Through the gate to the south, everyone you ever let down has got together. Bell, then candles, then book, says the arch, as if that would cover it. You could still go up.',
        details: {
          'arch/carving':
            'Ring the bell; take up the candles and light them afresh; read the book. The carver has made it all look very quick.',
          'carved bell/candles/book': 'Cut in the gatepost, in that order, by someone who meant it as instructions.',
          coats: 'They hang about in a heap, with nobody in them to speak of.',
        },
      },
    },
    'land-of-the-dead': {
      title: 'Land of the Dead',
      traits: ['lit'],
      scenery: ['bodies'],
      exits: { north: 'entrance-to-hades', out: 'entrance-to-hades' },
      description:
        'A grey plain, where thousands of lost souls are moaning in no particular key. Earlier adventurers have been stacked in a corner. The gate is north.',
      details: {
        'lost souls/soul/plain': 'They have been told that someone will be with them shortly.',
        'gate/gateway': 'It is north, and you should use it.',
        adventurers: 'Sorted by size.',
        corner: 'It is the only one that the plain has, so it gets a lot of use.',
      },
      picture: 'waitingRoom',
      mapCell: [3, 22],
      haunted: {
        title: 'Realm of Eternal Torment',
        description:
          'There is no fire. There are benches, to the horizon, and on them the dead sit holding numbered tickets. At the front stands a high desk. The gate is behind you, to the north.',
        disturbed:
          'You are holding a ticket. You have always been holding it; the rest was something you daydreamed on the bench. If so, you may as well dream of going north.',
        details: {
          'benches/bench/tickets/ticket/dead': 'The number now being served is four.',
          desk: 'It is built so that everyone has to look up. A card on it reads: THE REGISTRAR SEES PARTIES OF ONE HUNDRED SOULS OR MORE.',
          horizon: 'It is a bench, seen from a long way off.',
        },
      },
    },
  },
  things: {
    ghosts: {
      name: 'number of ghosts',
      nouns: ['ghosts', 'spirits', 'fiends', 'force', 'ghost'],
      adjectives: ['invisible', 'evil'],
      start: 'entrance-to-hades',
      traits: ['actor', 'unlisted'],
      description: 'Dead, idle and spiteful. The temple upstairs must have had a procedure.',
      instead: {
        'attack damage': 'It goes straight through, to ironic cheers.',
        'take rub push move tell hello play kick kiss': JEER,
      },
      asTarget: { 'give throw': JEER },
    },
    'hades-gate': {
      name: 'iron gate',
      nouns: ['gate', 'gates', 'gateway', 'inscription'],
      text: 'The inscription says "NO READMISSION."',
      instead: {
        'go-through': (story) => story.redirect({ verb: 'go', direction: 'in' }),
        'open close': 'It has always been open. That is rather the point of it.',
      },
    },
    bodies: {
      name: 'pile of bodies',
      nouns: ['bodies', 'body', 'remains', 'pile'],
      adjectives: ['mangled'],
      traits: ['unlisted', 'no-implicit-take'],
      description: 'Adventurers, mostly. Somebody keeps the pile very tidy, and would resent interference.',
      instead: { take: 'They are spoken for.', 'damage burn': desecrate },
    },
    'hot-bell': {
      name: 'red hot brass bell',
      adjectives: ['small'],
      traits: ['no-implicit-take'],
      listing: 'The bell lies on the ground, red hot.',
      description: 'You can feel it on your face from here.',
      instead: { 'take ring rub': touchHotBell },
      asTarget: {
        'pour-on'(story, { object }) {
          if (object !== 'water') return false;
          story.remove('water');
          story.say('The water leaves as a shriek of steam.');
          return coolBell(story);
        },
      },
    },
    skull: {
      name: 'crystal skull',
      nouns: ['skull', 'head', 'treasure'],
      start: 'land-of-the-dead',
      traits: ['takeable', 'treasure'],
      initial: 'A crystal skull sits on the ground, enjoying the joke.',
      description: 'Cut from a single crystal, with perfect teeth.',
    },
  },
  timers: { 'bell-note': lapse, 'candle-flare': lapse, 'bell-cooling': coolBell },
  rules: [
    on(Died, (world) => {
      for (const timer of ['bell-note', 'candle-flare']) storyOf(world).stopTimer(timer);
    }),
  ],
  puzzles: {
    exorcism: {
      rooms: ['entrance-to-hades', 'cave-south'],
      ready: (story) => story.visited('temple'),
      solved: (story) => !areGhostsHere(story),
      hints: [
        'The ghosts below the temple can be exorcised. The temple has three things for it, and its prayer gives the order.',
        'You will drop the candles when you ring the bell, so bring the matches from {dam-lobby}.',
        'In {entrance-to-hades}: RING BELL, TAKE CANDLES, LIGHT MATCH, LIGHT CANDLES WITH MATCH, READ BOOK.',
      ],
    },
  },
});
