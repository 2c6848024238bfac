import { Entered, readStory, Scored } from '@gloam/fiction';
import type { Sound } from '@gloam/stage';
import type { ZorkRun } from '../game.ts';
import { Died, Notified, Struck, type ZorkView } from '../index.ts';
import { getRoomPresentation } from '../rules/rooms.ts';
import { PICTURES } from './art/illustrate.ts';
import {
  AMBIENCE,
  BLOOD_MOON,
  BLOW,
  FOOTSTEPS,
  HEARTBEAT,
  KNELL,
  LULLABY,
  NOTICE_SOUNDS,
  POINTS,
  WHISPERS,
} from './sounds.ts';
import { stage, type ZorkScene } from './stage.ts';

const FADE_SECONDS = 1.5;
/** A player who holds down Enter should not set off a hundred bells. */
const SECONDS_BETWEEN_REPEATS = 0.15;

function getAmbience({ region }: ZorkView, picture: string): Sound {
  if (/river|dam|canyon/.test(region)) return AMBIENCE.water;
  if (PICTURES[picture]!.outdoors) return AMBIENCE.wind;
  if (region === 'house') return AMBIENCE.house;
  return /temple|hades/.test(region) ? AMBIENCE.temple : AMBIENCE.cave;
}

function getLoops(run: ZorkRun): Sound[] {
  const view = run.view();
  const { bloodMoon, band, boss } = view;
  const loops = [
    getAmbience(view, getRoomPresentation(readStory(run.world), view.room).picture),
    bloodMoon && BLOOD_MOON,
    (band === 'disturbed' || band === 'broken') && WHISPERS,
    (band === 'broken' || boss !== null) && HEARTBEAT,
  ];
  return loops.filter((sound) => sound !== false);
}

/** Ambience for the place, the moon and the mind, and a sound for what happens. */
export function startSoundscape(scene: ZorkScene): void {
  const { audio } = stage;
  const loops = audio.createLoopGroup({ signal: scene.signal, fade: FADE_SECONDS });
  let activeLoops: Sound[] = [];
  const play = (sound: Sound): unknown => audio.play(sound, { cooldown: SECONDS_BETWEEN_REPEATS });

  scene.onUpdate(() => {
    const over = scene.run.outcome !== undefined;
    activeLoops = over ? [] : getLoops(scene.run);
    audio.music(over ? LULLABY : undefined);
  });
  scene.onFrame(() => loops.playOnly(activeLoops));
  scene.onEvent(Notified, ({ kind }) => play(NOTICE_SOUNDS[kind]));
  scene.onEvent(Entered, () => play(FOOTSTEPS));
  scene.onEvent(Scored, ({ points }) => points > 0 && play(POINTS));
  scene.onEvent(Struck, ({ result }) => result !== 'miss' && play(BLOW));
  scene.onEvent(Died, () => play(KNELL));
}
