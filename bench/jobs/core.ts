import { compareFrames } from '../core/frame.ts';
import {
  compareEach,
  compareSmallQueries,
  compareSparseQueries,
  createBitecsMovement,
  createMiniplexMovement,
} from '../core/iteration.ts';
import { compareSerialization, compareSpawning } from '../core/lifecycle.ts';
import type { Job } from '../job.ts';

const COUNTED_BITECS = 'bitecs, counted loops';

export const jobs: Job[] = [
  { job: 'save-10k', peer: 'bitecs serializer', target: 15, prepare: async () => (await compareSerialization()).save },
  { job: 'load-10k', peer: 'bitecs deserializer', target: 5, prepare: async () => (await compareSerialization()).load },
  { job: 'ecs-each', peer: COUNTED_BITECS, target: 0.45, prepare: () => compareEach(createBitecsMovement()) },
  { job: 'ecs-each-objects', peer: 'miniplex', target: 2, prepare: () => compareEach(createMiniplexMovement()) },
  { job: 'ecs-frame', peer: COUNTED_BITECS, target: 2, prepare: () => compareFrames(10_000) },
  { job: 'ecs-frame-2k', peer: COUNTED_BITECS, target: 2, prepare: () => compareFrames(2000) },
  { job: 'ecs-frame-20k', peer: COUNTED_BITECS, target: 2, prepare: () => compareFrames(20_000) },
  { job: 'ecs-sparse', peer: COUNTED_BITECS, target: 2, prepare: compareSparseQueries },
  { job: 'ecs-small-queries', peer: 'bitecs', target: 25, prepare: compareSmallQueries },
  { job: 'ecs-spawn', peer: 'bitecs', target: 2, prepare: compareSpawning },
];
