import type { Song, Sound, Voice } from './sound.ts';

/** Looping sounds that fade in and out on request. Repeating a request has no effect, so it may be made on every frame. */
export interface LoopGroup {
  /** Fades `sound` to `volume`, starting it if necessary. An inaudible loop is stopped, and returns `undefined`. */
  setVolume(sound: Sound | Song, volume: number): Voice | undefined;
  /** Fades in each of `sounds` that is not playing, and fades out every other loop in the group. */
  playOnly(sounds: readonly (Sound | Song)[]): void;
}

/** Below this volume a loop is stopped, because it costs as much CPU time as an audible one. */
const MIN_AUDIBLE_VOLUME = 0.02;

/** `startLoop` must start a loop at volume 0. */
export function createLoopGroup(startLoop: (sound: Sound | Song) => Voice, fadeSeconds: number): LoopGroup {
  const voices = new Map<Sound | Song, Voice>();

  function setVolume(sound: Sound | Song, volume: number): Voice | undefined {
    if (volume < MIN_AUDIBLE_VOLUME) {
      voices.get(sound)?.stop(fadeSeconds);
      voices.delete(sound);
      return undefined;
    }
    const voice = voices.get(sound) ?? startLoop(sound);
    voices.set(sound, voice);
    voice.setVolume(volume, fadeSeconds);
    return voice;
  }

  return {
    setVolume,
    playOnly(sounds): void {
      for (const sound of voices.keys()) if (!sounds.includes(sound)) setVolume(sound, 0);
      for (const sound of sounds) if (!voices.has(sound)) setVolume(sound, 1);
    },
  };
}
