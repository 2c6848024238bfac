import { levels, renderAudio } from '@gloam/stage';
import { SONGS } from '../../src/view/audio/music.ts';
import { SOUNDS } from '../../src/view/audio/sounds.ts';

/** Runs in the page: renders every sound and song offline, and measures it. */
export async function measure() {
  const measured = [];
  for (const [name, sound] of Object.entries({ ...SOUNDS, ...SONGS })) {
    const buffer = await renderAudio(sound, { seconds: 'tempo' in sound ? 16 : 2 });
    measured.push({ name, ...levels(buffer) });
  }
  return measured;
}
