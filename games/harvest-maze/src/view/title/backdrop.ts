import type { Screen } from '@gloam/stage';
import { scatter } from '@gloam/stage-3d';
import { CELL } from '../../content/units.ts';
import { getDaylight } from '../field/daylight.ts';
import { Scenery } from '../field/scenery.ts';
import { CALLIOPE } from '../sound/music.ts';
import { stage } from '../stage.ts';
import { view } from '../view.ts';

const MIDDLE = CELL / 2;
const ENTRANCE = [{ id: 'entrance', x: MIDDLE, z: MIDDLE }] as const;

const isInForecourt = (column: number, row: number): boolean => Math.abs(column) <= 2 && row >= -2;

/** The entrance at sunset, with a path leading in under the arch. It needs no run, so nothing waits for physics. */
export function showBackdrop(screen: Screen): void {
  const scenery = new Scenery(screen, {
    hasWall(column, row, side): boolean {
      const north = side === 'north';
      if (north && column === 0) return false;
      const [here, there] = [isInForecourt(column, row), isInForecourt(column - Number(!north), row - Number(north))];
      return here || there ? here !== there : scatter(column, row, Number(north)) < 0.6;
    },
    distorted: () => false,
    reserved: isInForecourt,
  });
  Object.assign(view.atmosphere, { look: getDaylight(0.44), flashlight: 0, unrest: 0, wind: 1, power: 1 });
  stage.audio.music(CALLIOPE).setVolume(0.6, 2);
  screen.onFrame(({ delta, time }) => {
    const drift = screen.comfort.reducedMotion ? 0 : Math.sin(time * 0.12);
    const { camera } = view;
    camera.fov = 58;
    camera.updateProjectionMatrix();
    camera.position.set(MIDDLE + 0.2 + drift * 0.4, 1.3, MIDDLE + 3.6);
    // The arch's sign must not be behind the title text: it goes to the right of the menu or, in portrait, lower down.
    const [pitch, yaw] = camera.aspect > 1.2 ? [0.17, 0.33] : [0.5, 0];
    camera.rotation.set(pitch, yaw + drift * 0.03, 0);
    scenery.update(delta, ENTRANCE, []);
    view.render(delta);
  });
}
