import { openRunLog, type RecordOf } from '@gloam/haunt';
import { createDeathRecords, deathLog } from '../index.ts';
import { stage, type ZorkScene } from './stage.ts';

const storedLog = openRunLog(deathLog, stage.document('deaths', ''), stage.toast);

/** Returns the stored deaths of earlier runs, for the `log` start option. */
export const readDeathLog = (): RecordOf<typeof deathLog>[] => storedLog.read().runs;

/** Appends each death in `scene` to the stored log. */
export function recordDeaths(scene: ZorkScene): void {
  scene.onUpdate((events) => storedLog.add(...createDeathRecords(scene.run, events, Date.now())));
}
