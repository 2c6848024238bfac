import { Narrated, Progress, readStory, storyOf } from '@gloam/fiction';
import { Sanity } from '@gloam/haunt';
import { game, Notified } from '../../src/index.ts';
import { applyCurse } from '../../src/rules/haunting/curse/curses.ts';
import { souls } from '../../src/rules/haunting/souls/currency.ts';

export const getNarration = (events) =>
  events
    .filter(Narrated.is)
    .map(({ text }) => text)
    .join('\n');

/** Drives a run by typing, and sets situations up from outside. */
export function createDriver(run) {
  const edit = (change) => run.edit((world) => void change(storyOf(world), world));
  let sent = 0;
  function send(text) {
    // A test's time limit cannot stop a loop that waits for something that never comes.
    if (++sent > 1000) throw new Error(`Still typing "${text}" after 1,000 lines.`);
    return run.send({ type: 'say', text });
  }
  return {
    run,
    edit,
    send,
    get view() {
      return run.view();
    },
    get story() {
      return readStory(run.world);
    },
    say: (text) => getNarration(send(text)),
    /** The numbers in the notices of one kind that a line brings. */
    notices: (text, kind) =>
      send(text)
        .filter((event) => Notified.is(event) && event.kind === kind)
        .map(({ amount }) => amount),
    moveTo: (room) => edit((story) => story.move('player', room)),
    setSanity: (value) => edit((story, world) => Object.assign(world.get(story.entity('player'), Sanity), { value })),
    giveSouls: (amount) => edit((_, world) => souls.earn(world, amount, 'a test')),
    /** Lets turns pass, one command each. */
    pass(turns) {
      return getNarration(Array.from({ length: turns }, () => send('look')).flat());
    },
  };
}

/**
 * A haunted run with a lit lamp in hand, set up as asked. The moon is off, so that numbers are plain, and the thief is
 * away, unless they are wanted.
 */
export async function startScenario({
  at,
  holding = [],
  sanity,
  souls,
  cursed,
  thief,
  seed = 1,
  checked = false,
  ...options
} = {}) {
  const switches = { ...(sanity === false && { sanity }), ...(souls === false && { souls }) };
  const it = createDriver(await game.start({ seed, checked, options: { moon: false, ...options, ...switches } }));
  it.edit((story, world) => {
    for (const id of ['lamp', ...holding]) story.move(id, 'player');
    story.set('lamp', 'on');
    // Staging would otherwise solve puzzles, and restore sanity, on the first turn.
    world.get(Progress).solved = story.puzzles.filter((id) => id !== 'dome');
    if (!thief) story.remove('thief');
    if (cursed) applyCurse(world, 'A test.');
  });
  if (at) it.moveTo(at);
  if (sanity) it.setSanity(sanity);
  if (souls) it.giveSouls(souls);
  return it;
}

/** Sleeps until the moon turns, and comes back. */
export function turnMoon(it) {
  const { room } = it.view;
  it.moveTo('kitchen');
  it.say('sleep');
  it.moveTo(room);
}

/** How often something comes true, over some tries. */
export function measureFrequency(tries, attempt) {
  return Array.from({ length: tries }, (_, index) => attempt(index)).filter(Boolean).length / tries;
}

const initialStory = readStory((await game.start()).world);

/** Each room's haunted text, by room id. */
export const hauntedRooms = Object.fromEntries(
  initialStory.rooms.map((room) => [room, initialStory.getRoomDefinition(room).haunted]),
);
