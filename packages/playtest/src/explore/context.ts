import type { Game, Run, StartSettings } from '@gloam/core';
import type { PositionFunction } from '../balance/heat-map.ts';
import type { Playtest } from '../playtest.ts';
import { type Action, getCommandGroups } from './actions.ts';
import { createFloorRecorder, type FloorRecorder, getFloorId } from './areas.ts';
import { ContentReader } from './coverage.ts';
import { hashText } from './hash.ts';
import { Observer } from './observer.ts';

/** The seed and start options of the explored run, and the names of the bots that assist the search. */
export interface ExploreOrigin extends Pick<StartSettings, 'seed' | 'options'> {
  botNames: readonly string[];
}

/** What every part of a worker's search needs to know about the game. */
export interface SearchContext {
  game: Game;
  playtest: Playtest;
  botNames: readonly string[];
  /** The initial state with the game's own undo depth, if there are bots. Never advanced: fork it. */
  botRun?: Run;
  /** Never advanced: fork it. */
  initialRun: Run;
  observer: Observer;
  contentReader: ContentReader;
  recordFloors?: FloorRecorder;
  /** Returns a hash of the player's floor and grid cell, if those are known. */
  getPlayerCell(run: Run): number | undefined;
  hasCommandGroups: boolean;
  isWin(run: Run): boolean;
  /** The latest step to have started, for the report of a timeout. */
  currentStep?: { run: Run; action?: Action };
}

export async function createSearchContext(
  playtest: Playtest,
  { botNames, ...origin }: ExploreOrigin,
): Promise<SearchContext> {
  const { game, won, position } = playtest;
  const initialRun = await game.start({ ...origin, undoDepth: 0, checked: false });
  const observer = new Observer(game, initialRun);
  return {
    game,
    playtest,
    botNames,
    botRun: botNames.length > 0 ? await game.start({ ...origin, checked: false }) : undefined,
    initialRun,
    observer,
    contentReader: new ContentReader(game, observer),
    recordFloors: createFloorRecorder(game, position as PositionFunction | undefined),
    getPlayerCell(run) {
      const cell = position?.(run);
      return cell && hashText(`${getFloorId(game, run)} ${Math.floor(cell.x)} ${Math.floor(cell.y)}`);
    },
    hasCommandGroups: getCommandGroups(initialRun).length > 0,
    isWin: (run) => run.outcome !== undefined && won(run),
  };
}
