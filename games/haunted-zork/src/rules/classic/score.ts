import { defineResource, on } from '@gloam/core';
import { Acted, Arrived, Scored, storyOf } from '@gloam/fiction';
import type { RoomId, ThingId } from '../ids.ts';
import { CaseValue, IncidentOccurred, TreasureCased, TreasureFound } from './events.ts';
import { MAX_SCORE, RANKS, ROOM_POINTS, TREASURES } from './points.ts';
import { defineClassicChapter, type ZorkReader, type ZorkStory } from './zork.ts';

/** The part of the score that the trophy case was last counted at. */
const TrophyCase = defineResource('trophy-case', { points: 0 });

/** Whether the trophy case pays for a thing. */
export function isTreasure(id: string): boolean {
  return Object.hasOwn(TREASURES, id);
}

/** Whether the thief or the skeleton would want a thing, and could get it. */
export function isStealable(story: ZorkReader, id: ThingId): boolean {
  return isValuable(story, id) && !story.is(id, 'hidden') && !story.is(id, 'thief-proof');
}

export function isValuable(story: ZorkReader, id: ThingId): boolean {
  return (isTreasure(id) && !story.is(id, 'ruined')) || story.is(id, 'glowing');
}

export function getRank(score: number): string {
  return RANKS.findLast(([least]) => score >= least)?.[1] ?? RANKS[0][1];
}

/** Pays for a place or a treasure, unless it has been paid for. Tells whether it paid. */
export function awardOnce(story: ZorkStory, id: RoomId | ThingId, points: number): boolean {
  if (story.is(id, 'paid')) return false;
  story.set(id, 'paid');
  story.award(points);
  return true;
}

export function awardTreasurePoints(story: ZorkStory, treasure: ThingId): void {
  const points = TREASURES[treasure]?.take;
  if (points && awardOnce(story, treasure, points)) story.world.emit(TreasureFound, { treasure });
}

/** Brings the score into line with what lies directly in the trophy case. */
export function recountCase(story: ZorkStory): void {
  const { world } = story;
  let points = 0;
  for (const treasure of story.contents('trophy-case')) {
    if (!isTreasure(treasure) || story.is(treasure, 'ruined')) continue;
    points += world.modified(CaseValue, TREASURES[treasure]!.case, { treasure });
    if (story.is(treasure, 'cased')) continue;
    story.set(treasure, 'cased');
    world.emit(TreasureCased, { treasure });
  }
  const change = points - world.peek(TrophyCase).points;
  if (change === 0) return;
  world.get(TrophyCase).points = points;
  story.award(change);
}

function openBarrow(story: ZorkStory): void {
  story.set('stone-barrow', 'revealed');
  story.set('ancient-map', 'hidden', false);
  story.say(
    'Somebody very close to your ear, and not otherwise present, murmurs: "That is the lot. There is one thing more in the case, and you did not put it there."',
  );
  story.world.emit(IncidentOccurred, { incident: 'barrow-opened' });
}

export const scoring = defineClassicChapter({
  name: 'scoring',
  resources: [TrophyCase],
  verbs: {
    score: {
      run: ({ score, world: { turn } }) =>
        `${score} of ${MAX_SCORE} points, in ${turn} ${turn === 1 ? 'turn' : 'turns'}. Your rank: ${getRank(score)}.`,
    },
  },
  after: { 'take put': (story, { object }) => awardTreasurePoints(story, object!) },
  rules: [
    on(Arrived, (world, { room }) => {
      const points = ROOM_POINTS[room as RoomId];
      if (points) awardOnce(storyOf(world), room as RoomId, points);
    }),
    on(Acted, (world, { verb, target, implicit }) => {
      if (implicit || (verb !== 'take' && !(verb === 'put' && target === 'trophy-case'))) return;
      const story: ZorkStory = storyOf(world);
      if (story.here === 'living-room') recountCase(story);
    }),
    on(Scored, (world, { score }) => {
      const story: ZorkStory = storyOf(world);
      if (score >= MAX_SCORE && !story.is('stone-barrow', 'revealed')) openBarrow(story);
    }),
  ],
});
