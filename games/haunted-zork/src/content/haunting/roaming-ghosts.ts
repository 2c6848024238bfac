import { chooseIntent, type IntentOption } from '@gloam/ai';
import { on } from '@gloam/core';
import type { RuleResult } from '@gloam/fiction';
import { Defeated } from '../../rules/classic/events.ts';
import { isCursed } from '../../rules/haunting/curse/curses.ts';
import {
  defineHauntedChapter,
  getEntries,
  getHauntedStory,
  type HauntedStory,
  isInSight,
  mapValues,
} from '../../rules/haunting/haunted.ts';
import { isMoonUp } from '../../rules/haunting/moon/cycle.ts';
import { pickNextLine } from '../../rules/haunting/notices.ts';
import { isEnabled } from '../../rules/haunting/options.ts';
import { applyShock, applyShockOnce, restoreSanity } from '../../rules/haunting/sanity/sanity.ts';
import { collectSouls } from '../../rules/haunting/souls/currency.ts';
import { RELIEF, SOULS } from '../../rules/haunting/tuning.ts';
import type { RoomId } from '../../rules/ids.ts';
import { type Ghost, type GhostId, ghosts } from './ghosts.ts';

const GHOSTS = getEntries(ghosts);

const REGISTRAR_RUMOUR =
  'The ghost looks over its shoulder. "He has to answer a bell. He has written himself into that ledger, and paper burns. And he was somebody\'s little boy."';

interface Mood {
  atHaunt: boolean;
  watched: boolean;
  provoked: boolean;
}

const INTENTS: readonly IntentOption<Mood>[] = [
  { id: 'linger', weight: 3 },
  { id: 'drift', weight: 2, when: ({ atHaunt }) => !atHaunt },
  { id: 'mutter', weight: 2, when: ({ watched, provoked }) => watched && !provoked },
  { id: 'claw', weight: 3, when: ({ watched, provoked }) => watched && provoked },
];

function roam(story: HauntedStory, id: GhostId, { route, mutters }: Ghost): void {
  const { world } = story;
  const next = route[route.indexOf(story.placeOf(id) as RoomId) + 1];
  const watched = isInSight(story, id);
  if (watched) applyShockOnce(story, 'moderate', { cause: 'a ghost abroad' });
  const mood = { atHaunt: next === undefined, watched, provoked: watched && isCursed(world) };
  const intent = chooseIntent(world.random('ghosts'), INTENTS, [], mood)?.id;
  if (intent === 'mutter') story.say(pickNextLine(world, id, mutters));
  if (intent === 'claw') {
    story.say(`Smelling the curse on you, ${story.the(id)} reaches in and squeezes something.`);
    applyShock(story, 'minor', story.the(id));
  }
  if (intent !== 'drift') return;
  story.move(id, next!);
  if (watched) story.say(`The ${story.name(id)} drifts away.`);
  else if (isInSight(story, id)) story.say(`A ${story.name(id)} drifts in.`);
}

/** Sends a ghost off for good. */
export function layGhost(story: HauntedStory, id: GhostId): true {
  story.say(ghosts[id].laid);
  story.remove(id);
  story.set(id, 'laid');
  collectSouls(story.world, SOULS.ghost, story.the(id));
  return true;
}

function offerGift(story: HauntedStory, id: GhostId, gift: string | undefined): RuleResult {
  const { thing, plea, thanks } = ghosts[id].wish;
  if (gift !== thing) return `That is not it. ${plea}`;
  for (const inner of story.contents(thing)) story.move(inner, story.here);
  story.say(thanks);
  for (const removed of [thing, id]) story.remove(removed);
  story.set(id, 'laid');
  collectSouls(story.world, SOULS.appeasedGhost, story.the(id));
  restoreSanity(story.world, RELIEF.puzzle, 'a kindness');
  return true;
}

function banish(story: HauntedStory, id: GhostId, weapon?: string): RuleResult {
  const armed = weapon === 'sword' || story.held.some((held) => held === 'bell' || story.is(held, 'ward'));
  return armed
    ? layGhost(story, id)
    : 'It takes no notice. To BANISH a ghost you need a bell, cold iron or holy water in hand; or an elvish sword would cut it.';
}

function layTheRest(story: HauntedStory): void {
  const left = GHOSTS.filter(([id]) => !story.is(id, 'laid'));
  for (const [id] of left) {
    story.remove(id);
    story.set(id, 'laid');
  }
  collectSouls(story.world, left.length * SOULS.ghost, 'the ghosts of the gate');
}

/** The seven who stand out from the crowd at the gate. They are off stage while they are there. */
export const roamingGhosts = defineHauntedChapter({
  name: 'roaming-ghosts',
  things: mapValues(ghosts, ({ name, nouns, listing, description, mutters, wish }, id) => ({
    name,
    nouns: [...nouns, 'ghost'],
    traits: ['thief-proof', 'spectre'],
    listing,
    description: `${description} You might TALK to the poor thing, or BANISH it.`,
    topics: {
      hello: wish.plea,
      [wish.topic]: wish.clue,
      'registrar/clerk/ledger': REGISTRAR_RUMOUR,
      '*': `${mutters[0]} ${wish.plea}`,
    },
    asTarget: { 'give show': (story: HauntedStory, { object }: { object?: string }) => offerGift(story, id, object) },
    instead: {
      'exorcise attack': (story: HauntedStory, { target }: { target?: string }) => banish(story, id, target),
      hello: wish.plea,
      'take rub kiss move push': 'Your hand goes in up to the wrist, and comes out older.',
    },
  })) as Record<GhostId, { name: string }>,
  afterTurn(story) {
    if (!isEnabled(story.world, 'moon') || !story.placeOf('ghosts')) return;
    const abroad = isMoonUp(story.world);
    for (const [id, ghost] of GHOSTS) {
      if (abroad && !story.is(id, 'laid')) roam(story, id, ghost);
      else if (story.placeOf(id)) story.remove(id);
    }
  },
  rules: [on(Defeated, (world, { enemy }) => enemy === 'ghosts' && layTheRest(getHauntedStory(world)))],
});
