import { type ScheduledNote, type SourceNode, startLayer } from './layer.ts';
import { A4, parseNotes } from './notes.ts';
import type { Layer, Song, Sound, Voice } from './sound.ts';

/** A track or repeating layer. `scheduleNext` schedules one step, and returns the seconds until the following one. */
interface RepeatingPart {
  nextTime: number;
  scheduleNext(startTime: number): number;
}

/** One playback of a sound or song, live or offline. Connect `output`, and call `scheduleUntil` ahead of `currentTime`. */
export class AudioPlayback implements Voice {
  readonly output: GainNode;
  onEnd: (() => void) | undefined;
  readonly #sources = new Set<SourceNode>();
  readonly #volume: number;
  #repeatingParts: RepeatingPart[] = [];
  #detune: number;
  #speed = 1;
  #stopped = false;

  constructor(
    context: BaseAudioContext,
    sound: Sound | Song,
    {
      startTime = 0,
      loop = false,
      volume = 1,
      detune = 0,
    }: { startTime?: number; loop?: boolean; volume?: number; detune?: number },
  ) {
    this.#volume = sound.volume ?? 1;
    this.#detune = detune;
    this.output = new GainNode(context, { gain: this.#volume * volume });
    if ('tracks' in sound) this.#startSong(sound, startTime);
    else this.#startSound(sound, startTime, loop);
  }

  scheduleUntil(time: number): void {
    const now = this.output.context.currentTime;
    for (const part of this.#repeatingParts) {
      while (part.nextTime < time) part.nextTime += part.scheduleNext(part.nextTime < now ? Number.NaN : part.nextTime);
    }
  }

  stop(fade = 0.1): void {
    if (this.#stopped) return;
    this.setVolume(0, fade);
    this.#stopped = true;
    this.#repeatingParts = [];
    for (const source of this.#sources) source.stop(this.output.context.currentTime + fade);
    this.#endIfFinished();
  }

  setVolume(volume: number, fade = 0.1): void {
    if (this.#stopped) return;
    // After five time constants the gain is within 1% of the target.
    this.output.gain.setTargetAtTime(this.#volume * volume, this.output.context.currentTime, fade / 5);
  }

  setDetune(cents: number): void {
    this.#detune = cents;
    for (const source of this.#sources) source.detune.setTargetAtTime(cents, this.output.context.currentTime, 0.05);
  }

  setSpeed(ratio: number): void {
    this.#speed = assertPositive(ratio, 'setSpeed: ratio');
  }

  #startSound({ sample, layers = [] }: Sound, start: number, loop: boolean): void {
    if (sample) {
      const source = new AudioBufferSourceNode(this.output.context, { buffer: sample, loop });
      source.connect(this.output);
      source.start(start);
      this.#trackSource(source);
    }
    for (const layer of layers) {
      const { times = 1, every = 0 } = layer.repeat ?? {};
      if (loop && layer.repeat) {
        assertPositive(every, 'repeat.every of a looped layer');
        const scheduleNext = (startTime: number): number => {
          this.#scheduleNote(layer, { startTime });
          return every / this.#speed;
        };
        this.#repeatingParts.push({ nextTime: start, scheduleNext });
      } else {
        for (let index = 0; index < times; index++)
          this.#scheduleNote(layer, { startTime: start + index * every, sustained: loop });
      }
    }
  }

  #startSong({ tempo, stepsPerBeat = 2, tracks }: Song, start: number): void {
    const stepSeconds = 60 / assertPositive(tempo * stepsPerBeat, 'Song tempo × stepsPerBeat');
    for (const { instrument, notes, volume } of tracks) {
      const steps = parseNotes(notes);
      const layers = [instrument].flat();
      let index = 0;
      const scheduleNext = (startTime: number): number => {
        const { pitches, length } = steps[index++ % steps.length]!;
        const seconds = (length * stepSeconds) / this.#speed;
        for (const pitch of pitches) {
          for (const layer of layers) this.#scheduleNote(layer, { startTime, seconds, volume, pitchRatio: pitch / A4 });
        }
        return seconds;
      };
      if (steps.length > 0) this.#repeatingParts.push({ nextTime: start, scheduleNext });
    }
  }

  #scheduleNote(layer: Layer, note: ScheduledNote): void {
    // A NaN `startTime` marks a note that was due while the main thread was blocked; skip it.
    if (Number.isNaN(note.startTime)) return;
    this.#trackSource(startLayer(this.output, layer, { ...note, startTime: note.startTime + (layer.delay ?? 0) }));
  }

  #trackSource(source: SourceNode): void {
    source.detune.value = this.#detune;
    this.#sources.add(source);
    source.addEventListener('ended', () => {
      this.#sources.delete(source);
      this.#endIfFinished();
    });
  }

  #endIfFinished(): void {
    if (this.#sources.size === 0 && this.#repeatingParts.length === 0) this.onEnd?.();
  }
}

function assertPositive(value: number, name: string): number {
  if (value > 0 && Number.isFinite(value)) return value;
  throw new RangeError(`${name} must be a finite number above 0, received ${value}.`);
}
