import { type Game, Playback, type Recording, type Run } from '@gloam/core';
import { fastForward } from '../scene/fast-forward.ts';

const MAX_CHECKPOINT_COUNT = 256;

interface Checkpoint {
  position: number;
  run: Run;
}

/**
 * Seeks in one run by position: a tick, or a command count in a turn-based game.
 * It keeps a bounded number of evenly spaced forks, so that a seek replays only a short interval.
 */
export class Seeker {
  readonly #game: Game;
  /** The first checkpoint in each bucket of `#spacing` positions. */
  readonly #checkpoints = new Map<number, Checkpoint>();
  #spacing: number;

  constructor(game: Game) {
    this.#game = game;
    this.#spacing = game.realTime ? 128 : 16;
  }

  /** Call this as the run reaches each position. */
  recordCheckpoint(run: Run, position: number): void {
    const bucket = Math.floor(position / this.#spacing);
    if (this.#checkpoints.has(bucket)) return;
    this.#checkpoints.set(bucket, { position, run: run.fork() });
    if (this.#checkpoints.size <= MAX_CHECKPOINT_COUNT) return;
    const latestFirst = this.#getSortedCheckpoints().reverse();
    this.#spacing *= 2;
    this.#checkpoints.clear();
    for (const checkpoint of latestFirst)
      this.#checkpoints.set(Math.floor(checkpoint.position / this.#spacing), checkpoint);
  }

  /** Call this when the run diverges from its recording at `position`. */
  discardFrom(position: number): void {
    for (const [bucket, checkpoint] of this.#checkpoints) {
      if (checkpoint.position >= position) this.#checkpoints.delete(bucket);
    }
  }

  /** Returns an independent run at `position` of `recording`, clamped to its length. */
  async seek(recording: Recording, position: number, signal?: AbortSignal): Promise<Run> {
    const playback = this.#resumeFromCheckpoint(recording, position) ?? (await this.#game.playback(recording));
    await fastForward(this.#game, playback, position, {
      signal,
      onProgress: (reached) => this.recordCheckpoint(playback.run, reached),
    });
    return playback.run;
  }

  #resumeFromCheckpoint(recording: Recording, position: number): Playback | undefined {
    const checkpoint = this.#getSortedCheckpoints().findLast((checkpoint) => checkpoint.position < position);
    if (!checkpoint) return undefined;
    const { from, commands } = checkpoint.run.recording({ hash: false });
    // `run.edit` starts a new recording, which invalidates the earlier checkpoints.
    if (JSON.stringify(from) !== JSON.stringify(recording.from)) {
      this.discardFrom(0);
      return undefined;
    }
    return Object.assign(new Playback(checkpoint.run.fork(), recording, false), { sent: commands.length });
  }

  #getSortedCheckpoints(): Checkpoint[] {
    return [...this.#checkpoints.values()].sort((a, b) => a.position - b.position);
  }
}
