import {
  type AnimationAction,
  type AnimationClip,
  AnimationMixer,
  Group,
  LoopOnce,
  LoopRepeat,
  Mesh,
  type Object3D,
} from 'three';
import { clone as cloneWithSkeletons } from 'three/addons/utils/SkeletonUtils.js';
import { type FrameUpdatable, UPDATE_FRAME } from '../scene/frame-update.ts';

/** Options of `AnimatedModel.play`. */
export interface PlayOptions {
  /** Duration of the cross-fade from the current pose, in seconds. Default: 0.25. */
  fade?: number;
  /** When false, the clip plays once and holds its last pose. Default: true. */
  loop?: boolean;
  /** Playback rate. Default: 1. */
  speed?: number;
  /** Restarts the clip if it is already the current one. Default: false. */
  restart?: boolean;
}

const DEFAULT_FADE_SECONDS = 0.25;

function createUnknownNameError(kind: string, name: string, validNames: readonly string[]): Error {
  const expected = validNames.length > 0 ? `Expected one of: ${validNames.join(', ')}.` : `The model has no ${kind}s.`;
  return new Error(`Unknown ${kind} "${name}". ${expected}`);
}

/** An instance of a glTF model, with its own skeleton and playback state. `Stage3d.render` advances its clips. */
export class AnimatedModel extends Group implements FrameUpdatable {
  readonly #template: Object3D;
  readonly #wrapper: Group;
  readonly #clips: readonly AnimationClip[];
  readonly #mixer = new AnimationMixer(this);
  /** Every action with a nonzero weight, and its weight when the current cross-fade began. */
  readonly #startWeights = new Map<AnimationAction, number>();
  #currentAction: AnimationAction | undefined;
  #fadeSeconds = 0;
  #elapsedSeconds = 0;

  /** `wrapper` is an empty group whose transform is applied to the copy of `template`. */
  constructor(template: Object3D, clips: readonly AnimationClip[], wrapper: Group) {
    super();
    this.#wrapper = wrapper;
    this.#template = template;
    this.#clips = clips;
    this.add(wrapper.add(cloneWithSkeletons(template)));
  }

  /** The names that `play` accepts. */
  get clipNames(): string[] {
    return this.#clips.map(({ name }) => name);
  }

  /** The name last passed to `play`, or undefined after `stop`. */
  get currentClip(): string | undefined {
    return this.#currentAction?.getClip().name;
  }

  /** Whether the current clip was played with `loop: false` and has reached its end. */
  get isFinished(): boolean {
    return this.#currentAction?.paused === true;
  }

  /** Cross-fades to the clip `name`. If it is already current, it continues, so this can be called on every update. */
  play(name: string, { fade = DEFAULT_FADE_SECONDS, loop = true, speed = 1, restart = false }: PlayOptions = {}): this {
    const clip = this.#clips.find((candidate) => candidate.name === name);
    if (!clip) throw createUnknownNameError('clip', name, this.clipNames);
    const action = this.#mixer.clipAction(clip);
    const isCurrent = action === this.#currentAction;
    // A looping clip that is still fading out resumes from its current time, which avoids a discontinuity.
    const shouldResume = isCurrent ? !(loop && action.paused) : loop && action.isRunning();
    if (restart || !shouldResume) action.reset().play().time = speed < 0 ? clip.duration : 0;
    action.setLoop(loop ? LoopRepeat : LoopOnce, Number.POSITIVE_INFINITY);
    action.clampWhenFinished = true;
    action.timeScale = speed;
    // A model that has never been drawn has no pose to fade from.
    if (!isCurrent) this.#beginFade(action, this.#mixer.time > 0 ? fade : 0);
    return this;
  }

  /** Fades to the rest pose over `fade` seconds. */
  stop(fade: number = DEFAULT_FADE_SECONDS): this {
    if (this.#currentAction) this.#beginFade(undefined, fade);
    return this;
  }

  /** Sets the weight, normally from 0 to 1, of the morph target `name`. A clip that animates the target overrides it. */
  setMorph(name: string, weight: number): this {
    const validNames = new Set<string>();
    this.traverse((object) => {
      if (!(object instanceof Mesh)) return;
      for (const [targetName, index] of Object.entries(object.morphTargetDictionary ?? {})) {
        validNames.add(targetName);
        if (targetName === name) object.morphTargetInfluences![index] = weight;
      }
    });
    if (!validNames.has(name)) throw createUnknownNameError('morph target', name, [...validNames]);
    return this;
  }

  /** Returns a new instance in the rest pose, with the same transform. */
  override clone(): this {
    return new AnimatedModel(this.#template, this.#clips, this.#wrapper.clone(false)).copy(this, false) as this;
  }

  [UPDATE_FRAME](seconds: number): void {
    this.#elapsedSeconds += seconds;
    this.#updateWeights();
    this.#mixer.update(seconds);
  }

  #beginFade(action: AnimationAction | undefined, seconds: number): void {
    for (const active of this.#startWeights.keys()) this.#startWeights.set(active, active.weight);
    if (action && !this.#startWeights.has(action)) this.#startWeights.set(action, 0);
    this.#currentAction = action;
    this.#fadeSeconds = seconds;
    this.#elapsedSeconds = 0;
    this.#updateWeights();
  }

  /** Interpolates from the start weights, so that their sum is preserved even when one fade interrupts another. */
  #updateWeights(): void {
    const progress = this.#fadeSeconds > 0 ? Math.min(1, this.#elapsedSeconds / this.#fadeSeconds) : 1;
    for (const [action, startWeight] of this.#startWeights) {
      const isCurrent = action === this.#currentAction;
      action.weight = startWeight * (1 - progress) + (isCurrent ? progress : 0);
      if (isCurrent || progress < 1) continue;
      action.stop();
      this.#startWeights.delete(action);
    }
  }
}
