import { readStory, visibleNouns } from '@gloam/fiction';
import type { ZorkRun } from '../index.ts';
import { getRoomPresentation } from '../rules/rooms.ts';
import { illustrate } from './art/illustrate.ts';
import type { PictureState } from './art/picture-state.ts';
import { createFrame } from './frame.ts';
import type { ZorkScene } from './stage.ts';

function getPictureState(run: ZorkRun): PictureState {
  const { room, lit, mode, bloodMoon, band, carrying } = run.view();
  const story = readStory(run.world);
  const seen = visibleNouns(run.world)
    .map(({ id }) => id)
    .filter((id) => !story.carries(id));
  return {
    room,
    picture: getRoomPresentation(story, room).picture,
    lit,
    haunted: mode !== 'classic',
    bloodMoon,
    disturbed: band === 'disturbed' || band === 'broken',
    lamp: carrying.some((id) => story.is(id, 'light') && story.is(id, 'on')),
    trophies: story.contents('trophy-case').length,
    ghosts: story.contents(room).filter((id) => seen.includes(id) && /^(ghost-|echo-|ally$)/.test(id)).length,
    sees: (thing) => seen.includes(thing),
    is: (thing, trait) => story.is(thing, trait),
  };
}

/** The illustration of where the player stands. It is redrawn at most once a frame, and only if it would differ. */
export function createPicture(scene: ZorkScene): HTMLElement {
  const frame = createFrame();
  let stale = true;
  let stateKey = '';
  /** Each gives whether something that the picture on show asked about has changed. */
  let changeDetectors: ((state: PictureState) => boolean)[] = [];

  function trackQuery(query: (state: PictureState) => boolean, state: PictureState): boolean {
    const result = query(state);
    changeDetectors.push((later) => query(later) !== result);
    return result;
  }

  scene.onUpdate(() => {
    stale = true;
  });
  scene.onFrame(() => {
    if (!stale) return;
    stale = false;
    const state = getPictureState(scene.run);
    if (JSON.stringify(state) === stateKey && !changeDetectors.some((changed) => changed(state))) return;
    stateKey = JSON.stringify(state);
    changeDetectors = [];
    const sees: PictureState['sees'] = (thing) => trackQuery((now) => now.sees(thing), state);
    const is: PictureState['is'] = (thing, trait) => trackQuery((now) => now.is(thing, trait), state);
    frame.show(illustrate({ ...state, sees, is }));
    frame.element.toggleAttribute('data-dark', !state.lit);
  });
  return frame.element;
}
