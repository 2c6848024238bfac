import { h } from '@gloam/stage';
import { release } from '@gloam/stage-3d';
import { MathUtils, type Object3D, Vector3 } from 'three';
import { WEIRD_THINGS } from '../../content/weird-things.ts';
import { Found, Scared } from '../../rules/events.ts';
import type { Archetype } from '../../rules/types.ts';
import { createWeirdFigure } from '../figures/pickups.ts';
import { WEIRD_MODELS } from '../models/weird-things.ts';
import { view } from '../view.ts';
import type { ViewContext } from '../view-context.ts';
import { createLunge, playSting } from './lunge.ts';

interface CloseUp {
  figure: Object3D;
  seconds: number;
  pose: (age: number) => void;
}

const HELD_SECONDS = 4.5;

/** A Weird Thing is lifted into view, turned over, and pocketed. */
function createItemCloseUp({ root }: ViewContext, archetype: Archetype, name: string): CloseUp {
  const { figure, animate } = createWeirdFigure(archetype, WEIRD_THINGS.find((thing) => thing.name === name)?.id);
  const lamp = new Vector3();
  figure.scale.setScalar(0.42);
  root.add(figure);
  return {
    figure,
    seconds: HELD_SECONDS,
    pose(age): void {
      const { camera, atmosphere } = view;
      const lift = MathUtils.smoothstep(Math.min(age, HELD_SECONDS - age), 0, 0.5);
      camera.localToWorld(figure.position.set(Math.min(0.2, camera.aspect * 0.11), -0.5 + lift * 0.5, -0.48));
      figure.quaternion.copy(camera.quaternion);
      figure.rotateY(Math.sin(age * 1.2) * 0.45 - 0.35);
      atmosphere.lamp(camera.localToWorld(lamp.set(0, 0.15, 0)), WEIRD_MODELS[archetype].color, 1.8, 0.7);
      animate();
    },
  };
}

/** The Early Exit pronounces the player dead, then thinks better of it. */
async function showFalseVerdict({ scene }: ViewContext): Promise<void> {
  await scene.wait(0.5);
  const verdict = scene.root.appendChild(
    h('div', { class: 'verdict', role: 'alert' }, h('h2', {}, 'SUBJECT TERMINATED')),
  );
  await scene.wait(1.2);
  verdict.append(h('p', {}, 'Correction: not ripe. Returned to the field.'));
  await scene.wait(1.5);
  verdict.remove();
}

/** What is thrust before the player's eyes while the run goes on. Returns what poses it on each frame. */
export function showCloseUps(context: ViewContext): (seconds: number) => void {
  const { scene, root } = context;
  let current: CloseUp | undefined;
  let age = 0;
  function setCloseUp(next: CloseUp | undefined): void {
    if (current) release(current.figure);
    current = next;
    age = 0;
  }
  scene.onEvent(Found, ({ archetype, name }) => setCloseUp(createItemCloseUp(context, archetype, name)));
  scene.onEvent(Scared, ({ source, fatal }) => {
    if (fatal) setCloseUp(undefined);
    else if (source === 'false-exit') {
      setCloseUp({ ...createLunge(root, 'corpse'), seconds: 1.5 });
      showFalseVerdict(context);
    } else if (source === 'stalker' || source === 'watcher') setCloseUp({ ...createLunge(root, source), seconds: 0.8 });
    else playSting('something seizes you');
  });
  return (seconds) => {
    age += seconds;
    if (current && age > current.seconds) setCloseUp(undefined);
    current?.pose(age);
  };
}
