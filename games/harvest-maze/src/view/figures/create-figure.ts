import type { Follower, MazeView } from '@gloam/stage-3d';
import type { FigureKind, FigureView } from '../../rules/types.ts';
import { view } from '../view.ts';
import type { FigureFactory } from './figure-helpers.ts';
import { lantern, signpost, speaker } from './fixtures.ts';
import { eye, hands } from './growths.ts';
import { crows, husks } from './noise-traps.ts';
import { battery, mapFragment, note, relic, weirdThing } from './pickups.ts';
import { stalker } from './stalker.ts';
import { emptyPole, toy } from './stealth-props.ts';
import { double, effigy, ghost, scarecrow } from './subjects.ts';
import { watcher } from './watcher.ts';

const FACTORIES: Record<FigureKind, FigureFactory | undefined> = {
  'weird-thing': weirdThing,
  note,
  battery,
  'map-fragment': mapFragment,
  relic,
  lantern,
  station: undefined,
  signpost,
  lights: undefined,
  scarecrow,
  speaker,
  stalker,
  watcher,
  effigy,
  choir: undefined,
  eye,
  hands,
  ghost,
  double,
  flags: undefined,
  pole: emptyPole,
  crows,
  husks,
  toy,
};

/** Kinds that are drawn out to the view distance. Others are culled beyond `SHORT_RANGE_METRES`, or when occluded. */
const LONG_RANGE_KINDS: readonly FigureKind[] = ['stalker', 'watcher', 'ghost', 'double', 'eye', 'speaker', 'toy'];
const SHORT_RANGE_METRES = 15;

/** Creates the follower of `figure`, or undefined if its kind is not drawn. `maze` provides occlusion culling. */
export function createFigure(figure: FigureView, maze?: MazeView): Follower<FigureView> | undefined {
  const follower = FACTORIES[figure.kind]?.(figure);
  if (!follower || LONG_RANGE_KINDS.includes(figure.kind)) return follower;
  const { position } = view.camera;
  return {
    ...follower,
    isVisible: (current) =>
      Math.hypot(current.x - position.x, current.z - position.z) < SHORT_RANGE_METRES && !maze?.hides(current),
  };
}
