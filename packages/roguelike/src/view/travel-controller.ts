import type { Entity, GameEvent } from '@gloam/core';
import { MESSAGES } from '@gloam/core/messages';
import { cellOf, distanceBetween, GridReplaced, MazeCell, type Point } from '@gloam/maze';
import { findPlayer, listVisibleActors } from '../turns/actors.ts';
import { getMoveCommand, isSameCell, type MoveCommand } from '../turns/directions.ts';
import { GridDoorOpened } from '../turns/doors.ts';
import { Bumped } from '../turns/stepping.ts';
import { findExplorationPath, findTravelPath } from '../turns/travel.ts';
import type { ViewContext } from './context.ts';
import { STEP_INTERVAL_SECONDS } from './direction-input.ts';

/** Automatic movement stops when a visible actor is within this many cells. */
const DANGER_DISTANCE = 1.5;

/** Walks the player to a cell, or explores, one step at a time until something needs the player's attention. */
export class TravelController {
  /** The remaining cells of the current route. */
  path: readonly Point[] = [];
  private goal: Point | 'unexplored' | undefined;
  private countdown = 0;
  private readonly context: ViewContext;

  constructor(context: ViewContext) {
    this.context = context;
    context.scene.onFrame(({ delta }) => {
      this.countdown -= delta;
      if (this.goal && this.countdown <= 0) this.advance();
    });
  }

  start(goal: Point | 'unexplored'): void {
    this.goal = goal;
    this.advance();
  }

  stop(): void {
    this.goal = undefined;
    this.path = [];
  }

  /** Sends `command`, and returns whether automatic movement may continue after it. */
  sendMove(command: MoveCommand): boolean {
    const { scene } = this.context;
    const visibleBefore = listVisibleActors(scene.run.world);
    const events = scene.send(command);
    return events.length > 0 && !this.isInterrupted(events, visibleBefore);
  }

  private isInterrupted(events: readonly GameEvent[], visibleBefore: readonly Entity[]): boolean {
    const { world } = this.context.scene.run;
    const player = findPlayer(world);
    if (player === undefined || world.outcome !== undefined || events.some(GridReplaced.is)) return true;
    const isNewOrAdjacent = (actor: Entity): boolean =>
      !visibleBefore.includes(actor) ||
      distanceBetween(world.peek(actor, MazeCell), world.peek(player, MazeCell)) < DANGER_DISTANCE;
    const bumpCount = events
      .filter(Bumped.is)
      .filter(({ entity, target }) => entity === player || target === player).length;
    return bumpCount > events.filter(GridDoorOpened.is).length || listVisibleActors(world).some(isNewOrAdjacent);
  }

  private advance(): void {
    const { goal } = this;
    const { scene, log } = this.context;
    const { world } = scene.run;
    const player = findPlayer(world);
    this.stop();
    if (!goal || player === undefined || scene.replaying) return;
    const isExploring = goal === 'unexplored';
    const path = isExploring ? findExplorationPath(world) : findTravelPath(world, goal);
    if (!path)
      log(isExploring && listVisibleActors(world).length === 0 ? MESSAGES.gridFullyExplored : MESSAGES.gridNoRoute);
    if (!path?.[0]) return;
    const continues = this.sendMove(getMoveCommand(cellOf(world.peek(player, MazeCell)), path[0]));
    if (!continues || (!isExploring && isSameCell(path[0], goal))) return;
    this.goal = goal;
    this.path = path.slice(1);
    this.countdown = STEP_INTERVAL_SECONDS / (isExploring ? 2 : 1);
  }
}
