import { defineResource, t } from '@gloam/core';
import { getRapier } from '../rapier.ts';
import { SIMULATION_SNAPSHOT, Simulation, type SimulationSnapshot } from './simulation.ts';

/** Increment this when `SIMULATION_SNAPSHOT` changes. */
const SNAPSHOT_FORMAT = 1;
/** Runs have no destructor, so WebAssembly memory is bounded by evicting the least recently stepped simulations. */
const MAX_LIVE_SIMULATIONS = 16;

const SAVED_SOLVER = t.nullable(t.struct({ version: '', snapshot: t.json<unknown>(null) }));

/** The instances that hold a live simulation, least recently used first. */
const liveSolvers = new Set<Solver>();

function getSnapshotVersion(): string {
  return `${SNAPSHOT_FORMAT}/${getRapier().version()}`;
}

/**
 * A simulation with value semantics. It holds a live simulation, an immutable snapshot, or both, and converts between
 * them on demand. A tick therefore serializes nothing unless it follows a fork or a checkpoint.
 */
class Solver {
  #simulation: Simulation | undefined;
  #snapshot: SimulationSnapshot | undefined;

  static decode(raw: unknown): Solver {
    const saved = SAVED_SOLVER.parse(raw, 'stored');
    const solver = new Solver();
    // A snapshot of another version is discarded. The next tick rebuilds the simulation from the components.
    if (saved?.version !== getSnapshotVersion()) return solver;
    solver.#snapshot = SIMULATION_SNAPSHOT.parse(saved.snapshot, 'stored');
    solver.#attach(Simulation.restore(solver.#snapshot));
    return solver;
  }

  encode(): unknown {
    const snapshot = this.#getSnapshot();
    return snapshot ? { version: getSnapshotVersion(), snapshot: SIMULATION_SNAPSHOT.encode(snapshot) } : null;
  }

  /** The copy is about to be stepped, so it takes over the live simulation; this instance keeps only the snapshot. */
  copy(): Solver {
    const copy = new Solver();
    copy.#snapshot = this.#getSnapshot();
    const simulation = this.#detach();
    if (simulation) copy.#attach(simulation);
    return copy;
  }

  /** Returns the simulation for mutation. It is empty at first, and after `gravity` or `isPlanar` changes. */
  acquire(gravity: number, isPlanar: boolean): Simulation {
    let simulation = this.#detach() ?? (this.#snapshot && Simulation.restore(this.#snapshot));
    if (simulation?.gravity !== gravity || simulation.isPlanar !== isPlanar) {
      simulation?.rapierWorld.free();
      simulation = Simulation.create(gravity + 0, isPlanar);
    }
    this.#snapshot = undefined;
    this.#attach(simulation);
    return simulation;
  }

  #getSnapshot(): SimulationSnapshot | undefined {
    this.#snapshot ??= this.#simulation?.takeSnapshot();
    return this.#snapshot;
  }

  #attach(simulation: Simulation): void {
    if (liveSolvers.size >= MAX_LIVE_SIMULATIONS) {
      const oldest = liveSolvers.values().next().value!;
      oldest.#getSnapshot();
      oldest.#detach()!.rapierWorld.free();
    }
    this.#simulation = simulation;
    liveSolvers.add(this);
  }

  #detach(): Simulation | undefined {
    const simulation = this.#simulation;
    this.#simulation = undefined;
    liveSolvers.delete(this);
    return simulation;
  }
}

/** The solver's internal state (contacts, warm-start impulses, islands), which is saved and hashed with the run. */
export const SolverState = defineResource('dynamics-solver', {
  solver: t.custom<Solver>({
    create: () => new Solver(),
    copy: (solver) => solver.copy(),
    encode: (solver) => solver.encode(),
    decode: (raw) => Solver.decode(raw),
  }),
});
