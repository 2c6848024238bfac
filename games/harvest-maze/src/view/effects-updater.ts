import { mixColor, scatter } from '@gloam/stage-3d';
import { MathUtils, Vector3 } from 'three';
import { CELL, REGION } from '../content/units.ts';
import { Found, Heard, Shifted } from '../rules/events.ts';
import { inDistortion } from '../rules/field/sites.ts';
import { getDaylight } from './field/daylight.ts';
import { FLAME } from './models/palette.ts';
import { WEIRD_MODELS } from './models/weird-things.ts';
import { view } from './view.ts';
import type { ViewContext } from './view-context.ts';

const { damp, smoothstep } = MathUtils;
const REGION_METRES = REGION * CELL;

/** Banks of fog lie in the distortion zones round the player. */
function addFogVolumes({ scene, getStatus }: ViewContext, thickness: number): void {
  const { x, z } = getStatus().player;
  const [left, top] = [Math.round(x / REGION_METRES) - 1, Math.round(z / REGION_METRES) - 1];
  for (const column of [left, left + 1])
    for (const row of [top, top + 1]) {
      if (!inDistortion(scene.run.world, column * REGION, row * REGION)) continue;
      const [middleX, middleZ] = [(column + 0.5) * REGION_METRES, (row + 0.5) * REGION_METRES];
      const nearness = 1 - smoothstep(Math.hypot(middleX - x, middleZ - z), REGION_METRES * 0.7, REGION_METRES);
      view.atmosphere.fogVolume(middleX, middleZ, REGION_METRES * 0.6, thickness * nearness);
    }
}

const eyePosition = new Vector3();

/** Eyes open among the stalks as the mind goes, and shut when they are approached. Nothing is there. */
function drawHallucinatedEyes(fraction: number): void {
  const { camera, sprites, time } = view;
  const [column, row] = [Math.round(camera.position.x / CELL), Math.round(camera.position.z / CELL)];
  for (let index = 0; index < 49 * 2 && fraction > 0; index++) {
    const [x, z, pair] = [column + (index % 7) - 3, row + (Math.floor(index / 7) % 7) - 3, Math.floor(index / 49)];
    const random = (purpose: number): number => scatter(x, z, purpose * 2 + pair);
    if (random(0) > fraction) continue;
    // Corn stands at every corner of a cell; these look out from the near side of it.
    const [dx, dz] = [camera.position.x - x * CELL, camera.position.z - z * CELL];
    const gap = Math.hypot(dx, dz);
    const open = smoothstep(gap, 1.8, 2.8) * smoothstep(Math.sin(time * (0.5 + random(1)) + random(2) * 9), -0.9, -0.8);
    for (const side of [-0.045, 0.045]) {
      eyePosition.set(
        x * CELL + Math.sign(dx) * 0.72 + (dz / gap) * side,
        0.7 + random(3) * 1.5,
        z * CELL + Math.sign(dz) * 0.72 - (dx / gap) * side,
      );
      if (side < 0) sprites.puff(eyePosition, 0.45, 0x000000, open * 1.2);
      sprites.glow(eyePosition, 0.04 + gap * 0.006, 0xffd9a0, open * 2.5, 0.7);
    }
  }
}

