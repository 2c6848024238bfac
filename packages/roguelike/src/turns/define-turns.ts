import { aiPlugin, ManualUpdate, Quarry } from '@gloam/ai';
import {
  defineCommand,
  definePlugin,
  type Entity,
  modify,
  onAdd,
  onRemove,
  type Plugin,
  t,
  type World,
  type WorldReader,
} from '@gloam/core';
import { MESSAGES } from '@gloam/core/messages';
import { fogPlugin, MazeCell, type Point, Viewer } from '@gloam/maze';
import { Actor, findPlayer, Player } from './actors.ts';
import { DIRECTION_OFFSETS, DIRECTIONS, type GridDirection, type MoveCommand } from './directions.ts';
import { DOOR_RULES, GridDoor, syncDoor } from './doors.ts';
import { runOtherActors } from './scheduler.ts';
import { previewStep, type StepRules, StepRulesHook, stepEntity } from './stepping.ts';

/** The commands that `defineTurns` adds. */
export type TurnCommand = MoveCommand | { type: 'wait' };

function getAdjacentCell(world: WorldReader, entity: Entity, direction: GridDirection): Point {
  const { x, y } = world.peek(entity, MazeCell);
  return { x: x + DIRECTION_OFFSETS[direction].x, y: y + DIRECTION_OFFSETS[direction].y };
}

const Move = defineCommand({
  type: 'move',
  fields: { direction: t.enum(DIRECTIONS) },
  takesTurn: true,
  refuse(world, { direction }) {
    const player = findPlayer(world);
    if (player === undefined) return MESSAGES.gridNoPlayer;
    const isBlocked = previewStep(world, player, getAdjacentCell(world, player, direction)) === 'blocked';
    return isBlocked ? MESSAGES.gridBlocked : undefined;
  },
  run(world, { direction }) {
    const player = findPlayer(world)!;
    stepEntity(world, player, getAdjacentCell(world, player, direction));
  },
});

const Wait = defineCommand({ type: 'wait', takesTurn: true, run() {} });

/** Applies direct writes to `GridDoor.open`. */
function syncDoors(world: World): void {
  for (const door of world.query(GridDoor)) syncDoor(world, door);
}

/** Defines the plugin for turns on a grid: the `move` and `wait` commands, the scheduler, bumps and doors. */
export function defineTurns(rules: StepRules = {}): Plugin<TurnCommand> {
  const stepRules = { ...rules, diagonal: rules.diagonal ?? true };
  return definePlugin({
    name: 'roguelike:turns',
    requires: [fogPlugin, aiPlugin],
    components: [Actor, Player, GridDoor],
    content: { item: [] },
    commands: [Move, Wait],
    systems: [
      { name: 'sync-doors:turn', phase: 'turn', run: syncDoors },
      { name: 'run-actors', phase: 'turn', run: runOtherActors },
      { name: 'sync-doors:command', phase: 'command', run: syncDoors },
    ],
    rules: [
      modify(StepRulesHook, () => stepRules),
      onAdd(Player, (world, entity) => world.add(entity, Actor, Quarry, Viewer)),
      onAdd(Actor, (world, entity) => world.add(entity, ManualUpdate)),
      onRemove(Actor, (world, entity) => world.remove(entity, ManualUpdate)),
      ...DOOR_RULES,
    ],
  });
}
