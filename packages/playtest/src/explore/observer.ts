import {
  type AnyComponent,
  type ContentGroup,
  type Entity,
  type Game,
  type GameEvent,
  type Resource,
  type Run,
  SearchContent,
  SearchIgnoredState,
} from '@gloam/core';
import { type Feature, FeatureCollector, isPlainObject, type Row } from './features.ts';
import { combineHashes, hashText } from './hash.ts';

/** What the search reads from one state. It refers to the run's rows, so the run must not be advanced afterwards. */
export interface Observation {
  run: Run;
  /** For each observed component, its entities and their rows. */
  tables: { entities: readonly Entity[]; rows: unknown[] }[];
  resourceRows: unknown[];
  view: unknown;
  content: readonly ContentGroup[];
  /** The player's location, or "" if the game does not report one. */
  location: string;
}

/** The features of one step. */
export interface Transition {
  observation: Observation;
  /** All of them, with those of the view last. */
  features: Feature[];
  viewFeatureStart: number;
}

type Rows = Pick<Observation, 'tables' | 'resourceRows'>;

const VIEW_PATH = hashText('view');
const ENTITY_PATH = hashText('entity');
export const EVENT_FAMILY: number = hashText('event');
const LOCATION_FAMILY = hashText('location');

/** Returns the total length of the view's lists, such as an inventory, plus the amount of content that is present. */
export function countItems({ view, content }: Observation): number {
  const lists = [...(isPlainObject(view) ? Object.values(view) : []), ...content.map(({ present }) => present)];
  return lists.reduce<number>((sum, list) => sum + (Array.isArray(list) ? list.length : 0), 0);
}

/** Returns whether the game reports the player's location, though that may be unknown in this state. */
export function hasLocations({ content }: Observation): boolean {
  return content.some(({ isLocation }) => isLocation);
}

function areIdentical(first: readonly unknown[], second: readonly unknown[]): boolean {
  if (first === second) return true;
  if (first.length !== second.length) return false;
  for (let index = 0; index < first.length; index++) if (first[index] !== second[index]) return false;
  return true;
}

/** Reads any game's state through its schemas, its view and the search hooks. */
export class Observer {
  readonly components: readonly AnyComponent[];
  readonly resources: readonly Resource[];
  readonly initial: Observation;
  readonly ignoredState: readonly (AnyComponent | Resource)[];
  /** Later entities have path-dependent handles, so their features are pooled per component. */
  readonly #initialEntities: ReadonlySet<Entity>;

  constructor(game: Game, initialRun: Run) {
    this.ignoredState = initialRun.world.modified(SearchIgnoredState, []);
    this.components = game.components.filter((component) => !this.ignoredState.includes(component));
    this.resources = game.resources.filter((resource) => !this.ignoredState.includes(resource));
    this.#initialEntities = new Set(initialRun.world.entities());
    this.initial = this.observe(initialRun);
  }

  observe(run: Run): Observation {
    return this.#completeObservation(run, this.#readRows(run));
  }

  /**
   * Returns what changed from `previous` to `run`, a fork of it that emitted `events`. With `ambientKeys`, returns
   * undefined if the components and resources yield no other features, which saves computing the view.
   */
  observeTransition(
    previous: Observation,
    run: Run,
    events: readonly GameEvent[],
    ambientKeys?: ReadonlySet<number>,
  ): Transition | undefined {
    const rows = this.#readRows(run);
    const collector = this.#collectDifferences(previous, rows);
    if (ambientKeys && run.outcome === undefined && collector.features.every(({ key }) => ambientKeys.has(key)))
      return undefined;
    collector.owner = 0;
    for (const type of new Set(events.map((event) => event.type))) collector.add(EVENT_FAMILY, hashText(type));
    const observation = this.#completeObservation(run, rows);
    const viewFeatureStart = collector.features.length;
    // The hook's content already describes a game that has it.
    if (!hasLocations(observation)) collector.addDifferences(VIEW_PATH, previous.view, observation.view);
    else if (observation.location !== previous.location)
      collector.add(LOCATION_FAMILY, hashText(observation.location), 'position');
    return { observation, features: collector.features, viewFeatureStart };
  }

