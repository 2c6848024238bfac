import { bakeSound, type Song, type Sound } from '@gloam/stage';
import { describeDirection, Emitter } from '@gloam/stage-3d';
import type { Point } from '../../content/units.ts';
import { Arrived, Found, Heard, Read, Shifted, Took } from '../../rules/events.ts';
import { figuresNear } from '../../rules/overview.ts';
import type { Status } from '../../rules/types.ts';
import { stage } from '../stage.ts';
import { view } from '../view.ts';
import type { ViewContext } from '../view-context.ts';
import { BEDS, HUMS, PRESENCES } from './ambience.ts';
import { CUES, EFFECTS } from './cues.ts';
import { CALLIOPE } from './music.ts';

const { audio } = stage;
const MIX_EVERY = 0.1;
const AUDIBLE_METRES = 22;
const SECONDS_BETWEEN_HUM_CAPTIONS = 7;

/** These play again and again, so each is swapped for a sample as soon as that is ready. */
const baked = new Map<Sound, Sound>();
for (const sound of Object.values(EFFECTS)) bakeSound(sound).then((sample) => baked.set(sound, sample));

const LEVELS: Record<keyof typeof BEDS, (state: Status) => number> = {
  rustle: () => 0.5 + view.atmosphere.wind * 0.3,
  // Crickets fall silent before the Stalker is heard.
  crickets: ({ night, danger }) => night * Math.max(0, 1 - danger * 5),
  drone: ({ night, danger, distortion }) => Math.min(1.3, night * 0.6 + danger * 0.7 + distortion),
  whispers: ({ whispers, hideout }) => Math.max(whispers, hideout ? 0.6 : 0),
  heart: ({ danger, sanity, hideout }) => Math.max(danger * (hideout ? 1.4 : 1), (25 - sanity) / 40, 0),
  breath: ({ stamina }) => Math.max(0, 1 - stamina / 55),
  ringing: ({ sanity }) => Math.max(0, 1 - sanity / 50),
};

const getDistanceTo = ({ x, z }: Point): number => Math.hypot(x - view.camera.position.x, z - view.camera.position.z);

function showCaption(text: string, at: Point): void {
  stage.caption(getDistanceTo(at) < 1.5 ? text : `${text} (${describeDirection(view.camera, at)})`);
}

/** Returns a function that keeps one loop sounding from a moving place, or none. */
function createPositionalLoop(
  signal: AbortSignal,
  near: number,
): (sound: Sound | Song | undefined, at?: Point) => void {
  const emitter = new Emitter(view.camera, audio.bus('effects'), near, signal);
  const loops = audio.createLoopGroup({ output: emitter.node, signal, fade: 0.6 });
  return (sound, at) => {
    if (at) emitter.place(at);
    loops.playOnly(sound ? [sound] : []);
  };
}

function playEvents({ scene, player, getStatus }: ViewContext): (sound: Sound, at: Point) => void {
  const { signal } = scene;
  const emitters = Array.from({ length: 8 }, () => new Emitter(view.camera, audio.bus('effects'), 7, signal));
  let turn = 0;
  const play = (sound: Sound, at?: Point): void => {
    const output = at && emitters[turn++ % emitters.length]!.place(at).node;
    // The whole world goes flat as the mind does.
    audio.play(baked.get(sound) ?? sound, { output, signal, detune: Math.min(0, getStatus().sanity - 60) * 6 });
  };
  player.onStep = () => getStatus().player.crouching || play(EFFECTS.step);
  scene.onEvent(Heard, ({ cue, text, at }) => {
    play(CUES[cue], at);
    showCaption(text, at);
  });
  scene.onEvent(Shifted, ({ walls, text }) => {
    const [nearest] = walls.toSorted((a, b) => getDistanceTo(a) - getDistanceTo(b));
    if (!nearest) return;
    play(EFFECTS.shift, nearest);
    showCaption(text, nearest);
  });
  scene.onEvent(Found, () => play(EFFECTS.found));
  scene.onEvent(Took, () => play(EFFECTS.take));
  scene.onEvent(Read, () => play(EFFECTS.paper));
  scene.onEvent(Arrived, () => play(EFFECTS.arrival));
  scene.onAction('map', () => play(EFFECTS.paper));
  scene.onAction('flashlight', () => play(EFFECTS.click));
  return play;
}

/** Everything heard during a run but speech and scares. */
export function playSoundscape(context: ViewContext): void {
  const { scene, getStatus } = context;
  const { signal } = scene;
  const play = playEvents(context);
  const beds = audio.createLoopGroup({ signal, fade: 0.4 });
  const presences = Object.values(PRESENCES).map((presence) => ({
    ...presence,
    follow: createPositionalLoop(signal, 3),
  }));
  const followHum = createPositionalLoop(signal, 4);
  const organ = audio.music(CALLIOPE);
  const due = { mix: 0, caption: 0 };
  let lastFootfall: Point | undefined;

  scene.onFrame(({ time }) => {
    if (time < due.mix) return;
    due.mix = time + MIX_EVERY;
    const state = getStatus();
    const live = scene.run.outcome === undefined;
    const madness = 1 - state.sanity / 100;
    for (const name of Object.keys(BEDS) as (keyof typeof BEDS)[]) {
      const voice = beds.setVolume(BEDS[name], live || name === 'rustle' ? LEVELS[name](state) : 0);
      if (name === 'heart') voice?.setSpeed(1 + state.danger);
    }
    organ.setVolume(live ? (state.place === 'entrance' ? 0.8 : 0.3 - state.night * 0.14) * (1 - state.danger) : 0, 1.5);
    organ.setSpeed(1 - state.night * 0.22 - madness * 0.2);
    organ.setDetune(Math.sin(time * 0.9) * (madness * 110 + state.distortion * 200) - state.night * 260);

    const figures = live
      ? figuresNear(scene.run.world, AUDIBLE_METRES).sort((a, b) => getDistanceTo(a) - getDistanceTo(b))
      : [];
    for (const { kind, states, sound, follow } of presences) {
      const nearest = figures.find((figure) => figure.kind === kind && states.includes(figure.state));
      follow(nearest && sound, nearest);
    }
    const stalker = figures.find(({ kind }) => kind === 'stalker');
    if (stalker && (!lastFootfall || Math.hypot(stalker.x - lastFootfall.x, stalker.z - lastFootfall.z) > 1.5)) {
      lastFootfall = stalker;
      play(EFFECTS.stalkerStep, stalker);
    }
    const hum = live ? state.hum : null;
    followHum(hum ? HUMS[hum.archetype].sound : undefined, hum ?? undefined);
    if (!hum || time < due.caption) return;
    due.caption = time + SECONDS_BETWEEN_HUM_CAPTIONS;
    showCaption(
      `${HUMS[hum.archetype].caption}${hum.strength > 0.7 ? ', close by' : hum.strength < 0.35 ? ', far off' : ''}`,
      hum,
    );
  });
}
