import { fillBark } from '@gloam/ai';
import { defineIntervalSystem, definePlugin, on, type World, type WorldReader } from '@gloam/core';
import { Echo } from '@gloam/haunt';
import { cellOf, EnteredCell, Position, toTrail } from '@gloam/maze';
import { LANDMARKS } from '../../content/landmarks.ts';
import { CONSEQUENCES } from '../../content/memories.ts';
import { STORY } from '../../content/tuning.ts';
import { SECOND } from '../../content/units.ts';
import { ANNOUNCEMENTS, HINTS, OMENS, WELCOMES } from '../../content/voices.ts';
import { type GridPoint, getDirectionName, offset } from '../coordinates.ts';
import { glimpseDouble } from '../entities/double.ts';
import { spawnResidual } from '../entities/ghosts.ts';
import { wakeStalker } from '../entities/stalker.ts';
import { Arrived } from '../events.ts';
import { landmarkAt, siteOf } from '../field/sites.ts';
import { nearestWeirdThing, playerAt } from '../figures.ts';
import { Director, Inheritance, Player, Progress } from '../state.ts';
import { UPDATE_INTERVAL } from '../update-interval.ts';
import { hasConsequence } from './consequences.ts';
import { callbackFor, Options, subjectNumber, TRAIL_LIMIT } from './log.ts';
import { whispersOf } from './memories.ts';
import { sceneAt } from './scenes.ts';
import { emitSound, isQuiet, narrate, nextLine, pickText, resetSilenceTimer, say } from './speech.ts';

const FIRST_ANNOUNCEMENT = 20 * SECOND;

const hearsWhispers = (world: WorldReader): boolean => world.peek(Progress).weirdThings.length >= STORY.whispersAt;

function pickNearbyPosition(world: World): GridPoint {
  const random = world.random('director');
  return offset(playerAt(world), { x: random.between(-6, 6), z: random.between(-6, 6) });
}

function playOmen(world: World): boolean {
  const { cue, caption, text } = nextLine(world, 'omens', OMENS);
  emitSound(world, cue, caption, pickNearbyPosition(world));
  say(world, 'narrator', text);
  return true;
}

function whisperEcho(world: World): boolean {
  const { log } = world.peek(Options);
  const echoed = new Set(world.query(Echo).map((entity) => world.peek(entity, Echo).run));
  // Older runs were whispered about when they were the newest.
  const whispers = echoed.size > 0 ? whispersOf(log[Math.max(...echoed)]!) : [];
  const unsaid = whispers.length > (world.peek(Director).told.whispered ?? 0);
  if (!unsaid) return false;
  const { told } = world.get(Director);
  told.whispered = (told.whispered ?? 0) + 1;
  say(world, 'whisper', whispers[told.whispered - 1]!, pickNearbyPosition(world));
  return true;
}

function whisperHint(world: World): boolean {
  const thing = hearsWhispers(world) && nearestWeirdThing(world);
  if (!thing || world.peek(Progress).weirdThings.length >= STORY.findingsNeeded) return false;
  const position = world.peek(thing, Position);
  say(
    world,
    'whisper',
    fillBark(nextLine(world, 'hints', HINTS), { way: getDirectionName(playerAt(world), position) }),
    pickNearbyPosition(world),
  );
  return true;
}

/** What haunts the player. Each says whether it could be done just now. */
const HAUNTINGS = [
  { weight: 8, trigger: whisperEcho },
  { weight: 3, trigger: whisperHint },
  { weight: 2, trigger: (world: World): boolean => spawnResidual(world) },
  { weight: 4, trigger: (world: World): boolean => hearsWhispers(world) && glimpseDouble(world) },
];

/** Does one of the hauntings, or else an omen, which is always possible. */
function triggerHaunting(world: World, omenWeight: number): void {
  world.get(Director).hauntAt = world.tick + STORY.hauntEvery;
  let left = [...HAUNTINGS, { weight: omenWeight, trigger: playOmen }];
  for (;;) {
    const haunting = world.random('director').weighted(left, ({ weight }) => weight);
    if (haunting.trigger(world)) break;
    left = left.filter((other) => other !== haunting);
  }
  resetSilenceTimer(world);
}

function announce(world: World): void {
  const director = world.get(Director);
  const lastRun = world.peek(Options).log.at(-1);
  const turn = director.told.announcements ?? 0;
  director.told.announcements = turn + 1;
  director.announceAt = world.tick + STORY.announceEvery;
  const index = lastRun ? turn - 1 : turn;
  const variants = ANNOUNCEMENTS[index];
  if (lastRun && turn === 0) say(world, 'amundsen', `${callbackFor(lastRun)} Next, please.`);
  else if (variants)
    say(
      world,
      'amundsen',
      fillBark(pickText(world, `announcement-${index}`, variants), { subject: subjectNumber(world) }),
    );
}

/** Announces the next inherited rule, and returns whether there was one. */
function announceConsequence(world: World): boolean {
  const index = world.peek(Director).told.consequences ?? 0;
  const id = world.peek(Inheritance).consequences.filter((other) => CONSEQUENCES[other].lines.length > 0)[index];
  if (!id) return false;
  world.get(Director).told.consequences = index + 1;
  say(world, 'amundsen', pickText(world, id, CONSEQUENCES[id].lines));
  return true;
}

const updateDirector = defineIntervalSystem({
  name: 'direct',
  intervalTicks: UPDATE_INTERVAL,
  run(world) {
    const { announceAt, hauntAt, stirAt } = world.peek(Director);
    if (world.tick >= announceAt && isQuiet(world)) announce(world);
    else if (isQuiet(world) && world.tick > FIRST_ANNOUNCEMENT && announceConsequence(world)) return;
    else if (world.tick >= stirAt) triggerHaunting(world, 8);
    else if (world.tick >= hauntAt && isQuiet(world)) triggerHaunting(world, 1);
  },
});

/** The scarecrow that the last run robbed recognises the player, and wakes the Stalker. */
function raiseScarecrowAlarm(world: World): void {
  emitSound(world, 'scarecrow-alarm', 'the scarecrow screams “THIEF”', siteOf(world, 'crossroads'));
  narrate(world, 'recognised');
  wakeStalker(world);
}

function trackPlayer(world: World): void {
  const progress = world.get(Progress);
  const cell = cellOf(playerAt(world));
  progress.trail = (progress.trail + toTrail([progress.trailEnd, cell])).slice(-TRAIL_LIMIT);
  progress.trailEnd = cell;
  const landmark = landmarkAt(world, playerAt(world));
  if (!landmark || landmark === 'entrance' || progress.visited.includes(landmark)) return;
  progress.visited.push(landmark);
  resetSilenceTimer(world);
  const text = pickText(world, `arrival-${landmark}`, sceneAt(landmark).arrivals);
  world.emit(Arrived, { landmark, name: LANDMARKS[landmark].name, text });
  if (landmark === 'crossroads' && hasConsequence(world, 'alarm')) raiseScarecrowAlarm(world);
}

export const director = definePlugin({
  name: 'director',
  systems: [updateDirector],
  rules: [
    on(EnteredCell, (world, { entity }) => {
      if (entity === world.peek(Player).entity) trackPlayer(world);
    }),
  ],
  start(world) {
    Object.assign(world.get(Progress), { visited: ['entrance'], trailEnd: cellOf(playerAt(world)) });
    Object.assign(world.get(Director), { announceAt: FIRST_ANNOUNCEMENT, hauntAt: STORY.hauntEvery });
    say(world, 'jeri', pickText(world, 'welcome', WELCOMES));
  },
});
