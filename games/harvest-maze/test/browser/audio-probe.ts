import { bakeSound, levels, renderAudio } from '@gloam/stage';
import { BEDS, HUMS, PRESENCES } from '../../src/view/sound/ambience.ts';
import { CUES, EFFECTS, STINGS } from '../../src/view/sound/cues.ts';
import { CALLIOPE } from '../../src/view/sound/music.ts';
import { synthesizeSpeech } from '../../src/view/sound/synthesize-speech.ts';

const SPEAKERS = ['jeri', 'amundsen', 'double', 'choir', 'whisper', 'effigy'] as const;

const listSounds = (group, pieces) =>
  Object.entries(pieces).map(([name, piece]) => [`${group} ${name}`, piece.sound ?? piece]);

/** Runs in the page: renders every sound and song offline, and measures it. */
export async function measure() {
  const voices = Object.fromEntries(SPEAKERS.map((voice) => [voice, synthesizeSpeech(voice, 'Subject logged.')]));
  const once = Object.entries({ cue: CUES, effect: EFFECTS, sting: STINGS, voice: voices });
  const looped = Object.entries({ bed: BEDS, hum: HUMS, presence: PRESENCES, song: { CALLIOPE } });
  const measured = [];
  for (const [groups, loop] of [
    [once, false],
    [looped, true],
  ])
    for (const [name, piece] of groups.flatMap((group) => listSounds(...group)))
      measured.push({ name, ...levels(await renderAudio(piece, { seconds: 'tempo' in piece ? 8 : 2.5, loop })) });
  return measured;
}

/** Runs in the page: for each effect, the most that its baked sample strays from it. */
export async function compareBaked() {
  const render = async (sound) => (await renderAudio(sound, { seconds: 5 })).getChannelData(0);
  const maxErrors = {};
  for (const [name, sound] of Object.entries({ ...EFFECTS, sting: STINGS[0] })) {
    const [live, baked] = [await render(sound), await render(await bakeSound(sound))];
    maxErrors[name] = live.reduce((most, sample, index) => Math.max(most, Math.abs(sample - baked[index])), 0);
  }
  return maxErrors;
}
