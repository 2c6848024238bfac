import { throwArgumentError } from '../errors.ts';
import type { AnyComponent } from './component.ts';

/** A query term that excludes a component. */
export interface Without {
  readonly role: 'without';
  readonly component: AnyComponent;
  readonly termIndex: number;
}

/** A condition of a query: that an entity has a component, or lacks one. */
export type Term = AnyComponent | Without;

/** Matches entities that lack `component`: `world.query(Enemy, without(Asleep))`. */
export function without(component: AnyComponent): Without {
  if (component?.role !== 'component') throwArgumentError('without', 'a component', { component });
  return { role: 'without', component, termIndex: component.termIndex + 1 };
}
