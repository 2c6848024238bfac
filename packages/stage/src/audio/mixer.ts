import { onAbort } from '../scene/listeners.ts';
import type { Settings } from '../settings/settings.ts';
import { createLoopGroup, type LoopGroup } from './loop-group.ts';
import { createReverb } from './noise.ts';
import { AudioPlayback } from './playback.ts';
import type { Bus, Song, Sound, Voice } from './sound.ts';

/** Options for one playback of a sound. */
export interface PlayOptions {
  /** Multiplies the sound's own volume. */
  volume?: number;
  /** Stereo position, from −1 (left) to 1 (right). */
  pan?: number;
  /** Pitch offset in cents. */
  detune?: number;
  /** Start delay in seconds. */
  delay?: number;
  /** Retrigger limit in seconds: the call is ignored if the same sound was started less than this long ago. */
  cooldown?: number;
  /** Destination node in place of the sound's bus, such as a `PannerNode` that is connected to a bus. */
  output?: AudioNode;
  /** Stops the sound on abort; usually `scene.signal`. */
  signal?: AbortSignal;
}

/** Options for a group of loops. `fade` is the duration of each volume change in seconds, and defaults to 1. */
export type LoopGroupOptions = Pick<PlayOptions, 'output' | 'signal'> & { fade?: number };

/** Plays sounds and music at the configured volumes. Any user gesture resumes it; a hidden tab suspends it. */
export interface Mixer {
  readonly context: AudioContext;
  bus(name: Bus): AudioNode;
  play(sound: Sound, options?: PlayOptions): Voice;
  /** Sustains every layer until stopped; layers with `repeat` repeat instead. A song loops independently of `music`. */
  loop(sound: Sound | Song, options?: PlayOptions): Voice;
  /** Creates a group of loops that start, fade and stop as their requested volumes change. */
  createLoopGroup(options?: LoopGroupOptions): LoopGroup;
  /** Cross-fades to a song, a looped sound or silence over `fade` seconds. Passing the current song has no effect. */
  music(song: Song | Sound | undefined, fade?: number): Voice;
}

interface AudioGraph {
  context: AudioContext;
  limiter: AudioNode;
  buses: Record<Bus, GainNode>;
}

const LOOK_AHEAD_SECONDS = 0.6;
const SCHEDULE_INTERVAL_MS = 120;
const SILENT_VOICE: Voice = { stop() {}, setVolume() {}, setDetune() {}, setSpeed() {} };

/** Connects `source` to `reverb` with the given `gain`. Returns a function that disconnects it. */
function connectReverbSend(source: AudioNode, gain: number, reverb: AudioNode): () => void {
  const send = new GainNode(source.context, { gain });
  source.connect(send).connect(reverb);
  return () => {
    send.disconnect();
    // `disconnect` throws if the owner of `source` has already disconnected it, so reconnect first.
    source.connect(send);
    source.disconnect(send);
  };
}

