import type { Command, GameEvent, Playback } from '@gloam/core';

const SECONDS_PER_COMMAND = 0.8;

type Publish = (events: readonly GameEvent[], command?: Command) => void;

/** Plays a recording at a watchable speed. */
export class Replay {
  /** A multiplier of the normal speed; 0 pauses. */
  speed = 1;
  readonly playback: Playback;
  #accumulatedSeconds = 0;

  constructor(playback: Playback) {
    this.playback = playback;
  }

  /** From 0 to 1. */
  get progress(): number {
    const { done, sent, run, recording } = this.playback;
    return done ? 1 : (sent + run.tick) / (recording.commands.length + recording.tick);
  }

  /** For real-time games: sends the commands that are due, then steps once. */
  tick(publish: Publish): void {
    const { tick } = this.playback.run;
    while (!this.playback.done && this.playback.run.tick === tick) this.#advancePlayback(1, publish);
  }

  /** For turn-based games: sends one command every `SECONDS_PER_COMMAND`. */
  advanceTime(seconds: number, publish: Publish): void {
    this.#accumulatedSeconds += seconds;
    for (
      ;
      this.#accumulatedSeconds >= SECONDS_PER_COMMAND && !this.playback.done;
      this.#accumulatedSeconds -= SECONDS_PER_COMMAND
    ) {
      this.#advancePlayback(Infinity, publish);
    }
  }

  #advancePlayback(ticks: number, publish: Publish): void {
    const { sent, recording } = this.playback;
    const events = this.playback.advance(ticks);
    publish(events, this.playback.sent > sent ? recording.commands[sent]![1] : undefined);
  }
}
