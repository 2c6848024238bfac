import type { Clock } from '@gloam/core';
import {
  type AnyComponent,
  AuthorError,
  defineComponent,
  defineEvent,
  defineHook,
  definePlugin,
  type Entity,
  modify,
  onAdd,
  type Part,
  type Plugin,
  type World,
  type WorldReader,
  without,
} from '@gloam/core';
import { Dormant, mazePlugin, Position } from '@gloam/maze';
import { ACTIONS, CONDITIONS, Patrol } from './actions.ts';
import { type Locomotion, WALKER_LOCOMOTION } from './locomotion.ts';
import { Awareness, Hidden, perceive, Quarry, Senses } from './perception.ts';
import { STEP_DURATION, TIME_EPSILON } from './step-duration.ts';
import { Walker } from './walking.ts';

/** The current `state` of an entity's behaviour, and the time `elapsed` in it (seconds or turns). */
export const Brain = defineComponent('brain', { state: '', elapsed: 0 });

/** Excludes an entity from its behaviour's system, so that a scheduler can call `updateBehaviour` instead. */
export const ManualUpdate = defineComponent('ai:manual-update');

type Updater = (world: World, entity: Entity, locomotion: Locomotion) => void;

/** Resolves to the update function of the behaviour that the entity has. */
const BehaviourUpdater = defineHook<Updater | undefined, Entity>('behaviour-updater');

/** Runs one step of the entity's behaviour, if it has one: perception, transitions and the state's action. */
export function updateBehaviour(world: World, entity: Entity, locomotion: Locomotion = WALKER_LOCOMOTION): void {
  world.modified(BehaviourUpdater, undefined, entity)?.(world, entity, locomotion);
}

/** Emitted when an entity's behaviour changes state. */
export const StateChanged = defineEvent<{ entity: Entity; behaviour: string; from: string; to: string }>(
  'state-changed',
);

/** A transition, taken when `when` holds and `after` (seconds or turns) has elapsed. Both are optional. */
export interface StateTransition<State extends string> {
  readonly when?: 'sees' | 'unseen' | 'hears' | 'touches' | 'lost' | ((world: World, entity: Entity) => boolean);
  readonly after?: number | ((world: WorldReader, entity: Entity) => number);
  readonly to: State;
}

/** Definition of one state. */
export interface StateSpec<State extends string> {
  /**
   * A built-in action, or a function that receives the time since its last call. When undefined, the entity does not
   * move.
   */
  readonly action?: 'patrol' | 'chase' | 'search' | 'flee' | ((world: World, entity: Entity, elapsed: number) => void);
  /** Speed of a built-in action, in cells per second or per turn. Default 1. */
  readonly speed?: number | ((world: WorldReader, entity: Entity) => number);
  readonly enter?: (world: World, entity: Entity) => void;
  /** Evaluated in order. At most one is taken per tick or turn. */
  readonly next?: readonly StateTransition<State>[];
}

/** Definition of a state machine. `name` and the state names are written to saves. */
export interface BehaviourSpec<State extends string> {
  readonly name: string;
  readonly initial: NoInfer<State>;
  readonly states: Readonly<Record<State, StateSpec<NoInfer<State>>>>;
  /** Default `tick`. */
  readonly clock?: Clock;
}

/** The result of `defineBehaviour`. */
export interface Behaviour<State extends string = string> {
  /** The plugin to list in the game's `plugins`. */
  readonly plugin: Plugin;
  /** The component that marks this behaviour's entities, for queries. */
  readonly tag: AnyComponent;
  /** The parts to pass to `world.spawn`. A later `Senses` or `Walker` part overrides their defaults. */
  readonly parts: readonly Part[];
  /** Returns the entities that have this behaviour, except those on inactive floors. */
  entities(world: WorldReader): readonly Entity[];
  /** Changes an entity's state immediately. */
  enter(world: World, entity: Entity, state: State): void;
}

/** Registers the perception and movement components. Every behaviour requires it. */
export const aiPlugin: Plugin = definePlugin({
  name: 'ai',
  requires: [mazePlugin],
  components: [Awareness, Brain, Hidden, ManualUpdate, Patrol, Quarry, Senses, Walker],
  rules: [onAdd(Senses, (world, entity) => world.add(entity, Awareness))],
});

