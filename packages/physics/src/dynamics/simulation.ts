import type * as Rapier from '@dimforge/rapier3d-compat';
import { type Entity, TICKS_PER_SECOND, t, type ValueOf } from '@gloam/core';
import { createVector } from '../geometry/math.ts';
import { getRapier } from '../rapier.ts';
import { BODY_RECORD, type BodyRecord } from './body-record.ts';

/** Cells per metre, which scales Rapier's tolerances and sleep thresholds. */
const LENGTH_UNIT = 0.25;

export const SIMULATION_SNAPSHOT = t.struct({
  gravity: 0,
  isPlanar: false,
  records: t.list(BODY_RECORD),
  walls: t.list(t.struct({ key: '', handle: 0 })),
  groupNames: t.list(t.string()),
  pendingContacts: t.list(t.struct({ handleA: 0, handleB: 0 })),
  rapierWorld: t.bytes(),
});

/** Everything that a `Simulation` needs to continue bit for bit. */
export type SimulationSnapshot = ValueOf<typeof SIMULATION_SNAPSHOT>;

/** A Rapier world, and the tables that relate it to a run's entities. */
export class Simulation {
  readonly rapierWorld: Rapier.World;
  readonly gravity: number;
  readonly isPlanar: boolean;
  readonly records = new Map<Entity, BodyRecord>();
  readonly recordsByCollider = new Map<number, BodyRecord>();
  /** The collider handle of each static box, keyed by its geometry. */
  readonly walls = new Map<string, number>();
  /** The name of each collision group, indexed by its bit. */
  readonly groupNames: string[] = [];
  /** Pairs of colliders that have started to touch, but have not yet exchanged an impulse. */
  pendingContacts: SimulationSnapshot['pendingContacts'] = [];

  private constructor(rapierWorld: Rapier.World, gravity: number, isPlanar: boolean) {
    this.rapierWorld = rapierWorld;
    this.gravity = gravity;
    this.isPlanar = isPlanar;
  }

  static create(gravity: number, isPlanar: boolean): Simulation {
    const rapierWorld = new (getRapier().World)(createVector(0, 0, isPlanar ? 0 : -gravity));
    rapierWorld.timestep = 1 / TICKS_PER_SECOND;
    rapierWorld.lengthUnit = LENGTH_UNIT;
    return new Simulation(rapierWorld, gravity, isPlanar);
  }

  /** Creates a simulation that shares nothing with `snapshot`. Throws if the snapshot is inconsistent. */
  static restore(snapshot: SimulationSnapshot): Simulation {
    const rapierWorld = getRapier().World.restoreSnapshot(snapshot.rapierWorld);
    if (!rapierWorld) throw new Error('the Rapier snapshot is invalid');
    const simulation = new Simulation(rapierWorld, snapshot.gravity, snapshot.isPlanar);
    for (const record of snapshot.records) simulation.addRecord(BODY_RECORD.copy(record));
    for (const { key, handle } of snapshot.walls) simulation.walls.set(key, handle);
    simulation.groupNames.push(...snapshot.groupNames);
    simulation.pendingContacts = [...snapshot.pendingContacts];
    const hasAllHandles =
      snapshot.records.every(
        ({ bodyHandle, colliderHandle }) => rapierWorld.getCollider(colliderHandle)?.parent()?.handle === bodyHandle,
      ) && snapshot.walls.every(({ handle }) => rapierWorld.getCollider(handle));
    if (hasAllHandles) return simulation;
    rapierWorld.free();
    throw new Error('a collider handle is missing from the Rapier snapshot');
  }

  takeSnapshot(): SimulationSnapshot {
    return {
      gravity: this.gravity,
      isPlanar: this.isPlanar,
      records: Array.from(this.records.values(), (record) => BODY_RECORD.copy(record)),
      walls: Array.from(this.walls, ([key, handle]) => ({ key, handle })),
      groupNames: [...this.groupNames],
      pendingContacts: [...this.pendingContacts],
      rapierWorld: this.rapierWorld.takeSnapshot(),
    };
  }

  /** Equivalent to `World.step`, without its scan of every body and collider for fragments of soft bodies. */
  step(eventQueue: Rapier.EventQueue): void {
    const world = this.rapierWorld;
    world.physicsPipeline.step(
      world.gravity,
      world.integrationParameters,
      world.islands,
      world.broadPhase,
      world.narrowPhase,
      world.bodies,
      world.colliders,
      world.softBodies,
      world.impulseJoints,
      world.multibodyJoints,
      world.ccdSolver,
      eventQueue,
    );
  }

  addRecord(record: BodyRecord): void {
    this.records.set(record.entity, record);
    this.recordsByCollider.set(record.colliderHandle, record);
  }

  /** Removes `record`, with its Rapier bodies, collider and joint. */
  removeRecord({ entity, bodyHandle, colliderHandle, anchorHandle }: BodyRecord): void {
    for (const handle of [bodyHandle, anchorHandle])
      if (handle !== null) this.rapierWorld.removeRigidBody(this.rapierWorld.getRigidBody(handle));
    this.records.delete(entity);
    this.recordsByCollider.delete(colliderHandle);
  }
}
