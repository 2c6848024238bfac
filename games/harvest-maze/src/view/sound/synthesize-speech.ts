import type { Layer, Sound } from '@gloam/stage';
import type { Voice } from '../../rules/events.ts';
import { createFormantLayer, createNoiseLayer, createToneLayer } from './synth-layers.ts';

type Speaker = Exclude<Voice, 'narrator'>;

/** The two resonances of the mouth that tell one vowel from another, in hertz. */
const VOWELS: Record<string, readonly [number, number]> = {
  a: [730, 1200],
  e: [530, 1850],
  i: [330, 2250],
  o: [520, 880],
  u: [360, 950],
};

/** A pitch of 0 is a whisper. */
const VOICE_PARAMETERS: Record<Speaker, { pitch: number; pace: number; loudspeaker?: boolean }> = {
  jeri: { pitch: 265, pace: 0.15, loudspeaker: true },
  amundsen: { pitch: 96, pace: 0.21, loudspeaker: true },
  double: { pitch: 175, pace: 0.2 },
  choir: { pitch: 0, pace: 0.3 },
  whisper: { pitch: 0, pace: 0.19 },
  effigy: { pitch: 52, pace: 0.3 },
};

const MAX_SYLLABLES = 16;

/** The tune and vowels of a line without its words, as speech sounds from across a field. The words are typed on screen. */
export function synthesizeSpeech(speaker: Speaker, text: string): Sound {
  const { pitch, pace, loudspeaker } = VOICE_PARAMETERS[speaker];
  const layers: Layer[] = loudspeaker
    ? [
        createToneLayer(659, 0.7, 0.12),
        createToneLayer(466, 1, 0.12, { delay: 0.3 }),
        createNoiseLayer(2500, 0.15, 0.15),
      ]
    : [];
  let delay = loudspeaker ? 0.8 : 0;
  const syllables = [...text.toLowerCase().matchAll(/(s?)([aeiou])[aeiou]*[^aeious.,:?!]*([.,:?!]?)/g)];
  for (const [index, [whole, sibilant, vowel, stop]] of syllables.slice(0, MAX_SYLLABLES).entries()) {
    const lilt = pitch * (1.1 - index * 0.012 + (whole.length % 3) * 0.05);
    const shape = { delay, attack: 0.04, release: 0.05 };
    if (sibilant) layers.push(createNoiseLayer(5800, 0.09, 0.12, { delay }, 2));
    for (const formant of VOWELS[vowel!]!)
      layers.push(
        pitch
          ? createFormantLayer([lilt, lilt * (stop ? 0.8 : 0.96)], formant, pace * 0.7, 0.2, shape)
          : createNoiseLayer(formant * 1.3, pace * 0.7, 0.4, shape, 7),
      );
    delay += pace * (stop ? 2.4 : 1);
  }
  return { layers, reverb: 0.5 };
}