function assertKnownName(behaviourName: string, kind: string, choice: unknown, options: object): void {
  if (typeof choice === 'function' || Object.hasOwn(options, choice as string)) return;
  throw new AuthorError(
    `Behaviour "${behaviourName}" has no ${kind} "${choice}". Expected one of: ${Object.keys(options).join(', ')}.`,
  );
}

function validateSpec({ name, initial, states, clock = 'tick' }: BehaviourSpec<string>): void {
  assertKnownName(name, 'clock', clock, STEP_DURATION);
  assertKnownName(name, 'state', initial, states);
  for (const { action, next = [] } of Object.values(states)) {
    if (action !== undefined) assertKnownName(name, 'action', action, ACTIONS);
    for (const { when, to } of next) {
      if (when !== undefined) assertKnownName(name, 'condition', when, CONDITIONS);
      assertKnownName(name, 'state', to, states);
    }
  }
}

function isTransitionReady(world: World, entity: Entity, { when, after = 0 }: StateTransition<string>): boolean {
  if (world.peek(entity, Brain).elapsed + TIME_EPSILON < (typeof after === 'number' ? after : after(world, entity)))
    return false;
  return when === undefined || (typeof when === 'string' ? CONDITIONS[when] : when)(world, entity);
}

function runAction(
  world: World,
  entity: Entity,
  { action, speed = 1 }: StateSpec<string>,
  elapsed: number,
  locomotion: Locomotion,
): void {
  if (typeof action === 'function') action(world, entity, elapsed);
  if (typeof action !== 'string') return;
  const currentSpeed = typeof speed === 'number' ? speed : speed(world, entity);
  if (!(currentSpeed >= 0 && currentSpeed < Infinity))
    throw new AuthorError(`speed must be a finite number >= 0, received ${currentSpeed}.`);
  ACTIONS[action](world, entity, currentSpeed * elapsed, locomotion);
}

/**
 * Defines a state machine. On each tick or turn, each of its entities perceives, evaluates transitions, and runs its
 * action.
 */
export function defineBehaviour<State extends string>(spec: BehaviourSpec<State>): Behaviour<State> {
  validateSpec(spec);
  const { name, initial, states, clock = 'tick' } = spec;
  const BehaviourTag = defineComponent(`behaviour:${name}`);

  /** Falls back to `initial` when a save contains a state that no longer exists. */
  function getState(world: WorldReader, entity: Entity): StateSpec<State> {
    return states[world.peek(entity, Brain).state as State] ?? states[initial];
  }

  function enter(world: World, entity: Entity, to: State): void {
    assertKnownName(name, 'state', to, states);
    const brain = world.get(entity, Brain);
    const from = brain.state;
    brain.state = to;
    brain.elapsed = 0;
    world.emit(StateChanged, { entity, behaviour: name, from, to });
    if (world.maybe(entity, Brain)?.state === to) states[to].enter?.(world, entity);
  }

  function updateEntity(world: World, entity: Entity, locomotion: Locomotion): void {
    if (!isActive(world, entity)) return;
    if (world.has(entity, Position)) perceive(world, entity, STEP_DURATION[clock]);
    world.get(entity, Brain).elapsed += STEP_DURATION[clock];
    const transition = getState(world, entity).next?.find((next) => isTransitionReady(world, entity, next));
    if (transition) enter(world, entity, transition.to);
    if (isActive(world, entity)) runAction(world, entity, getState(world, entity), STEP_DURATION[clock], locomotion);
  }

  function isActive(world: WorldReader, entity: Entity): boolean {
    return world.outcome === undefined && world.has(entity, BehaviourTag) && !world.has(entity, Dormant);
  }

  const plugin: Plugin = definePlugin({
    name: BehaviourTag.name,
    requires: [aiPlugin],
    components: [BehaviourTag],
    systems: [
      {
        name: `think:${name}`,
        phase: clock,
        run(world: World): void {
          for (const entity of world.query(BehaviourTag, without(ManualUpdate)))
            updateEntity(world, entity, WALKER_LOCOMOTION);
        },
      },
    ],
    rules: [
      modify(BehaviourUpdater, (world, updater, entity) => (world.has(entity, BehaviourTag) ? updateEntity : updater)),
      onAdd(BehaviourTag, (world, entity) => getState(world, entity).enter?.(world, entity)),
    ],
  });

  return {
    plugin,
    tag: BehaviourTag,
    parts: [BehaviourTag, Brain({ state: initial }), Senses, Awareness, Walker],
    entities: (world) => world.query(BehaviourTag, without(Dormant)),
    enter,
  };
}
