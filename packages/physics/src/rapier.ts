import type * as Rapier from '@dimforge/rapier3d-compat';

let rapier: typeof Rapier | undefined;
let loadPromise: Promise<void> | undefined;

async function importRapier(): Promise<void> {
  try {
    const module = await import('@dimforge/rapier3d-compat');
    await module.init();
    rapier = module;
  } catch (cause) {
    loadPromise = undefined;
    throw new Error('The physics engine could not be loaded. Check the connection and try again.', { cause });
  }
}

/** Downloads and initializes Rapier, once. `physicsPlugin` calls this; call it earlier to load behind a title screen. */
export function loadPhysics(): Promise<void> {
  loadPromise ??= importRapier();
  return loadPromise;
}

/** Returns the Rapier module. Throws if `loadPhysics` has not resolved. */
export function getRapier(): typeof Rapier {
  if (!rapier) throw new Error("Rapier is not loaded. Add physicsPlugin or dynamicsPlugin to the game's `plugins`.");
  return rapier;
}
