import type { Mixer, PlayOptions, Screen, Song, Sound, Voice } from '@gloam/stage';
import { isDestroyed, type WorldPoint } from './geometry.ts';

/** Options for `createPositionalAudio`. */
export interface PositionalAudioOptions {
  /** The position from which sounds are heard, such as the hero's sprite or the camera. */
  listener: WorldPoint;
  /** The distance in world pixels at which a sound becomes silent. Defaults to 240. */
  range?: number;
}

/** Plays sounds with the volume and stereo position of a point in the world. */
export interface PositionalAudio {
  /** Plays `sound` once. Out of range, it neither plays nor shows its caption, and returns undefined. */
  play(sound: Sound, source: WorldPoint, options?: PlayOptions): Voice | undefined;
  /** Loops `sound` at a moving `source`, until it is destroyed, the screen ends or the returned function is called. */
  loop(sound: Sound | Song, source: WorldPoint): () => void;
}

/** A hard-panned sound is uncomfortable on headphones. */
const MAX_PAN = 0.85;

/** Returns the volume, from 0 to 1, and the pan of `source` as heard from `listener`. */
function getMix(source: WorldPoint, listener: WorldPoint, range: number): { volume: number; pan: number } {
  if (isDestroyed(source) || isDestroyed(listener)) return { volume: 0, pan: 0 };
  const offsetX = source.x - listener.x;
  const distance = Math.hypot(offsetX, source.y - listener.y);
  return { volume: Math.max(0, 1 - distance / range) ** 2, pan: (MAX_PAN * offsetX) / Math.max(distance, range / 4) };
}

/** Creates positional audio on `mixer`, which is `stage.audio`. */
export function createPositionalAudio(
  screen: Pick<Screen, 'signal' | 'onFrame'>,
  mixer: Mixer,
  { listener, range = 240 }: PositionalAudioOptions,
): PositionalAudio {
  const { signal } = screen;
  return {
    play(sound, source, options = {}) {
      const { volume, pan } = getMix(source, listener, range);
      if (volume === 0) return undefined;
      return mixer.play(sound, { signal, ...options, pan, volume: volume * (options.volume ?? 1) });
    },
    loop(sound, source) {
      const panner = new StereoPannerNode(mixer.context);
      panner.connect(mixer.bus('tracks' in sound ? 'music' : (sound.bus ?? 'ambience')));
      const loops = mixer.createLoopGroup({ output: panner, signal, fade: 0.2 });
      const unsubscribe = screen.onFrame(() => {
        if (isDestroyed(source)) return stopLoop();
        const { volume, pan } = getMix(source, listener, range);
        if (loops.setVolume(sound, volume)) panner.pan.setTargetAtTime(pan, mixer.context.currentTime, 0.04);
      });
      function stopLoop(): void {
        unsubscribe();
        loops.playOnly([]);
      }
      return stopLoop;
    },
  };
}
