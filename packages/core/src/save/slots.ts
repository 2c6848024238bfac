import { GENERATION_STRIDE } from '../entity.ts';
import { SaveError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { EntityRegistry } from '../world/entity-registry.ts';
import { throwDamaged } from './container.ts';

// Most handles equal their slot, and most components occupy adjacent slots. A save therefore lists only the handles
// that differ from their slot, and each component's slots as ranges: an inclusive start and an exclusive end.

export function decodeSlots(componentName: string, ranges: ArrayLike<number>, registry: EntityRegistry): number[] {
  const slots: number[] = [];
  let slot = 0;
  for (let index = 0; index < ranges.length; index += 2) {
    const [start, end] = [ranges[index]!, ranges[index + 1]!];
    if (!(Number.isInteger(start) && start > slot && end > start && end <= registry.slotCount)) {
      throwDamaged(`the slots of "${componentName}" are out of order or out of range`);
    }
    for (slot = start; slot < end; slot++) {
      if (!(registry.getHandle(slot) > 0)) throwDamaged(`"${componentName}" belongs to an entity that does not exist`);
      slots.push(slot);
    }
  }
  return slots;
}

/** Returns the handles that differ from their slot, in slot order. */
export function listReusedHandles({ blocks }: EntityRegistry): number[] {
  const reused: number[] = [];
  for (const { handles } of blocks) {
    for (let index = 0; index < handles.length; index++) {
      const handle = handles[index]!;
      if (handle < 0 || handle >= GENERATION_STRIDE) reused.push(handle);
    }
  }
  return reused;
}

export function decodeRegistry(
  slotCount: number,
  reused: ArrayLike<number>,
  freeSlots: readonly number[],
): EntityRegistry {
  const handles: number[] = [];
  for (let slot = 0; slot < slotCount; slot++) handles.push(slot);
  let previousSlot = 0;
  let deadCount = 0;
  for (const handle of Array.from(reused)) {
    const slot = Math.abs(handle) % GENERATION_STRIDE;
    if (!(Number.isSafeInteger(handle) && slot > previousSlot && slot < slotCount)) {
      throwDamaged('an entity handle is out of order or out of range');
    }
    handles[slot] = handle;
    previousSlot = slot;
    if (handle < 0) deadCount++;
  }
  const areAllDead = freeSlots.every((slot) => slot > 0 && handles[slot]! < 0);
  if (!areAllDead || freeSlots.length !== deadCount || new Set(freeSlots).size !== deadCount) {
    throwDamaged('its free list does not match its despawned entities');
  }
  return EntityRegistry.fromArrays(handles, freeSlots);
}

/** Slot ranges let a short file describe a huge world, so the row count has its own limit. */
export function assertWithinRowLimit(rowCount: number): void {
  if (rowCount <= LIMITS.savedComponents) return;
  throw new SaveError('too-large', `This save exceeds the limit of ${LIMITS.savedComponents} components.`);
}
