import { createRandom, RecordingError, SaveError } from '@gloam/core';
import { expect, test } from 'vitest';
// A random mutation never passes the checksum, so half of the cases recompute it with the real writer.
import { ContainerWriter, encodeText } from '../src/save/container.ts';
import { createPlayedRun, crypt, playMoves } from './helpers.ts';

const RUN_COUNT = Number(process.env.FUZZ_RUNS ?? 1500);
const EDGE_VALUES = [
  null,
  true,
  -1,
  0,
  1,
  2,
  1.5,
  2 ** 20,
  2 ** 31,
  1e300,
  '',
  'bat',
  '__proto__',
  [],
  [[]],
  {},
  { int32: 1 },
];
const run = await createPlayedRun();

function mutateText(text, random) {
  const index = random.int(0, text.length);
  const insert = random.pick(['', 'A', '/', '=', '"', '}', '\0', 'é', '9', text.slice(0, 40)]);
  return text.slice(0, index) + insert + text.slice(index + random.pick([0, 1, 4, 64, text.length]));
}

function mutateJson(value, random) {
  if (typeof value !== 'object' || value === null || Object.keys(value).length === 0 || random.chance(0.1)) {
    return random.pick(EDGE_VALUES);
  }
  const copy = Array.isArray(value) ? [...value] : { ...value };
  const key = random.pick(Object.keys(value));
  if (random.chance(0.1)) delete copy[key];
  else copy[key] = mutateJson(copy[key], random);
  return copy;
}

function mutateWithChecksum(save, random) {
  const bytes = Uint8Array.from(Buffer.from(save.slice('gloam-save/1/'.length), 'base64'));
  const [total, jsonBytes] = new Uint32Array(bytes.buffer, 0, 2);
  const jsonStart = total - Math.ceil(jsonBytes / 16) * 16;
  const words = new Int32Array(bytes.buffer, 16, (jsonStart - 16) / 4);
  let metadata = JSON.parse(new TextDecoder().decode(bytes.subarray(jsonStart, jsonStart + jsonBytes)));
  if (random.chance(0.5)) metadata = mutateJson(metadata, random);
  else words[random.int(0, words.length - 1)] = random.pick([-1, 0, 1, 2, 3, 2 ** 20, 2 ** 31 - 1]);
  const writer = new ContainerWriter();
  writer.pack(new Float64Array(words));
  return encodeText(writer.finish(JSON.stringify(metadata)));
}

test('a mutated save loads whole or is refused by name', { timeout: 600_000 }, async () => {
  const [random, save] = [createRandom(1), run.save()];
  const codes = new Set();
  for (let count = 0; count < RUN_COUNT; count++) {
    const hasValidChecksum = count % 2 === 0;
    const result = await crypt
      .load((hasValidChecksum ? mutateWithChecksum : mutateText)(save, random))
      .catch((thrown) => thrown);
    codes.add(result.code ?? 'loaded');
    if (result instanceof Error) expect(result).toBeInstanceOf(SaveError);
    else expect((await crypt.load(result.save())).hash()).toBe(hasValidChecksum ? result.hash() : run.hash());
  }
  expect([...codes]).toEqual(expect.arrayContaining(['loaded', 'damaged', 'truncated', 'needs-migration']));
});

test('a mutated recording replays to its hash or is refused by name', { timeout: 600_000 }, async () => {
  const random = createRandom(2);
  const resumed = await crypt.load(run.save());
  playMoves(resumed, [[3, 2]]);
  for (let count = 0; count < RUN_COUNT; count++) {
    const recording = random.pick([run, resumed]).recording();
    const text =
      count % 2 ? mutateText(JSON.stringify(recording), random) : JSON.stringify(mutateJson(recording, random));
    // A recording that claims hours of play is valid, but slow to replay.
    if (/"tick":\d{4,7}\b/.test(text)) continue;
    const result = await crypt.replay(text).catch((thrown) => thrown);
    if (result instanceof Error) expect(result).toBeInstanceOf(RecordingError);
    else if (JSON.parse(text).hash) expect(result.hash()).toBe(recording.hash);
  }
});
