import { h } from '@gloam/stage';
import { scatter } from '@gloam/stage-3d';
import { Group, MathUtils, Vector3 } from 'three';
import type { Cause } from '../../content/endings.ts';
import { poseStride } from '../figures/figure-helpers.ts';
import { doubleFigure, ghostFigure } from '../figures/subjects.ts';
import { CUES } from '../sound/cues.ts';
import { LULLABY } from '../sound/music.ts';
import { synthesizeSpeech } from '../sound/synthesize-speech.ts';
import { stage } from '../stage.ts';
import { view } from '../view.ts';
import type { ViewContext } from '../view-context.ts';
import { createLunge, type FaceName } from './lunge.ts';

/** An ending's film: `pose` is called on each frame, also behind the closing words, which come after `seconds`. */
export interface Sequence {
  seconds: number;
  pose: (age: number) => void;
}

const { smoothstep, lerp } = MathUtils;

/** Returns a function that carries the camera from where it is now to a place and a compass heading, by a share. */
function createCameraMove({
  scene,
}: ViewContext): (to: Vector3, heading: number, pitch: number, progress: number) => void {
  const { position, rotation } = view.camera;
  const [from, startPitch, startYaw] = [position.clone(), rotation.x, rotation.y];
  return (to, heading, pitch, progress) => {
    const moved = scene.comfort.reducedMotion ? Math.round(progress) : progress;
    const turn = MathUtils.euclideanModulo(-MathUtils.degToRad(heading) - startYaw + Math.PI, Math.PI * 2) - Math.PI;
    position.lerpVectors(from, to, moved);
    rotation.set(lerp(startPitch, pitch, Math.min(1, moved * 3)), startYaw + turn * Math.min(1, moved * 3), 0);
  };
}

function createGateTransform({ getView }: ViewContext): (x: number, y: number, z: number) => Vector3 {
  const gate = getView().landmarks.find(({ id }) => id === 'gate')!;
  return (x, y, z) => new Vector3(gate.x + x, y, gate.z + z);
}

function createDevouredSequence(context: ViewContext, face: FaceName, washColor: number): Sequence {
  const { pose } = createLunge(context.root, face);
  return {
    seconds: 2.2,
    pose(age): void {
      pose(Math.min(age, 2.2));
      Object.assign(view.effects, { washColor, wash: smoothstep(age, 1, 2.2) * 0.55, veins: smoothstep(age, 0.4, 2) });
    },
  };
}

/** The gate opens on a painted dawn, and for a few steps it seems to be over. */
function createHarvestedSequence(context: ViewContext): Sequence {
  const WALK = 5;
  const [move, toWorld] = [createCameraMove(context), createGateTransform(context)];
  const lullaby = stage.audio.loop(LULLABY, { signal: context.scene.signal });
  stage.caption('a music box plays, and the wind drops');
  let caught: Sequence | undefined;
  return {
    seconds: WALK + 2.2,
    pose(age): void {
      move(toWorld(0.2, 1.5, -4.5), 0, -0.06, smoothstep(age, 0, WALK));
      const relief = 1 - smoothstep(age, 0, 1.5);
      for (const name of ['warp', 'split', 'drain', 'stain', 'tear', 'veins'] as const) view.effects[name] *= relief;
      view.atmosphere.flashlight *= relief;
      if (age < WALK) return;
      if (!caught) lullaby.stop(0.05);
      caught ??= createDevouredSequence(context, 'stalker', 0x400400);
      caught.pose(age - WALK);
    },
  };
}

/** The Choir closes in, and the player comes apart and rises over the rows. */
function createFragmentedSequence(context: ViewContext): Sequence {
  const move = createCameraMove(context);
  const middle = view.camera.position.clone().setY(0);
  const choir = Array.from({ length: 9 }, ghostFigure);
  const ring = new Group().add(...choir);
  const leaf = new Vector3();
  ring.position.copy(middle);
  context.root.add(ring);
  stage.audio.play({
    ...synthesizeSpeech('choir', 'stay with us, sing with us, we know a short way, all the way home'),
    caption: 'the Choir sings your part',
  });
  return {
    seconds: 6,
    pose(age): void {
      const risen = smoothstep(age, 2.5, 9);
      move(middle.clone().setY(0.8 + risen * 4.4), context.player.heading, 0.45 - risen * 1.65, smoothstep(age, 0, 2));
      for (const [index, singer] of choir.entries()) {
        const [angle, radius] = [(index / choir.length) * Math.PI * 2, 1.15 + 3 * (1 - smoothstep(age, 0, 2.5))];
        singer.position.set(Math.sin(angle) * radius, 0, Math.cos(angle) * radius);
        singer.rotation.y = angle + Math.PI;
        poseStride(singer, view.time + index, 0.1);
        singer.turn('head', 0.4 - risen * 1.4, 0, Math.sin(view.time + index) * 0.2);
      }
      for (let mote = 0; mote < 90 * smoothstep(age, 0.5, 4); mote++) {
        const height = (scatter(mote) + view.time * 0.08) % 1;
        const angle = mote + view.time * 0.6;
        leaf
          .set(Math.sin(angle), 0, Math.cos(angle))
          .multiplyScalar(0.5 + height * 2)
          .add(middle)
          .setY(height * 5);
        view.sprites.glow(leaf, 0.07, 0xffd27a, Math.sin(height * Math.PI));
      }
      view.atmosphere.lamp(leaf.copy(middle).setY(2.5), 0x9fdcff, 8, 1.2);
      Object.assign(view.effects, {
        veins: 0.5 * (1 - risen),
        split: 0.15 + risen * 0.4,
        drain: 0.2,
        stain: 0,
        tear: risen * 0.4,
      });
    },
  };
}

/** Seen through a sack, from a crossbar: somebody else leaves by the gate, and stops to wave. */
function createExchangedSequence(context: ViewContext): Sequence {
  const [move, toWorld] = [createCameraMove(context), createGateTransform(context)];
  const other = doubleFigure();
  const sack = context.scene.root.appendChild(h('div', { class: 'sack' }));
  context.root.add(other);
  stage.audio.play({ ...CUES['double-appears'], caption: 'it hums your tune as it goes' });
  return {
    seconds: 7,
    pose(age): void {
      move(toWorld(0, 2.2, -0.6), 0, -0.16, smoothstep(age, 0, 3));
      const walked = Math.min(1, age / 4);
      other.position.lerpVectors(toWorld(-0.9, 0, -2.6), toWorld(-0.75, 0, -5.2), walked);
      other.rotation.y = Math.PI * (1 - smoothstep(age, 4, 4.8));
      poseStride(other, age * 5, walked < 1 ? 0.35 : 0);
      if (walked === 1) {
        other.turn('arm-1', -0.3, 0, -1.1);
        other.turn('forearm-1', 0, 0, -1.7 + Math.sin(view.time * 4) * 0.35);
      }
      view.atmosphere.lamp(toWorld(-0.5, 1.6, -4), 0xffe2c8, 3.5, 1);
      Object.assign(view.effects, { warp: 0, stain: 0, veins: 0, tear: 0, split: 0.1 });
      sack.style.translate = `0 ${(smoothstep(age, 3, 5) - 1) * 100}%`;
    },
  };
}

export const SEQUENCES: Record<Cause, (context: ViewContext) => Sequence> = {
  stalker: (context) => createDevouredSequence(context, 'stalker', 0x400400),
  watcher: (context) => createDevouredSequence(context, 'watcher', 0x10161c),
  sanity: createFragmentedSequence,
  gate: createHarvestedSequence,
  double: createExchangedSequence,
};
