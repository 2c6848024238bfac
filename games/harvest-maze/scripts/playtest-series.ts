// Plays three consecutive runs of the `stranger` bot for each seed, passing on the run log. Prints what the later runs
// inherit, how much text they repeat, and what each choice changes.
import { parseArgs } from 'node:util';
import { StateChanged } from '@gloam/ai';
import { createRandom, type GameEvent } from '@gloam/core';
import { Echo, SanityChanged } from '@gloam/haunt';
import { Position } from '@gloam/maze';
import { createStrangerConfig } from '../src/bots/bot-config.ts';
import { sampleRun } from '../src/bots/run-samples.ts';
import { MINUTE } from '../src/content/units.ts';
import { playtest } from '../src/playtest.ts';
import { Chose, type Cue, Heard, Shifted } from '../src/rules/events.ts';
import { metresFromPlayer } from '../src/rules/figures.ts';
import { game, type HarvestRun } from '../src/rules/game.ts';
import { playerSees } from '../src/rules/player/sight.ts';
import { recordOf, runLog } from '../src/rules/story/log.ts';
import { openScene } from '../src/rules/story/scenes.ts';

const RUNS_PER_SERIES = 3;
/** Added to a seed for each later run of its series, so that no two runs share a field. */
const SEED_STRIDE = 100_000;
/** The newest effigy counts as met when it is in view within this many metres. */
const MEETING_METRES = 6;
/** A shorter span is left out of the rates, which it would make noisy. */
const MIN_RATE_MINUTES = 0.5;

type Measures = Record<string, number>;

/** One row of input to a table: the name of its group, and its measures. NaN is a missing value. */
type Sample = readonly [group: string, measures: Measures];

interface TimedEvent {
  tick: number;
  event: GameEvent;
}

const splitSentences = (text: string): string[] => text.replace(/\d+/g, '0').split(/(?<=[.!?…]”?)\s+/);
const countWords = (sentences: readonly string[]): number => sentences.join(' ').split(/\s+/).length;
const computeMean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

function isNewestEffigyInView({ world }: HarvestRun): boolean {
  const effigy = world.query(Echo).find((entity) => world.peek(entity, Echo).kind === 'effigy');
  return (
    !!effigy && metresFromPlayer(world, effigy) <= MEETING_METRES && playerSees(world, world.peek(effigy, Position))
  );
}

/** Plays `run` to its end, and collects its events and every sentence that it shows. */
function playRun(run: HarvestRun) {
  const bot = playtest.bots.stranger!({ random: createRandom(run.seed, 'bot'), seed: run.seed, realTime: true });
  const [storyTexts, captions]: [string[], string[]] = [[], []];
  const events: TimedEvent[] = run.openingEvents.map((event) => ({ tick: 0, event }));
  let hasMetEffigy = false;
  for (let moveCount = 0; moveCount < playtest.maxMoves && !run.outcome; moveCount++) {
    for (const action of [bot(run)].flat()) {
      if (run.outcome) break;
      const scene = typeof action !== 'number' && action.type === 'choose' && openScene(run.world);
      if (scene) storyTexts.push(scene.text, ...scene.choices.flatMap(({ label, hint }) => [label, hint]));
      for (const event of typeof action === 'number' ? run.step(action) : run.send(action))
        events.push({ tick: run.tick, event });
    }
    hasMetEffigy ||= isNewestEffigyInView(run);
    sampleRun(run);
  }
  for (const { event } of events)
    if ('text' in event) (Heard.is(event) || Shifted.is(event) ? captions : storyTexts).push(String(event.text));
  const story = [...storyTexts, ...(run.view().ending?.lines ?? [])].flatMap(splitSentences);
  return { story, all: [...story, ...captions], hasMetEffigy, events };
}

