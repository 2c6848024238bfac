import { stage } from '../stage.ts';
import { SOUNDS, type SoundName } from './sounds.ts';

/** Plays a sound, unless it has only just played: a hurried turn would otherwise stack it up. */
export function sound(name: SoundName): void {
  stage.audio.play(SOUNDS[name], { cooldown: 0.07 });
}
