import {
  definePlugin,
  type Entity,
  modify,
  NO_ENTITY,
  onAdd,
  type Plugin,
  type World,
  type WorldReader,
  without,
} from '@gloam/core';
import { Dormant, gridOf, moveTo, neighbour, OccupiedCells, type Point, Position, SIDE_OF, StepEnd } from '@gloam/maze';
import {
  Body,
  Character,
  Collided,
  Door,
  DynamicsSettings,
  Motion,
  Obstacle,
  PhysicsSettings,
  RigidBody,
} from '../components.ts';
import { forEachCollider, getShape, VerticalLayoutHook } from '../geometry/collider-geometry.ts';
import { getBoundingRadius } from '../geometry/shape.ts';
import { Integrator } from '../move-bodies.ts';
import { getCellsNearBox } from '../occupied-cells.ts';
import { physicsPlugin } from '../physics-plugin.ts';
import { assertInRange, assertPositioned } from '../validation.ts';
import { slideAlongBlockers, updateBlocker, updateBlockers } from './blockers.ts';
import { stepSimulation } from './contacts.ts';
import { positionDoor } from './doors.ts';
import { updateLevelColliders } from './level-colliders.ts';
import { pullState } from './pull-state.ts';
import { pushState } from './push-state.ts';
import { SolverState } from './solver-state.ts';

function addBodyComponents(world: World, entity: Entity): void {
  world.add(entity, Character, Motion);
}

/** Validates the entities, and adds any components that they lack, as they do in a save made without this plugin. */
function prepareEntities(world: World): void {
  assertPositioned(world, RigidBody, 'RigidBody');
  const conflicting = world.query(Body, RigidBody)[0] ?? world.query(Door, Body)[0] ?? world.query(Door, RigidBody)[0];
  if (conflicting !== undefined)
    throw new Error(`Entity ${conflicting} has more than one of Body, RigidBody and Door.`);
  for (const entity of world.query(Body, without(Character))) world.add(entity, Character);
  for (const component of [Body, RigidBody, Door])
    for (const entity of world.query(component, without(Motion))) world.add(entity, Motion);
  for (const entity of world.query(Door, without(Dormant))) if (world.has(entity, Door)) positionDoor(world, entity);
}

function stepDynamics(world: World): void {
  const { gravity, ceilingHeight, isPlanar } = world.peek(DynamicsSettings);
  const { wallThickness } = world.peek(PhysicsSettings);
  assertInRange('DynamicsSettings.gravity', gravity, -1000, 1000);
  assertInRange('DynamicsSettings.ceilingHeight', ceilingHeight, 0.1, 256);
  assertInRange('PhysicsSettings.wallThickness', wallThickness, 0.02, 0.9);
  prepareEntities(world);

  const layout = { isPlanar, ceilingHeight };
  const simulation = world.get(SolverState).solver.acquire(gravity, isPlanar);
  const changedEntities = pushState(world, simulation, layout);
  updateLevelColliders(simulation, { ...layout, grid: gridOf(world), halfThickness: wallThickness / 2 });
  const collisions = stepSimulation(simulation);
  const entitiesInNewCells = pullState(world, simulation);

  updateBlockers(world, simulation, changedEntities);

  // Events are emitted last, because their handlers may change or despawn any entity.
  for (const entity of entitiesInNewCells)
    if (world.has(entity, Position)) moveTo(world, entity, world.peek(entity, Position));
  for (const collision of collisions) {
    if (world.alive(collision.entity) && (collision.other === NO_ENTITY || world.alive(collision.other)))
      world.emit(Collided, collision);
  }
}

/** The cells whose walls could overlap a prop, a door or an obstacle. `physicsPlugin` supplies those of bodies. */
function getOccupiedCells(world: WorldReader): Point[] {
  const layout = world.peek(DynamicsSettings);
  const cells: Point[][] = [];
  forEachCollider(world, (entity, kind) => {
    if (kind === 'door') {
      const { x, y, side } = world.peek(entity, Door);
      cells.push([{ x, y }, neighbour({ x, y }, SIDE_OF[side])]);
    } else if (kind !== 'body') {
      const shape = getShape(world, entity, kind, layout);
      const radius = getBoundingRadius(shape, !layout.isPlanar);
      const [halfX, halfY] = kind === 'obstacle' ? [shape.halfX, shape.halfY] : [radius, radius];
      cells.push(getCellsNearBox(world, world.peek(entity, Position), halfX, halfY));
    }
  });
  return cells.flat();
}

/** Extends `physicsPlugin` with rigid-body dynamics: solid bodies, props, gravity, doors and contact events. */
export const dynamicsPlugin: Plugin = definePlugin({
  name: 'dynamics',
  requires: [physicsPlugin],
  resources: [DynamicsSettings, SolverState],
  rules: [
    modify(Integrator, () => stepDynamics),
    modify(VerticalLayoutHook, (world) => world.peek(DynamicsSettings)),
    modify(OccupiedCells, (world, cells) => [...cells, ...getOccupiedCells(world)]),
    modify(StepEnd, slideAlongBlockers),
    onAdd(Body, addBodyComponents),
    onAdd(RigidBody, (world, entity) => world.add(entity, Motion)),
    onAdd(Door, positionDoor),
    ...[Door, RigidBody, Obstacle].map((component) => onAdd(component, updateBlocker)),
  ],
});
