import type { Entity } from '../entity.ts';
import type { World, WorldReader } from '../world/world.ts';
import type { AnyComponent } from './component.ts';
import type { EventType, EventWith } from './event.ts';
import type { Hook } from './hook.ts';

/** A handler or a modifier, for a plugin's `rules`. Rules with the same subject apply in plugin order. */
export interface Rule {
  readonly trigger: 'event' | 'hook' | 'add' | 'remove';
  readonly subject: object;
  apply(world: World, value: unknown, context?: unknown): unknown;
}

/** Handles an event synchronously, before `emit` returns. */
export function on<D>(event: EventType<D>, handler: (world: World, event: EventWith<D>) => void): Rule {
  return { trigger: 'event', subject: event, apply: handler };
}

/** Adjusts a hook's value. A modifier only reads the world, so views and previews can evaluate the hook too. */
export function modify<Value, Context>(
  hook: Hook<Value, Context>,
  modifier: (world: WorldReader, value: NoInfer<Value>, context: NoInfer<Context>) => NoInfer<Value>,
): Rule {
  return { trigger: 'hook', subject: hook, apply: modifier };
}

/** Calls `handler` once when an entity gains `component`, after every part of that `spawn` or `add` is applied. */
export function onAdd(component: AnyComponent, handler: (world: World, entity: Entity) => void): Rule {
  return { trigger: 'add', subject: component, apply: handler };
}

/** Calls `handler` once when an entity loses `component` or is despawned with it, while its row is still readable. */
export function onRemove(component: AnyComponent, handler: (world: World, entity: Entity) => void): Rule {
  return { trigger: 'remove', subject: component, apply: handler };
}
