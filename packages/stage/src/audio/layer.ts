import { getNoiseBuffer } from './noise.ts';
import { A4, hertz } from './notes.ts';
import type { Layer, Modulation } from './sound.ts';

export type SourceNode = OscillatorNode | AudioBufferSourceNode;

/** One scheduled playback of a layer. */
export interface ScheduledNote {
  startTime: number;
  /** Duration to use if the layer has no `duration`. */
  seconds?: number;
  /** Plays until the source node is stopped. */
  sustained?: boolean;
  /** Multiplies the layer's pitch. */
  pitchRatio?: number;
  volume?: number;
}

/** Target of the decay (−60 dB), because an exponential ramp cannot reach 0. */
const MIN_GAIN = 0.001;

/** Returns the duration of one note in seconds, excluding the release. */
export const getLayerDuration = (layer: Layer, defaultSeconds = 0.3): number =>
  Math.max(layer.duration ?? defaultSeconds, 0.002);

function scheduleRamp(parameter: AudioParam, values: readonly number[], startTime: number, seconds: number): void {
  for (const [index, value] of values.entries()) {
    if (index === 0) parameter.setValueAtTime(value, startTime);
    else
      parameter.exponentialRampToValueAtTime(Math.max(value, 1), startTime + (seconds * index) / (values.length - 1));
  }
}

function createSource(
  context: BaseAudioContext,
  layer: Layer,
  { startTime, pitchRatio = 1 }: ScheduledNote,
  seconds: number,
): SourceNode {
  if (layer.wave === 'noise' || layer.wave === 'brown') {
    const buffer = getNoiseBuffer(context, layer.wave);
    const noise = new AudioBufferSourceNode(context, { buffer, loop: true });
    // Start at a different buffer offset each time, so that repeated notes differ.
    noise.start(startTime, (startTime * 7.31) % buffer.duration);
    return noise;
  }
  const oscillator = new OscillatorNode(context, { type: layer.wave });
  // Vibrato below 20 Hz does not need per-sample automation.
  if ((layer.vibrato?.rate ?? 0) < 20) oscillator.detune.automationRate = 'k-rate';
  const pitches = [layer.pitch ?? A4].flat().map((pitch) => hertz(pitch) * pitchRatio);
  scheduleRamp(oscillator.frequency, pitches, startTime, seconds);
  oscillator.start(startTime);
  return oscillator;
}

function createDistortion(context: BaseAudioContext, amount: number): WaveShaperNode {
  const drive = 1 + amount * 30;
  const curve = Float32Array.from({ length: 257 }, (_, index) => Math.tanh((index / 128 - 1) * drive));
  return new WaveShaperNode(context, { curve });
}

/** Creates and starts a layer's nodes. They are disconnected when the returned source node ends. */
export function startLayer(output: AudioNode, layer: Layer, note: ScheduledNote): SourceNode {
  const { context } = output;
  const { startTime } = note;
  const seconds = getLayerDuration(layer, note.seconds);
  const source = createSource(context, layer, note, seconds);
  const chain: AudioNode[] = [];

  function connectLfo(parameter: AudioParam, { rate, depth }: Modulation): void {
    const oscillator = new OscillatorNode(context, { frequency: rate });
    oscillator.connect(new GainNode(context, { gain: depth })).connect(parameter);
    oscillator.start(startTime);
    source.addEventListener('ended', () => oscillator.stop());
  }

  if (layer.vibrato) connectLfo(source.detune, layer.vibrato);
  if (layer.distortion) chain.push(createDistortion(context, layer.distortion));
  if (layer.filter) {
    const filter = new BiquadFilterNode(context, { type: layer.filter.type, Q: layer.filter.q ?? 1 });
    // Per-sample (a-rate) coefficient updates cost many times more than the filtering itself.
    filter.frequency.automationRate = filter.detune.automationRate = 'k-rate';
    scheduleRamp(filter.frequency, [layer.filter.frequency].flat(), startTime, seconds);
    if (layer.wah) connectLfo(filter.detune, layer.wah);
    chain.push(filter);
  }
  if (layer.tremolo) {
    const depth = layer.tremolo.depth / 2;
    const tremolo = new GainNode(context, { gain: 1 - depth });
    connectLfo(tremolo.gain, { rate: layer.tremolo.rate, depth });
    chain.push(tremolo);
  }

  const envelope = new GainNode(context, { gain: 0 });
  const peak = (layer.volume ?? 0.3) * (note.volume ?? 1);
  const attack = Math.min(layer.attack ?? 0.005, note.sustained ? Infinity : seconds * 0.95);
  envelope.gain.setValueAtTime(0, startTime).linearRampToValueAtTime(peak, startTime + attack);
  if (!note.sustained) {
    const end = startTime + seconds + (layer.release ?? 0);
    if (layer.release === undefined) envelope.gain.exponentialRampToValueAtTime(peak * MIN_GAIN || MIN_GAIN ** 3, end);
    else envelope.gain.setValueAtTime(peak, startTime + seconds).linearRampToValueAtTime(0, end);
    source.stop(end);
  }

  [...chain, envelope, output].reduce((from, to) => from.connect(to), source);
  source.addEventListener('ended', () => envelope.disconnect());
  return source;
}