/** Returns what bends the light, the wind and the lens to the state of the run on each frame. */
export function createEffectsUpdater(context: ViewContext): (seconds: number) => void {
  const { scene, player, getStatus } = context;
  const { atmosphere, effects } = view;
  const smoothed = {
    madness: 1 - getStatus().sanity / 100,
    distortion: getStatus().distortion,
    danger: 0,
    clarity: getStatus().clarity,
    open: Number(getStatus().place !== null),
  };
  // Each is kicked by an event, and dies away.
  const impulses = { gust: 0, glitch: 0, glow: 0 };
  let glowColor = 0;
  const glow = (color: number): void => {
    impulses.glow = 1;
    glowColor = color;
  };
  scene.onEvent(Shifted, ({ witnessed }) => Object.assign(impulses, { gust: witnessed ? 1 : 0.6 }));
  scene.onEvent(Found, ({ archetype }) => {
    glow(WEIRD_MODELS[archetype].color);
    if (archetype === 'pocket-watch') impulses.glitch = 1;
  });
  scene.onEvent(Heard, ({ cue }) => {
    if (cue === 'shift-warning') impulses.gust = 0.8;
    if (cue === 'watcher-appears' || cue === 'double-appears') impulses.glitch = 0.8;
    if (cue === 'crows-flushed' || cue === 'scarecrow-alarm') impulses.gust = 0.6;
    if (cue === 'lantern') glow(FLAME);
    if (cue === 'eye-opens') glow(0xa01008);
  });

  return (seconds) => {
    const state = getStatus();
    const { night, flicker, flashlight, battery } = state;
    const targets = { ...state, madness: 1 - state.sanity / 100, open: Number(state.place !== null) };
    for (const name of ['madness', 'distortion', 'danger', 'clarity', 'open'] as const)
      smoothed[name] = damp(smoothed[name], targets[name], 2.5, seconds);
    for (const name of ['gust', 'glitch', 'glow'] as const) impulses[name] = damp(impulses[name], 0, 1.6, seconds);
    const { madness, distortion, danger, clarity, open } = smoothed;
    const [uneasy, frayed, breaking] = [0.15, 0.45, 0.72].map((from) => smoothstep(madness, from, from + 0.3)) as [
      number,
      number,
      number,
    ];

    const look = getDaylight(night);
    // The fog hangs back from a landmark, so that it can be taken in whole.
    look.fog *= 1 - Math.max(clarity * 0.7, open * 0.42);
    look.skyLight = mixColor(look.skyLight, 0xb4c8e6, clarity * night * 0.7);
    look.horizon = mixColor(look.horizon, 0x4c0c0c, frayed * 0.4 + breaking * 0.6);
    look.cloud = mixColor(look.cloud, 0x7a1410, breaking);
    look.skyLight = mixColor(look.skyLight, 0x9a4a48, breaking * 0.8);
    atmosphere.look = look;
    addFogVolumes(context, 1 - clarity);
    drawHallucinatedEyes(scene.run.outcome ? 0 : frayed * 0.45 + breaking * 0.5);
    atmosphere.wind = 1 + impulses.gust * 3.5 + danger;
    atmosphere.unrest = Math.min(1, frayed * 0.5 + breaking * 0.4 + distortion * 0.5);
    atmosphere.power = flicker > 0 ? atmosphere.flicker(0.3, flicker * 0.95) : 1;
    const fault = Math.max(flicker * 0.7, battery < 15 ? 0.25 : 0, danger > 0.75 ? 0.2 : 0);
    const beam = (0.45 + night * 0.55) * (0.7 + 0.3 * smoothstep(battery, 0, 25));
    atmosphere.flashlight = flashlight ? beam * (fault > 0 ? atmosphere.flicker(0.7, fault) : 1) : 0;

    const pulse = scene.comfort.reducedFlashes ? 0.5 : Math.sin(view.time * 7) * 0.5 + 0.5;
    effects.vignette = 0.35 + uneasy * 0.2 + danger * (0.15 + pulse * 0.15);
    effects.grain = 0.1 + madness * 0.35;
    effects.drain = uneasy * 0.5 + frayed * 0.25;
    effects.stain = breaking * 0.6;
    effects.warp = Math.min(1.4, frayed * 0.4 + breaking * 0.5 + distortion * 1.2);
    effects.split = Math.min(1, uneasy * 0.15 + frayed * 0.3 + breaking * 0.4 + distortion * 0.6 + impulses.glitch);
    effects.tear = Math.max(impulses.glitch * 0.7, breaking * 0.2);
    effects.veins = frayed * 0.6 + breaking * 0.35;
    effects.wash = impulses.glow * (scene.comfort.reducedFlashes ? 0.1 : 0.3);
    effects.washColor = glowColor;
    player.roll =
      Math.sin(view.time * 0.6) * (distortion * 9 + breaking * 3) + Math.sin(view.time * 23) * impulses.gust * 0.3;
    player.eyeHeight = damp(
      player.eyeHeight,
      state.player.crouching ? 0.95 : state.player.held ? 1.25 : 1.62,
      6,
      seconds,
    );
  };
}
