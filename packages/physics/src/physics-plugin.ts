import { type AnyComponent, definePlugin, modify, onAdd, type Plugin, type Rule, type WorldReader } from '@gloam/core';
import { mazePlugin, OccupiedCells, type Point, Position } from '@gloam/maze';
import {
  Body,
  Character,
  CollisionGroup,
  Door,
  Motion,
  Obstacle,
  PhysicsSettings,
  RigidBody,
  Sensor,
  SensorFilter,
} from './components.ts';
import { Integrator, moveBodies } from './move-bodies.ts';
import { getCellsNearBox } from './occupied-cells.ts';
import { loadPhysics } from './rapier.ts';
import { senseBodies, sensorRules } from './sensors/sense-bodies.ts';
import { slideBodies } from './sliding/slide-bodies.ts';

/** Declared by this plugin so that casts and sensors can query them in any game, but simulated by `dynamicsPlugin`. */
const DYNAMICS_COMPONENTS = { Character, Door, Motion, RigidBody };

function requireDynamics([name, component]: [string, AnyComponent]): Rule {
  return onAdd(component, (world) => {
    if (world.modified(Integrator, slideBodies) === slideBodies)
      throw new Error(`${name} requires dynamicsPlugin. Add it to the game's \`plugins\`.`);
  });
}

function getCellsNearBodies(world: WorldReader): Point[] {
  return world.query(Body, Position).flatMap((entity) => {
    const { radius } = world.peek(entity, Body);
    return getCellsNearBox(world, world.peek(entity, Position), radius, radius);
  });
}

/** Moves bodies through the run's grid and updates its sensors. It loads Rapier before a run starts. */
export const physicsPlugin: Plugin = definePlugin({
  name: 'physics',
  requires: [mazePlugin],
  components: [Body, Obstacle, Sensor, SensorFilter, CollisionGroup, ...Object.values(DYNAMICS_COMPONENTS)],
  resources: [PhysicsSettings],
  systems: [moveBodies, senseBodies],
  rules: [
    modify(OccupiedCells, (world, cells) => [...cells, ...getCellsNearBodies(world)]),
    ...sensorRules,
    ...Object.entries(DYNAMICS_COMPONENTS).map(requireDynamics),
  ],
  load: loadPhysics,
});
