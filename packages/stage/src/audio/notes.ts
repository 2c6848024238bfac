import type { Pitch } from './sound.ts';

export const A4 = 440;
const SEMITONES_FROM_A: Record<string, number> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };
const ACCIDENTALS: Record<string, number> = { '#': 1, b: -1 };

/** Returns the frequency of `pitch` in hertz. */
export function hertz(pitch: Pitch): number {
  if (typeof pitch === 'number') return pitch;
  const [, letter, accidental = '', octave] = /^([A-Ga-g])([#b])?(\d)$/.exec(pitch.trim()) ?? [];
  if (!letter)
    throw new Error(`"${pitch}" is not a note. Expected a letter, an optional # or b, and an octave, such as "C#4".`);
  const semitones = SEMITONES_FROM_A[letter.toUpperCase()]! + (ACCIDENTALS[accidental] ?? 0);
  return A4 * 2 ** (Number(octave) - 4 + semitones / 12);
}

/** The pitches that start on one step of a track, and their `length` in steps. A rest has no pitches. */
export interface TrackStep {
  pitches: number[];
  length: number;
}

export function parseNotes(notes: string): TrackStep[] {
  const steps: TrackStep[] = [];
  for (const token of notes.split(/[\s|]+/).filter(Boolean)) {
    const previousStep = steps.at(-1);
    if (token === '-' && previousStep) previousStep.length++;
    else if (token === '.' || token === '-') steps.push({ pitches: [], length: 1 });
    else steps.push({ pitches: token.toLowerCase() === 'x' ? [A4] : token.split('+').map(hertz), length: 1 });
  }
  return steps;
}
