import type { World, WorldReader } from '@gloam/core';
import type { ThingDefinition } from '@gloam/fiction';
import { chooseEchoes, Echo, type RecordOf } from '@gloam/haunt';
import type { HauntedRoomId, HauntedThingId } from '../ids.ts';
import { deathLog } from './death-log.ts';
import { defineHauntedChapter, getHauntedStory, type HauntedReader, isInSight } from './haunted.ts';
import { Options } from './options.ts';
import { applyShockOnce } from './sanity/sanity.ts';
import { formatTurnCount } from './status-lines.ts';

declare module '../ids.ts' {
  interface HauntedThingIds extends Ids<(typeof ECHOES)[number]> {}
}

const ECHOES = ['echo-1', 'echo-2', 'echo-3'] as const;

type Death = RecordOf<typeof deathLog>;

const getDeathLog = (world: WorldReader): readonly Death[] => world.peek(Options).log;

function getDeathRecord(story: HauntedReader, id: HauntedThingId): Death {
  return getDeathLog(story.world)[story.world.peek(story.entity(id), Echo).run]!;
}

function testimony(story: HauntedReader, id: HauntedThingId): string {
  const { cause, duration } = getDeathRecord(story, id);
  return `"I lasted ${formatTurnCount(duration)}," it says, in your voice. "It was ${cause}, just here. You had that same look on your face."`;
}

function createEchoThing(id: HauntedThingId): ThingDefinition<HauntedRoomId, HauntedThingId> {
  return {
    name: 'familiar ghost',
    nouns: ['ghost'],
    traits: ['thief-proof'],
    listing: (story) => `A ghost with your face lingers here, muttering about ${getDeathRecord(story, id).cause}.`,
    description: (story) => `It is you, from another attempt. ${testimony(story, id)}`,
    before: {
      'tell hello listen': (story) => testimony(story, id),
      'attack exorcise take rub kiss': '"Do not be so hard on yourself," it says.',
    },
  };
}

/** Stands a ghost where each of a few earlier runs died, one to a room. */
function spawnEchoes(world: World): void {
  const story = getHauntedStory(world);
  const log = getDeathLog(world);
  const free = new Set<string>(story.rooms);
  const runs = chooseEchoes(world.random('echoes'), log, { chance: 1, max: log.length }).filter((run) =>
    free.delete(log[run]!.place),
  );
  for (const [index, run] of runs.slice(0, ECHOES.length).entries()) {
    world.add(story.entity(ECHOES[index]!), Echo({ run, kind: 'ghost' }));
    story.move(ECHOES[index]!, log[run]!.place as HauntedRoomId);
  }
}

/** The ghosts of earlier runs' deaths. */
export const echoes = defineHauntedChapter({
  name: 'echoes-of-deaths',
  requires: [deathLog.plugin],
  things: Object.fromEntries(ECHOES.map((id) => [id, createEchoThing(id)])),
  start: spawnEchoes,
  afterTurn(story) {
    if (ECHOES.some((id) => isInSight(story, id))) applyShockOnce(story, 'moderate', { cause: 'your own ghost' });
  },
});
