import { release } from '@gloam/stage-3d';
import { Group, type Object3D } from 'three';
import { LANDMARKS } from '../content/landmarks.ts';
import { WEIRD_THINGS } from '../content/weird-things.ts';
import { FIGURE_KINDS, type FigureKind } from '../rules/types.ts';
import { charms, pennants, spiral, WAYSIDE } from './field/props.ts';
import { createFigure } from './figures/create-figure.ts';
import { createWeirdFigure, PAPERS } from './figures/pickups.ts';
import { LANDMARK_BUILDERS } from './landmarks/build-landmark.ts';
import { once } from './once.ts';
import { view } from './view.ts';

const createSampleObject = (kind: FigureKind, label: string): Object3D | [] =>
  createFigure({ id: 0, kind, variant: 'doll', state: '', label, x: 0, z: 0, heading: 0, elevation: 0 })?.object ?? [];

/** Builds the models and readies figures and landmarks for drawing behind the loading screen, so that they do not stutter on first sight. */
export const prewarmShaders = once((): true => {
  for (const prop of [...Object.values(WAYSIDE), charms, pennants, spiral]) prop();
  const objects = new Group().add(
    ...Object.values(LANDMARK_BUILDERS).map((build) => build().object),
    ...WEIRD_THINGS.map(({ archetype, id }) => createWeirdFigure(archetype, id).figure),
    ...Object.values(PAPERS).map((paper) => paper()),
    ...FIGURE_KINDS.flatMap((kind) => createSampleObject(kind, '')),
    ...Object.values(LANDMARKS).flatMap(({ name }) => createSampleObject('signpost', name)),
  );
  view.prepare(objects);
  view.keep(objects);
  release(objects);
  return true;
});
