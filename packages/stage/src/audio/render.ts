import { getLayerDuration } from './layer.ts';
import { createReverb } from './noise.ts';
import { AudioPlayback } from './playback.ts';
import type { Layer, Song, Sound } from './sound.ts';

const SAMPLE_RATE = 44_100;

/** Renders a sound or song offline in a browser, at full volume and without the limiter, so clipping is measurable. */
export function renderAudio(
  sound: Sound | Song,
  { seconds = 3, loop = false }: { seconds?: number; loop?: boolean } = {},
): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(2, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  const playback = new AudioPlayback(context, sound, { loop });
  playback.output.connect(context.destination);
  if (sound.reverb) {
    const send = new GainNode(context, { gain: sound.reverb });
    playback.output.connect(send).connect(createReverb(context.destination));
  }
  playback.scheduleUntil(seconds);
  return context.startRendering();
}

function getLayerEndTime(layer: Layer): number {
  const { times = 1, every = 0 } = layer.repeat ?? {};
  return (layer.delay ?? 0) + (times - 1) * every + getLayerDuration(layer) + (layer.release ?? 0);
}

/** Pre-renders a sound to a single sample, which is much cheaper to start. Detuning a sample also changes its duration. */
export async function bakeSound({ layers = [], sample, ...rest }: Sound): Promise<Sound> {
  const seconds = Math.max(1 / SAMPLE_RATE, sample?.duration ?? 0, ...layers.map(getLayerEndTime));
  const context = new OfflineAudioContext(sample?.numberOfChannels ?? 1, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  new AudioPlayback(context, { layers, sample }, {}).output.connect(context.destination);
  return { ...rest, sample: await context.startRendering() };
}

/** Measures the amplitude of `buffer`. A `peak` above 1 clips; an `rms` near 0 is silence. */
export function levels(buffer: AudioBuffer): { peak: number; rms: number } {
  let peak = 0;
  let energy = 0;
  for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
    for (const sample of buffer.getChannelData(channel)) {
      peak = Math.max(peak, Math.abs(sample));
      energy += sample * sample;
    }
  }
  return { peak, rms: Math.sqrt(energy / (buffer.length * buffer.numberOfChannels)) };
}
