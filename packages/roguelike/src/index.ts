export * from './items/components.ts';
export * from './items/define-items.ts';
export * from './items/item-kind.ts';
export { Actor, ActorSpeed, ActorTurn, listVisibleActors, Player, setActionCost } from './turns/actors.ts';
export * from './turns/define-turns.ts';
export { type GridDirection, getMoveCommand, type MoveCommand } from './turns/directions.ts';
export { DoorLocked, GridDoor, GridDoorOpened } from './turns/doors.ts';
export { Bumped, onBump, type StepResult, type StepRules, stepEntity } from './turns/stepping.ts';
export * from './turns/travel.ts';