/** Measures the part of `run` after `startTick`. Rates are per ten minutes. */
function measureAfter(run: HarvestRun, allEvents: readonly TimedEvent[], startTick: number): Measures {
  const minutes = (run.tick - startTick) / MINUTE;
  const events = allEvents.filter(({ tick }) => tick > startTick).map(({ event }) => event);
  const toRate = (count: number): number => (minutes >= MIN_RATE_MINUTES ? (10 * count) / minutes : NaN);
  const getCueRate = (...cues: Cue[]): number =>
    toRate(events.filter(Heard.is).filter(({ cue }) => cues.includes(cue)).length);
  const getLossRate = (pattern: RegExp): number =>
    toRate(
      events.filter(SanityChanged.is).reduce((sum, { cause, change }) => sum - (pattern.test(cause) ? change : 0), 0),
    );
  return {
    'gate %': 100 * Number(playtest.won(run)),
    'minutes to gate': playtest.won(run) ? minutes : NaN,
    encounters: toRate(
      events.filter(StateChanged.is).filter(({ from, to }) => from === 'shadow' && to !== 'retreat').length,
    ),
    'Eye sightings': getCueRate('eye-opens'),
    'noises, grips': getCueRate('crows-flushed', 'husks-crack', 'hands-grip'),
    'sanity to Watcher': getLossRate(/^watcher/),
    'to hiding, Choir': getLossRate(/^(hiding|choir)/),
  };
}

async function playSeries(seed: number, runSamples: Sample[], choiceSamples: Sample[]): Promise<void> {
  const seenSentences = new Set<string>();
  let logText = '';
  for (let index = 0; index < RUNS_PER_SERIES; index++) {
    const options = { log: runLog.read(logText).runs };
    const run = await game.start({ seed: seed + index * SEED_STRIDE, options, checked: false });
    const { story, all, hasMetEffigy, events } = playRun(run);
    const getRepeatPercentage = (sentences: string[]): number =>
      (100 * countWords(sentences.filter((sentence) => seenSentences.has(sentence)))) / countWords(sentences);
    const wholeRun = measureAfter(run, events, 0);
    runSamples.push([
      `run ${index + 1}`,
      {
        'gate %': wholeRun['gate %']!,
        'minutes to gate': wholeRun['minutes to gate']!,
        'walking, no hunter %': (100 * sampleRun(run).uneventfulTicks) / run.tick,
        'effigy met %': 100 * Number(hasMetEffigy),
        'inherited rules': run.view().consequences.length,
        'repeated words %': getRepeatPercentage(story),
        'with captions %': getRepeatPercentage(all),
      },
    ]);
    const { prefersShortcuts } = createStrangerConfig(createRandom(run.seed, 'bot'));
    choiceSamples.push([`way: ${prefersShortcuts ? 'dark' : 'lit'}`, wholeRun]);
    for (const { tick, event } of events)
      if (Chose.is(event) && event.landmark !== 'gate')
        choiceSamples.push([`${event.landmark}: ${event.choice}`, measureAfter(run, events, tick)]);
    for (const sentence of all) seenSentences.add(sentence);
    logText = runLog.add(logText, recordOf(run.world));
  }
}

/** Formats the mean of `values` and the half-width of its 95% interval. */
function formatMean(values: readonly number[]): string {
  const mean = computeMean(values);
  const variance = computeMean(values.map((value) => (value - mean) ** 2));
  return `${mean.toFixed(1)} ±${(1.96 * Math.sqrt(variance / (values.length - 1))).toFixed(1)}`;
}

function printMeans(samples: readonly Sample[]): void {
  const groups = [...Map.groupBy(samples, ([group]) => group)].sort(([a], [b]) => a.localeCompare(b, 'en'));
  const rows = groups.map(([group, members]) => {
    const getValues = (key: string): number[] => members.map(([, measures]) => measures[key]!).filter(Number.isFinite);
    const means = Object.keys(members[0]![1]).map((key) => [key, formatMean(getValues(key))]);
    return [group, { runs: members.length, ...Object.fromEntries(means) }];
  });
  console.table(Object.fromEntries(rows));
}

const { values } = parseArgs({
  options: { seeds: { type: 'string', default: '200' }, 'first-seed': { type: 'string', default: '1' } },
});
const [seedCount, firstSeed] = [Number(values.seeds), Number(values['first-seed'])];
if (!(Number.isInteger(seedCount) && seedCount > 0 && Number.isInteger(firstSeed)))
  throw new RangeError(`Expected integers for --seeds (>= 1) and --first-seed, received ${JSON.stringify(values)}.`);

const [runSamples, choiceSamples]: [Sample[], Sample[]] = [[], []];
for (let seed = firstSeed; seed < firstSeed + seedCount; seed++) await playSeries(seed, runSamples, choiceSamples);
printMeans(runSamples);
console.log('After each choice, which the bot makes at random. Counts and sanity are per ten minutes.');
printMeans(choiceSamples);
