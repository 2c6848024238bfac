import { defineEvent, type Entity, type World } from '@gloam/core';
import type { Move } from './fight/move.ts';

/** Emitted before a move is applied to `targets`. `candy` and `size` are null unless `defineCandies` made the move. */
export const MoveUsed = defineEvent<{
  user: Entity;
  targets: Entity[];
  move: string;
  name: string;
  candy: string | null;
  size: string | null;
}>('move-used');

/** Emits `MoveUsed` for `move`. */
export function emitMoveUsed(
  world: World,
  user: Entity,
  targets: Entity[],
  { id, name, candy }: Move & { candy?: { kind: string; size: string } },
): void {
  world.emit(MoveUsed, { user, targets, move: id, name, candy: candy?.kind ?? null, size: candy?.size ?? null });
}
