import type { Entity, World } from '@gloam/core';
import { Echo } from '@gloam/haunt';
import { revealFog } from '@gloam/maze';
import { FILES } from '../../content/files.ts';
import { ITEMS } from '../../content/items.ts';
import { type Lore, NOTES } from '../../content/notes.ts';
import { EFFECTS, SANITY, STORY } from '../../content/tuning.ts';
import { RIPE_LINES } from '../../content/voices.ts';
import { WEIRD_THINGS } from '../../content/weird-things.ts';
import { toCells } from '../coordinates.ts';
import { claimRacePrize } from '../entities/race.ts';
import { alertStalker, wakeStalker } from '../entities/stalker.ts';
import { Found, Read, Took } from '../events.ts';
import { shiftCorn } from '../field/shifts.ts';
import { nextLandmark, regionAt } from '../field/sites.ts';
import { figuresOfKind, playerAt } from '../figures.ts';
import { Director, Field, Figure, Progress } from '../state.ts';
import { describeRecord, Options } from '../story/log.ts';
import { noteOf } from '../story/memories.ts';
import { giveTip, narrate, pickText, resetSilenceTimer, say } from '../story/speech.ts';
import type { Archetype, ItemId, Paper } from '../types.ts';
import { replaceBattery } from './body.ts';
import { chartWay, markWeirdThings } from './chart.ts';
import { loseSanity } from './sanity.ts';

export function give(world: World, item: ItemId): void {
  world.get(Progress).inventory.push(item);
  world.emit(Took, { item, text: `${ITEMS[item].name}. ${ITEMS[item].use}` });
  if (item === 'map-fragment') chartWay(world, playerAt(world), nextLandmark(world));
  if (item === 'battery') replaceBattery(world);
}

function read(world: World, paper: Paper): void {
  world.get(Progress).journal.push(paper);
  resetSilenceTimer(world);
  world.emit(Read, paper);
  if (paper.style === 'file') give(world, 'research-file');
}

const paperOf = ({ id, title, text }: Lore, style: Paper['style']): Paper => ({ id, title, text, style });

/** Hands over a file that is neither read nor lying in the field. */
export function giveSpareFile(world: World): void {
  const used = [
    ...world.peek(Progress).journal.map((paper) => paper.id),
    ...figuresOfKind(world, 'note').map((note) => world.peek(note, Figure).label),
  ];
  const logged = world.peek(Options).log.flatMap(({ details }) => details.papers);
  const spares = FILES.filter(({ id }) => !used.includes(id));
  read(world, paperOf(spares.find(({ id }) => !logged.includes(id)) ?? spares[0]!, 'file'));
}

export function takeNote(world: World, note: Entity): void {
  const { variant, label } = world.peek(note, Figure);
  const echo = world.maybe(note, Echo);
  if (echo) read(world, noteOf(world.peek(Options).log[echo.run]!));
  else
    read(world, paperOf([...NOTES, ...FILES].find((lore) => lore.id === label)!, variant === 'file' ? 'file' : 'note'));
}

export function takeRelic(world: World, relic: Entity): void {
  const { subject } = describeRecord(world.peek(Options).log[world.peek(relic, Echo).run]!);
  narrate(world, 'relic', { values: { name: world.peek(relic, Figure).label, subject } });
  give(world, 'battery');
  loseSanity(world, SANITY.relic, 'relic');
}

export function takeToy(world: World): void {
  give(world, 'toy');
  giveTip(world, 'toy');
}

const POWERS: Record<Archetype, (world: World) => void> = {
  doll(world) {
    world.get(Director).flickerUntil = world.tick + EFFECTS.flicker;
  },
  'music-box': (world) => shiftCorn(world, EFFECTS.danceWalls),
  mirror(world) {
    const { x, y } = playerAt(world);
    world.get(Director).clarityUntil = world.tick + EFFECTS.clarity;
    revealFog(world, { x, y, radius: toCells(EFFECTS.clarityRange) }, EFFECTS.clarity);
    markWeirdThings(world, EFFECTS.clarityRange * 2);
  },
  symbols(world) {
    world.get(Director).distortionUntil = world.tick + EFFECTS.distortion;
    world.get(Field).distorted.push(regionAt(world, playerAt(world)));
  },
  'pocket-watch'(world) {
    alertStalker(world);
    wakeStalker(world);
  },
};

export function takeWeirdThing(world: World, entity: Entity): void {
  const { label } = world.peek(entity, Figure);
  const { id, archetype, name, texts } = WEIRD_THINGS.find((thing) => thing.id === label)!;
  const findings = world.get(Progress).weirdThings.push(id);
  resetSilenceTimer(world);
  world.emit(Found, { archetype, name, findings, text: pickText(world, id, texts) });
  const isRaceWon = claimRacePrize(world, entity);
  POWERS[archetype](world);
  if (findings === STORY.whispersAt) narrate(world, 'whispers');
  if (findings === STORY.findingsNeeded) {
    narrate(world, 'followed');
    say(world, 'amundsen', pickText(world, 'ripe', RIPE_LINES));
    wakeStalker(world);
  }
  if (isRaceWon) give(world, 'toy');
  else loseSanity(world, SANITY.weirdThing, 'weird-thing');
}
