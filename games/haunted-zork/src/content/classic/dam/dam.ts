import { die } from '../../../rules/classic/death.ts';
import { IncidentOccurred } from '../../../rules/classic/events.ts';
import { defineClassicChapter, type ZorkAction, type ZorkReader, type ZorkStory } from '../../../rules/classic/zork.ts';
import { flinch } from '../caverns/loud-room.ts';

declare module '../../../rules/ids.ts' {
  interface RoomIds extends Ids<'dam-top' | 'dam-lobby' | 'dam-base'> {}
  interface ThingIds extends Ids<'dam' | 'control-panel' | 'bolt' | 'green-bubble' | 'guidebook' | 'matchbook'> {}
}

const TURNS_TO_SETTLE = 8;

function turnBolt(story: ZorkStory, { target }: ZorkAction): string {
  if (target !== 'wrench')
    return target
      ? `${story.The(target)} cannot get a grip on it. This is a job for a wrench.`
      : 'Not with your fingers. Name a tool to turn it with.';
  if (!story.is('green-bubble', 'primed'))
    return 'The wrench fits, but something is holding the bolt locked. The green bubble stays dark.';
  const opening = !story.is('dam', 'sluicing');
  story.set('dam', 'sluicing', opening);
  story.stopTimer(opening ? 'refill' : 'drain');
  story.startTimer(opening ? 'drain' : 'refill', TURNS_TO_SETTLE);
  return opening
    ? 'The bolt turns. Under your feet the gates grind open, and the reservoir begins to leave.'
    : 'The bolt turns back. The gates grind shut, and the water starts to pile up behind them.';
}

/** Drains or fills the reservoir, and tells whether that changed anything. */
function setDrained(story: ZorkStory, drained: boolean): boolean {
  if (story.is('reservoir', 'drained') === drained) return false;
  story.set('reservoir', 'drained', drained);
  story.set('reservoir', 'water', !drained);
  if (story.placeOf('trunk') === 'reservoir') story.set('trunk', 'hidden', !drained);
  story.world.emit(IncidentOccurred, { incident: drained ? 'reservoir-drained' : 'reservoir-filled' });
  return true;
}

function isOnShore({ here }: ZorkReader): boolean {
  return here === 'reservoir-south' || here === 'reservoir-north' || here === 'dam-top';
}

