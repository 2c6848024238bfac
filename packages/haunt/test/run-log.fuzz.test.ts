import { readFileSync } from 'node:fs';
import { createRandom, t } from '@gloam/core';
import { defineRunLog } from '@gloam/haunt';
import { expect, test } from 'vitest';

const RUN_COUNT = Number(process.env.FUZZ_RUNS ?? 3000);
const FRAGMENTS = ['', ...'"{}[],-09', '.5', 'e999', 'null', '"__proto__":1,', '\u0000', '\ud800'];

const fixtureText = readFileSync(new URL('fixtures/run-log-1.json', import.meta.url), 'utf8');
const runLog = defineRunLog({ game: 'crypt', details: { ghosts: t.int(0, { min: 0 }), path: t.list(t.int()) } });

test('reading a mutated log never throws, and every record returned is a valid start option', () => {
  const random = createRandom(1, 'fuzz');
  let parsedRecordCount = 0;
  for (let trial = 0; trial < RUN_COUNT; trial++) {
    const index = random.int(0, fixtureText.length);
    const { runs } = runLog.read(
      fixtureText.slice(0, index) + random.pick(FRAGMENTS) + fixtureText.slice(index + random.int(0, 3)),
    );
    for (const run of runLog.options.log.parse(runs, 'input')) new Date(run.at).toISOString();
    parsedRecordCount += runs.length;
  }
  expect(parsedRecordCount).toBeGreaterThan(RUN_COUNT / 10);
});
