import type { FirstPerson } from '@gloam/stage-3d';
import type { Group } from 'three';
import type { HarvestView, Status } from '../rules/types.ts';
import type { HarvestScene } from './stage.ts';

/** What every part of a run's view shares. */
export interface ViewContext {
  scene: HarvestScene;
  player: FirstPerson;
  /** Holds the run's 3D objects. */
  root: Group;
  /** The state as of the latest tick. */
  getStatus: () => Status;
  /** The whole view as of the latest event, for what changes only with one: inventory, journal and choices. */
  getView: () => HarvestView;
}