export const dam = defineClassicChapter({
  name: 'dam',
  rooms: {
    'dam-top': {
      title: 'Dam',
      traits: ['lit'],
      scenery: ['open-water'],
      exits: { north: 'dam-lobby', east: 'dam-base', west: 'reservoir-south', south: 'deep-canyon', down: 'dam-base' },
      description:
        'You are on top of Flood Control Dam #3, which people once came miles to be underwhelmed by. Paths go north, south and west, and steps lead down to the east. A control panel offers one large bolt and a green bubble.',
      state: (story) =>
        `${story.is('green-bubble', 'primed') ? 'The bubble is glowing. ' : ''}The sluice gates are ${story.is('dam', 'sluicing') ? 'open' : 'shut'}, and the reservoir is ${story.is('reservoir', 'drained') ? 'down to the mud' : 'high'}.`,
      details: { steps: 'They go down to the foot of the dam.', 'reservoir/lake/mud': 'The shore is west of here.' },
      picture: 'dam',
      mapCell: [4, 14],
      haunted: {
        title: 'The Tourniquet',
        description:
          'Flood Control Dam #3 was built to stop the bleeding. A control panel bears a great bolt, made for a wrench, and a small green bubble. Ways lead north, south and west, and steps go down to the east.',
        disturbed:
          'The dam is all that holds it in, and the limb beyond has gone quite black. Loosen the bolt on the panel, when the green bubble lets you. North, south, west, or east and down.',
        details: {
          'tourniquet/limb': 'Somebody ought to have written down the time it was put on.',
          wrench: 'The engineers kept theirs to the north, beyond the lobby.',
        },
      },
    },
    'dam-lobby': {
      title: 'Dam Lobby',
      traits: ['lit'],
      exits: { north: 'maintenance-room', east: 'maintenance-room', south: 'dam-top' },
      description:
        'Visitors waited here for the tour, and the benches have not got over it. Two doorways marked STAFF ONLY lead north and east. The dam is south.',
      details: {
        tour: 'The last party set off some time ago, and has not been counted back.',
        'benches/bench': 'Designed to keep the queue moving.',
        'doorways/doorway': 'There is no staff, so it is hard to say who is allowed.',
        visitors: 'They have left dents.',
      },
      picture: 'controls',
      mapCell: [4, 13],
      haunted: {
        title: 'The Last Tour',
        description:
          'Visitors waited here for a guided tour, behind a velvet cord, and nobody came to say that it was cancelled. Doors marked PRIVATE open north and east. The dam is south.',
        disturbed:
          'The tour has begun, and you are the exhibit. On your left, says the guide, the hope. Escape by the private doors north or east, or south to the dam.',
        details: {
          'cord/velvet/visitors/doors': 'The dust behind the cord lies in a line of neat heaps.',
          exhibit: 'The card gives your dates. One of them is in pencil.',
        },
      },
    },
    'dam-base': {
      title: 'Dam Base',
      traits: ['lit'],
      scenery: ['open-water', 'river'],
      exits: { north: 'dam-top', up: 'dam-top' },
      description:
        'The dam goes up behind you like the end of the world. At its foot the Frigid River sets off between white cliffs, and a slipway offers to launch anything that floats. Steps climb north.',
      details: {
        slipway: 'Put a boat down, get in, and LAUNCH.',
        'white cliffs/cliff': 'They escort the river out of sight.',
        'dam/steps': 'From here it is mostly up.',
      },
      picture: 'dam',
      mapCell: [5, 14],
      haunted: {
        title: 'The Spillway',
        description:
          'The Blood River begins here, at the foot of the dam, and sets off between white cliffs. With a boat, and nothing sharp about you, you could LAUNCH. Steps climb north.',
        disturbed:
          'The dam leans over you, sweating, with its cheeks full. The river would take a boat off your hands, and anything sharp would take the boat. The steps go north and up.',
        details: { 'cliffs/spillway': 'They are pink for the first six feet.' },
      },
    },
  },
  things: {
    dam: {
      name: 'dam',
      nouns: ['dam', 'gate', 'gates', 'fcd#3'],
      adjectives: ['sluice'],
      start: 'dam-top',
      traits: ['unlisted', 'no-implicit-take'],
      description: 'A million tons of concrete, holding back a pond.',
      instead: {
        'open close': 'The gates do not work by hand. See the control panel.',
        plug: 'It is not that kind of dam, and you are not that kind of boy.',
      },
    },
    'control-panel': {
      name: 'control panel',
      start: 'dam-top',
      traits: ['unlisted'],
      description: 'One bolt, one bubble, no instructions.',
    },
    bolt: {
      name: 'bolt',
      nouns: ['bolt', 'nut'],
      adjectives: ['metal', 'large'],
      start: 'dam-top',
      traits: ['turnable', 'unlisted', 'no-implicit-take'],
      description: 'A hexagonal bolt as big as a bun, evidently the tap for the whole reservoir.',
      instead: {
        turn: turnBolt,
        take: 'It is part of the dam.',
        'open push move': 'Bolts are for turning.',
        lubricate: 'It is not stiff. It is either locked or it is not.',
      },
    },
    'green-bubble': {
      name: 'green bubble',
      adjectives: ['small', 'plastic'],
      start: 'dam-top',
      traits: ['unlisted', 'no-implicit-take'],
      description: (story) =>
        story.is('green-bubble', 'primed')
          ? 'It glows green: the bolt is free to turn.'
          : 'An indicator of some kind, unlit. The switch must be somewhere else.',
      instead: { take: 'It is part of the dam.', 'push rub turn': 'It only reports. The deciding is done elsewhere.' },
    },
    guidebook: {
      name: 'tour guidebook',
      nouns: ['guide', 'book', 'books', 'guidebooks', 'guidebook'],
      adjectives: ['guide'],
      start: 'dam-lobby',
      traits: ['takeable', 'readable', 'burnable'],
      initial: 'A tour guidebook has been left on a bench.',
      text: 'WELCOME TO FLOOD CONTROL DAM #3\n\nBuilt at ruinous expense to control a flood that has yet to be scheduled, the dam is operated by a single bolt. For safety, the bolt stays locked until our engineers press the yellow button. Visitors are asked not to press the blue one. Visitors who have pressed the blue one are asked to leave promptly.',
    },
    matchbook: {
      name: 'matchbook',
      nouns: ['match', 'matches', 'matchbook'],
      adjectives: ['match'],
      start: 'dam-lobby',
      traits: ['takeable', 'readable'],
      size: 2,
      initial: 'Somebody has dropped a souvenir matchbook.',
      text: 'I SAW DAM #3 AND ALL I GOT WAS FIVE MATCHES. Ideal for birthdays, power cuts and religious emergencies.',
    },
  },
  timers: {
    drain(story) {
      if (!setDrained(story, true)) return;
      if (story.here === 'reservoir') return 'The last of the water slides away and sets the boat down in the mud.';
      return !isOnShore(story) || 'With a long, rude gurgle, the reservoir finishes emptying.';
    },
    refill(story) {
      if (!setDrained(story, false)) return;
      if (story.here === 'loud-room') return flinch(story);
      if (story.here !== 'reservoir')
        return !isOnShore(story) || 'The reservoir is full again, and looks as if it had never been away.';
      return story.vehicle
        ? 'The water comes back and picks up the boat.'
        : die(story, 'drowning', 'The reservoir returns to its place, which you are standing in.');
    },
  },
  puzzles: {
    dam: {
      rooms: ['dam-top', 'dam-lobby', 'maintenance-room', 'reservoir-south', 'reservoir-north'],
      ready: (story) => story.visited('east-west-passage'),
      solved: (story) => story.is('reservoir', 'drained'),
      hints: [
        'There is something under the reservoir, and the dam can let the water out.',
        'The bolt needs a tool, and has to be unlocked first. Both are seen to in {maintenance-room}; the guidebook says how.',
        'In {maintenance-room}: PUSH YELLOW BUTTON, TAKE WRENCH. In {dam-top}: TURN BOLT WITH WRENCH, then WAIT until the reservoir is empty, and you can walk across it.',
      ],
    },
  },
});