export function createMixer(settings: Settings, showCaption: (text: string) => void): Mixer {
  const playbacks = new Set<AudioPlayback>();
  const startTimes = new WeakMap<Sound | Song, number>();
  const reverbSends = new Map<Bus, GainNode>();
  let reverb: AudioNode | undefined;
  let graph: AudioGraph | undefined;
  let currentMusic: { song: Song | Sound | undefined; voice: Voice } = { song: undefined, voice: SILENT_VOICE };

  /** Creates a node whose gain tracks the volume setting of `bus`. */
  function createBusGain(bus: Bus, destination: AudioNode): GainNode {
    const node = destination.context.createGain();
    settings.watch((values) => {
      node.gain.value = values.masterVolume * values[`${bus}Volume`];
    });
    node.connect(destination);
    return node;
  }

  function getGraph(): AudioGraph {
    if (graph) return graph;
    const context = new AudioContext();
    const limiter = new DynamicsCompressorNode(context, { threshold: -3, knee: 3, ratio: 20, attack: 0.002 });
    limiter.connect(context.destination);
    const buses = {
      effects: createBusGain('effects', limiter),
      ambience: createBusGain('ambience', limiter),
      music: createBusGain('music', limiter),
    };
    setInterval(() => {
      for (const playback of playbacks) playback.scheduleUntil(context.currentTime + LOOK_AHEAD_SECONDS);
    }, SCHEDULE_INTERVAL_MS);
    graph = { context, limiter, buses };
    return graph;
  }

  /** The convolver is the most expensive node in the graph, so all buses share one. */
  function getReverbSend(bus: Bus): GainNode {
    reverb ??= createReverb(getGraph().limiter);
    if (!reverbSends.has(bus)) reverbSends.set(bus, createBusGain(bus, reverb));
    return reverbSends.get(bus)!;
  }

  function startPlayback(sound: Sound | Song, defaultBus: Bus, loop: boolean, options: PlayOptions): Voice {
    const { bus = defaultBus, vary = 0, caption } = sound as Sound;
    const { volume, pan, detune = 0, delay = 0, cooldown = 0, signal } = options;
    const nowSeconds = performance.now() / 1000;
    if (nowSeconds - (startTimes.get(sound) ?? -Infinity) < cooldown) return SILENT_VOICE;
    startTimes.set(sound, nowSeconds);
    const { context, buses } = getGraph();
    if (caption && volume !== 0) showCaption(caption);
    // One-shot sounds scheduled on a suspended context would all start together when it resumes.
    if (!loop && context.state !== 'running' && !navigator.userActivation?.isActive) return SILENT_VOICE;

    const startTime = context.currentTime + delay + (loop ? 0.05 : 0.005);
    const totalDetune = detune + vary * (Math.random() * 2 - 1);
    const playback = new AudioPlayback(context, sound, { startTime, loop, volume, detune: totalDetune });
    const lastNode = pan ? playback.output.connect(new StereoPannerNode(context, { pan })) : playback.output;
    lastNode.connect(options.output ?? buses[bus]);
    // The send follows `options.output`, so that distance attenuation also applies to the reverb.
    const disconnectSend = sound.reverb
      ? connectReverbSend(options.output ?? lastNode, sound.reverb, getReverbSend(bus))
      : undefined;

    const stopPlayback = (): void => playback.stop();
    playbacks.add(playback);
    playback.onEnd = (): void => {
      playbacks.delete(playback);
      signal?.removeEventListener('abort', stopPlayback);
      lastNode.disconnect();
      disconnectSend?.();
    };
    playback.scheduleUntil(startTime + LOOK_AHEAD_SECONDS);
    if (signal) onAbort(signal, stopPlayback);
    return playback;
  }

  function startLoop(sound: Sound | Song, options: PlayOptions = {}): Voice {
    return startPlayback(sound, 'tracks' in sound ? 'music' : 'ambience', true, options);
  }

  function updateContextState(): void {
    const context = graph?.context;
    if (document.hidden) context?.suspend().catch(() => {});
    else if (context?.state !== 'running') context?.resume().catch(() => {});
  }
  for (const type of ['pointerdown', 'pointerup', 'keydown']) addEventListener(type, updateContextState, true);
  document.addEventListener('visibilitychange', updateContextState);

  return {
    get context(): AudioContext {
      return getGraph().context;
    },
    bus: (name) => getGraph().buses[name],
    play: (sound, options = {}) => startPlayback(sound, 'effects', false, options),
    loop: startLoop,
    createLoopGroup({ fade = 1, ...options } = {}): LoopGroup {
      return createLoopGroup((sound) => {
        // `startPlayback` omits the caption at volume 0, but this loop is about to fade in.
        if ('caption' in sound && sound.caption) showCaption(sound.caption);
        return startLoop(sound, { ...options, volume: 0 });
      }, fade);
    },
    music(song, fade = 1): Voice {
      if (song === currentMusic.song) return currentMusic.voice;
      currentMusic.voice.stop(fade);
      currentMusic = { song, voice: song ? startPlayback(song, 'music', true, { volume: 0 }) : SILENT_VOICE };
      currentMusic.voice.setVolume(1, fade);
      return currentMusic.voice;
    },
  };
}
