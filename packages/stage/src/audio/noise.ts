import { createRandom } from '@gloam/core';

const NOISE_SECONDS = 4;
const REVERB_SECONDS = 2.2;
const bufferCache = new Map<string, AudioBuffer>();

/** Returns a cached noise buffer. The generator is seeded, so offline renders are repeatable. */
function getFilteredNoise(
  name: string,
  context: BaseAudioContext,
  seconds: number,
  applyFilter: (samples: Float32Array) => void,
): AudioBuffer {
  const key = `${name}@${context.sampleRate}`;
  let buffer = bufferCache.get(key);
  if (buffer) return buffer;
  buffer = context.createBuffer(1, seconds * context.sampleRate, context.sampleRate);
  const random = createRandom(1);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = random.float() * 2 - 1;
  applyFilter(samples);
  bufferCache.set(key, buffer);
  return buffer;
}

function applyBrownFilter(samples: Float32Array): void {
  let level = 0;
  // The first pass computes the final filter state, so that the loop point is continuous.
  for (const sample of samples) level = level * 0.98 + sample * 0.08;
  for (let index = 0; index < samples.length; index++) samples[index] = level = level * 0.98 + samples[index]! * 0.08;
}

function applyReverbEnvelope(samples: Float32Array): void {
  let level = 0;
  for (let index = 0; index < samples.length; index++) {
    level += (samples[index]! - level) * 0.35;
    samples[index] = level * (1 - index / samples.length) ** 3;
  }
}

export function getNoiseBuffer(context: BaseAudioContext, wave: 'noise' | 'brown'): AudioBuffer {
  return getFilteredNoise(wave, context, NOISE_SECONDS, wave === 'brown' ? applyBrownFilter : () => {});
}

/** Returns the input node of a reverb that is connected to `output`. */
export function createReverb(output: AudioNode): AudioNode {
  const { context } = output;
  const buffer = getFilteredNoise('reverb', context, REVERB_SECONDS, applyReverbEnvelope);
  // Delaying one channel of a mono convolution decorrelates the output at half the cost of a stereo convolution.
  const convolver = new ConvolverNode(context, { buffer, channelCount: 1, channelCountMode: 'explicit' });
  const merger = new ChannelMergerNode(context, { numberOfInputs: 2 });
  convolver.connect(merger, 0, 0);
  convolver.connect(new DelayNode(context, { delayTime: 0.023 })).connect(merger, 0, 1);
  merger.connect(output);
  return convolver;
}