  /** Returns the features by which the components and resources of `next` differ from those of `previous`. */
  listDifferences(previous: Observation, next: Observation): Feature[] {
    return this.#collectDifferences(previous, next).features;
  }

  #collectDifferences(previous: Rows, next: Rows): FeatureCollector {
    const collector = new FeatureCollector();
    for (const [index, component] of this.components.entries()) {
      this.#addTableDifferences(collector, component, previous.tables[index]!, next.tables[index]!);
    }
    collector.owner = 0;
    for (const [index, resource] of this.resources.entries()) {
      this.#addRowDifferences(collector, resource, previous.resourceRows[index], next.resourceRows[index]);
    }
    return collector;
  }

  #readRows({ world }: Run): Rows {
    const tables = this.components.map((component) => {
      const entities = world.query(component);
      const rows = new Array<unknown>(entities.length);
      for (let index = 0; index < entities.length; index++) rows[index] = world.peek(entities[index]!, component);
      return { entities, rows };
    });
    return { tables, resourceRows: this.resources.map((resource) => world.peek(resource)) };
  }

  #completeObservation(run: Run, { tables, resourceRows }: Rows): Observation {
    const content = run.world.modified(SearchContent, []);
    const location = content.flatMap(({ isLocation, present }) => (isLocation ? present : [])).join(' ');
    return { run, tables, resourceRows, view: run.view(), content, location };
  }

  #addTableDifferences(
    collector: FeatureCollector,
    component: AnyComponent,
    previous: Observation['tables'][number],
    next: Observation['tables'][number],
  ): void {
    const { entities, rows } = next;
    if (previous.entities === entities && areIdentical(previous.rows, rows)) return;
    const previousRows = areIdentical(previous.entities, entities)
      ? undefined
      : new Map(previous.entities.map((entity, index) => [entity, previous.rows[index]]));
    const addMembership = (entity: Entity, isMember: boolean): void => {
      collector.owner = this.#getOwner(entity);
      collector.add(combineHashes(ENTITY_PATH, hashText(component.name)), Number(isMember));
    };
    for (let index = 0; index < entities.length; index++) {
      const entity = entities[index]!;
      const previousRow = previousRows ? previousRows.get(entity) : previous.rows[index];
      if (previousRows && !previousRows.delete(entity)) addMembership(entity, true);
      // Forks share rows until they are written.
      if (previousRow === rows[index]) continue;
      collector.owner = this.#getOwner(entity);
      this.#addRowDifferences(collector, component, previousRow, rows[index]);
    }
    for (const entity of previousRows?.keys() ?? []) addMembership(entity, false);
  }

  #addRowDifferences(
    collector: FeatureCollector,
    { name, schema }: AnyComponent | Resource,
    previous: unknown,
    next: unknown,
  ): void {
    if (previous === next) return;
    const changes: [Row, Row] = [{}, {}];
    for (const key in schema.fields) {
      const { kind } = schema.fields[key]!;
      const [previousValue, nextValue] = [(previous as Row | undefined)?.[key], (next as Row)[key]];
      // Custom values, such as grids, are opaque. Unchanged coordinates are still part of a position.
      if (kind === 'custom' || (previousValue === nextValue && key.length > 1)) continue;
      // Entity handles must not be quantized.
      changes[0][key] = kind === 'entity' ? String(this.#getOwner(previousValue as Entity)) : previousValue;
      changes[1][key] = kind === 'entity' ? String(this.#getOwner(nextValue as Entity)) : nextValue;
    }
    collector.addDifferences(hashText(name), ...changes);
  }

  #getOwner(entity: Entity): number {
    return this.#initialEntities.has(entity) ? entity : 0;
  }
}
