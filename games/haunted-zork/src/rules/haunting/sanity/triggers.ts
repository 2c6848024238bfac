import { modify, on } from '@gloam/core';
import { Acted, Arrived, Solved } from '@gloam/fiction';
import { Sanity, SanityChanged, SanityEmptied, SanityLoss } from '@gloam/haunt';
import { IncidentOccurred, Revived, TreasureCased } from '../../classic/events.ts';
import type { HauntedRoomId, ThingId } from '../../ids.ts';
import {
  defineHauntedChapter,
  getEntries,
  getHauntedStory,
  getPlayerEntity,
  type HauntedStory,
  isInSight,
} from '../haunted.ts';
import { carryOffTreasure } from '../lost-treasures.ts';
import { teleportPlayer } from '../mishaps.ts';
import { grantAchievement, notify, pickNextLine } from '../notices.ts';
import { isNightmare } from '../options.ts';
import { souls } from '../souls/currency.ts';
import { BANDS, MADNESS, NIGHTMARE, RELIEF } from '../tuning.ts';
import type { Band } from '../types.ts';
import { bandChanges, lapses, visions } from './delusion-messages.ts';
import { cursedTexts, disturbingThings, entities, getCursedRegion, type Horror, wonders } from './horrors.ts';
import {
  applyShock,
  applyShockOnce,
  DRAINS,
  getSanity,
  getSanityBand,
  restoreSanity,
  SanityState,
  sanity,
} from './sanity.ts';

const ENTITIES = getEntries(entities);
const QUIET_CAUSES = new Set(DRAINS.map(({ cause }) => cause));

function applyEncounterShocks(story: HauntedStory): void {
  for (const [id, horror] of ENTITIES) if (isInSight(story, id)) applyShockOnce(story, 'major', horror);
}

function applyExamineShock(story: HauntedStory, verb: string, object: ThingId): void {
  const text = verb === 'read' || verb === 'examine' ? cursedTexts[object] : undefined;
  const horror = text ?? (verb === 'examine' ? disturbingThings[object] : undefined);
  if (horror && story.isLit()) applyShockOnce(story, 'minor', horror);
}

/** Handles sanity reaching 0: the player loses souls and a held treasure, is teleported, and recovers a little sanity. */
function triggerMadness(story: HauntedStory): void {
  const { world } = story;
  notify(world, 'madness', pickNextLine(world, 'vision', visions));
  const fled = Math.min(MADNESS.souls, souls.balance(world));
  if (fled > 0) souls.spend(world, fled, 'they fled from you');
  carryOffTreasure(
    story,
    'Your other self has gone off with {thing}, and left it in {room}. You can go and win it back.',
  );
  teleportPlayer(story, lapses);
  Object.assign(world.get(getPlayerEntity(world), Sanity), {
    value: Math.max(getSanity(world), MADNESS.sanity),
    owed: 0,
  });
  world.get(SanityState).snapped = false;
  grantAchievement(world, 'there-and-back');
  story.interrupt();
}

/** Only the band that a turn ends in is told, however sanity swung on the way. */
function announceBand(story: HauntedStory): void {
  const { world } = story;
  const [from, to] = [world.peek(SanityState).told, getSanityBand(world)];
  if (from === to) return;
  const depth = (band: Band): number => BANDS.findIndex(({ id }) => id === band);
  const worse = depth(to) > depth(from);
  world.get(SanityState).told = to;
  story.say(bandChanges[to][worse ? 'worse' : 'better'], 'system');
  if (worse && to === 'broken') story.interrupt();
}

/** What costs sanity and what restores it, wherever in Classic it happens. */
export const sanityTriggers = defineHauntedChapter({
  name: 'wear-and-tear',
  mechanic: 'sanity',
  requires: [sanity.plugin],
  resources: [SanityState],
  start: (world) => world.add(getPlayerEntity(world), Sanity),
  afterTurn(story) {
    applyEncounterShocks(story);
    if (story.world.peek(SanityState).snapped) triggerMadness(story);
    announceBand(story);
  },
  rules: [
    modify(SanityLoss, (world, loss) => (isNightmare(world) ? loss * NIGHTMARE.losses : loss)),
    on(Arrived, (world, { room, from }) => {
      const region = getCursedRegion(room as HauntedRoomId);
      if (region && region !== getCursedRegion(from as HauntedRoomId)) applyShock({ world }, 'moderate', region);
      applyEncounterShocks(getHauntedStory(world));
    }),
    on(
      Acted,
      (world, { verb, object }) => object && applyExamineShock(getHauntedStory(world), verb, object as ThingId),
    ),
    on(IncidentOccurred, (world, { incident }) => {
      const wonder = (wonders as Record<string, Horror>)[incident];
      if (wonder) applyShockOnce(getHauntedStory(world), 'moderate', wonder);
      if (incident === 'mirror-broken') applyShock({ world }, 'severe', 'a broken mirror');
    }),
    on(Revived, (world, { ghost }) => !ghost && applyShock({ world }, 'major', 'having died')),
    on(Solved, (world) => restoreSanity(world, RELIEF.puzzle, 'a puzzle solved')),
    on(TreasureCased, (world) => restoreSanity(world, RELIEF.treasure, 'a treasure laid up')),
    on(SanityChanged, (world, { change, cause }) => {
      if (!QUIET_CAUSES.has(cause)) notify(world, change < 0 ? 'sanity-lost' : 'sanity-restored', cause, change);
    }),
    on(SanityEmptied, (world) => {
      world.get(SanityState).snapped = true;
    }),
  ],
});
