import { defineCommand, t, type World, type WorldReader } from '@gloam/core';
import { LANDMARKS } from '../../content/landmarks.ts';
import { type Choice, GATE_REFUSALS, SCENES, type Scene, type SceneId } from '../../content/scenes.ts';
import { STALKER, STORY } from '../../content/tuning.ts';
import { alertStalker, dismissStalker, startSleepwalking, wakeStalker } from '../entities/stalker.ts';
import { findStalker } from '../entities/stalker-state.ts';
import { Chose, Scared } from '../events.ts';
import { nextLandmark, siteOf } from '../field/sites.ts';
import { figuresOfKind, playerAt, setState } from '../figures.ts';
import { chartWay, markWeirdThings } from '../player/chart.ts';
import { give, giveSpareFile } from '../player/pickups.ts';
import { loseSanity } from '../player/sanity.ts';
import { Figure, Progress } from '../state.ts';
import type { SceneView } from '../types.ts';
import { terminate } from './ending.ts';
import { emitSound, getVariant, narrate, pickText, resetSilenceTimer, say, selectVariant } from './speech.ts';

export const sceneAt = (id: SceneId): Scene => SCENES[id];

function raiseAlarm(world: World): void {
  wakeStalker(world);
  alertStalker(world);
}

/** What choices do at once. Others only count later, in the rules that look them up. */
const CONSEQUENCES: Readonly<Record<string, (world: World) => void>> = {
  survey(world) {
    chartWay(world, playerAt(world), 'tunnel');
    chartWay(world, siteOf(world, 'tunnel'), 'gate');
    markWeirdThings(world);
  },
  recall(world) {
    wakeStalker(world);
    dismissStalker(world, STALKER.recallTime);
  },
  'cut-cable': (world) => wakeStalker(world),
  overload: raiseAlarm,
  open(world) {
    world.emit(Scared, { source: 'false-exit', fatal: false });
    raiseAlarm(world);
  },
  'walk-through': (world) => terminate(world, 'gate'),
  'give-ticket': (world) => terminate(world, 'double'),
};

/** Why a scene cannot begin yet. Nothing that a scene needs can be lost, so coming back later always works. */
function getRefusal(world: WorldReader, id: SceneId): string | undefined {
  const { inventory, choices, weirdThings } = world.peek(Progress);
  const { needs } = sceneAt(id);
  if (needs && !inventory.includes(needs.item)) return needs.otherwise;
  if (id !== 'gate') return undefined;
  if (!choices.tunnel) return GATE_REFUSALS.power;
  const short = STORY.findingsNeeded - weirdThings.length;
  return short > 0 ? GATE_REFUSALS.findings(short) : undefined;
}

export function beginScene(world: World, id: SceneId): void {
  const refusal = getRefusal(world, id);
  if (refusal) {
    if (id === 'gate' && world.peek(Progress).choices.tunnel) markWeirdThings(world);
    say(world, 'narrator', refusal);
    return;
  }
  world.get(Progress).scene = id;
  const { noise, variants } = sceneAt(id);
  selectVariant(world, `scene-${id}`, variants.length);
  if (noise) emitSound(world, noise.cue, noise.caption);
}

function getLockReason(world: WorldReader, { files = 0 }: Choice): string | null {
  const held = world.peek(Progress).inventory.filter((item) => item === 'research-file').length;
  return held < files ? `Needs ${files} research files. You have ${held}.` : null;
}

export function openScene(world: WorldReader): SceneView | null {
  const id = world.peek(Progress).scene;
  if (!id) return null;
  const { variants, choices } = sceneAt(id);
  const { text } = getVariant(world, `scene-${id}`, variants);
  const offers = choices.map((choice) => ({
    id: choice.id,
    label: choice.label,
    hint: choice.hint,
    locked: getLockReason(world, choice),
  }));
  return { id, title: LANDMARKS[id].name, text, choices: offers };
}

/** Only the way onward is ever lit, so the lights never lead back. */
function switchLights(world: World): void {
  const onward = world.peek(Progress).choices.tunnel === 'blackout' ? null : nextLandmark(world);
  for (const lights of figuresOfKind(world, 'lights')) {
    setState(world, lights, world.peek(lights, Figure).variant === onward ? 'lit' : 'dark');
  }
}

function applyChoice(world: World, id: SceneId, choice: Choice): void {
  const { needs, gives, variants } = sceneAt(id);
  const extraItem = getVariant(world, `scene-${id}`, variants).gives;
  const progress = world.get(Progress);
  progress.scene = null;
  progress.choices[id] = choice.id;
  progress.inventory = progress.inventory.filter((item) => item !== needs?.item || item === 'shovel');
  for (const station of figuresOfKind(world, 'station'))
    if (world.peek(station, Figure).variant === id) setState(world, station, 'done');
  resetSilenceTimer(world);
  world.emit(Chose, { landmark: id, choice: choice.id, text: pickText(world, choice.id, choice.results) });
  for (const item of [gives ?? [], choice.gives ?? [], extraItem ?? []].flat()) {
    if (item === 'research-file') giveSpareFile(world);
    else give(world, item);
  }
  if (id !== 'false-exit' && id !== 'gate') switchLights(world);
  if (id === 'crossroads') {
    narrate(world, 'lights');
    const wasInField = findStalker(world) !== undefined;
    startSleepwalking(world);
    if (!wasInField && findStalker(world)) narrate(world, 'sleepwalk');
  }
  CONSEQUENCES[choice.id]?.(world);
  if (choice.sanity) loseSanity(world, choice.sanity, 'scene');
}

const NO_SCENE = 'There is nothing to decide just now.';

export const Choose = defineCommand({
  type: 'choose',
  fields: { choice: t.string('', { maxLength: 40 }) },
  offer: (world) => openScene(world)?.choices.map(({ id }) => ({ choice: id })) ?? [],
  refuse(world, { choice }) {
    const choices = openScene(world)?.choices;
    if (!choices) return NO_SCENE;
    const chosen = choices.find(({ id }) => id === choice);
    return chosen ? (chosen.locked ?? undefined) : `The choices are ${choices.map(({ id }) => id).join(', ')}.`;
  },
  run(world, { choice }) {
    const scene = world.peek(Progress).scene!;
    applyChoice(world, scene, sceneAt(scene).choices.find(({ id }) => id === choice)!);
  },
});

export const Leave = defineCommand({
  type: 'leave',
  refuse: (world) => (world.peek(Progress).scene ? undefined : NO_SCENE),
  run(world) {
    world.get(Progress).scene = null;
  },
});
