import { h } from '@gloam/stage';
import { MathUtils } from 'three';
import type { HidingSpot } from '../rules/types.ts';
import { view } from './view.ts';
import type { ViewContext } from './view-context.ts';

/** For each spot: the eye height and the distance forward from it, in metres, and how far the head turns, in degrees. */
const VIEWPOINTS: Record<HidingSpot, { eyeHeight: number; forward: number; maxTurn: number }> = {
  corn: { eyeHeight: 1.2, forward: 0.2, maxTurn: 95 },
  // The maze's occlusion culling stops at 2 m.
  pole: { eyeHeight: 1.97, forward: 0.12, maxTurn: 80 },
};

/** The camera's near plane while hidden, in metres. It clips the leaves that would otherwise cover the lens. */
const HIDDEN_NEAR_PLANE = 0.3;

/** Returns the per-frame update that holds the camera in the player's hiding spot, and shows what hiding does to them. */
export function createHideoutView({ scene, player, getStatus }: ViewContext): (seconds: number) => void {
  const sack = h('div', { class: 'sack disguise' });
  // It covers the picture, and not the HUD.
  view.renderer.domElement.after(sack);
  const defaultNearPlane = view.camera.near;
  const setNearPlane = (near: number): void => Object.assign(view.camera, { near }).updateProjectionMatrix();
  scene.signal.addEventListener('abort', () => setNearPlane(defaultNearPlane));
  let hiddenSeconds = 0;
  return (seconds) => {
    const hideout = scene.run.outcome ? null : getStatus().hideout;
    hiddenSeconds = hideout ? hiddenSeconds + seconds : MathUtils.damp(hiddenSeconds, 0, 4, seconds);
    setNearPlane(hideout ? HIDDEN_NEAR_PLANE : defaultNearPlane);
    sack.classList.toggle('worn', hideout?.spot === 'pole');
    const takingRoot = MathUtils.smoothstep(hiddenSeconds, 0, 18);
    view.effects.veins = Math.max(view.effects.veins, takingRoot * 0.75);
    view.effects.vignette = Math.min(1, view.effects.vignette + Math.min(1, hiddenSeconds) * 0.15);
    player.anchor = undefined;
    if (!hideout) return;
    const { eyeHeight, forward, maxTurn } = VIEWPOINTS[hideout.spot];
    const angle = MathUtils.degToRad(hideout.heading);
    const [x, z] = [hideout.x + Math.sin(angle) * forward, hideout.z - Math.cos(angle) * forward];
    player.anchor = { x, y: eyeHeight, z, heading: hideout.heading, maxTurn };
  };
}
