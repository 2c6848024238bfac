import { Stage3d } from '@gloam/stage-3d';

/** The one renderer, shared by the title screen and every run. */
export const view = new Stage3d();
