import { MathUtils, type PerspectiveCamera, Vector3 } from 'three';
import type { FIRST_PERSON_ACTIONS } from './controls.ts';

type Action = keyof typeof FIRST_PERSON_ACTIONS;

/** The subset of a stage that `FirstPerson` reads. It needs `FIRST_PERSON_ACTIONS` and `FIRST_PERSON_SETTINGS`. */
export interface FirstPersonHost {
  input: {
    held(action: Action): boolean;
    axis(negative: Action, positive: Action): number;
    takeLook(): { x: number; y: number };
    readonly device?: string;
  };
  settings: {
    values: { lookSpeed: number; invertLook: boolean; fieldOfView: number; headBob: boolean; reducedMotion: boolean };
  };
}

/** Movement input. `forward` and `strafe` (positive to the right) are from −1 to 1; `heading` is in compass degrees. */
export interface MovementIntent {
  forward: number;
  strafe: number;
  sprint: boolean;
  heading: number;
}

/** A fixed viewpoint, such as a hiding spot. `x`, `y` and `z` are the position of the eyes, in metres. */
export interface CameraAnchor {
  x: number;
  y: number;
  z: number;
  /** Compass degrees. */
  heading: number;
  /** How far the view may turn from `heading` to either side, in degrees. */
  maxTurn: number;
}

const ANCHOR_TRANSITION_SECONDS = 0.6;
const MOUSE_DEGREES_PER_PIXEL = 0.12;
/** A drag across a 360-pixel screen is a half turn. */
const TOUCH_DEGREES_PER_PIXEL = 0.5;
const DEGREES_PER_SECOND = 140;
const STRIDE_METRES = 1.5;
/** A larger change of position in one tick is not interpolated. */
const TELEPORT_METRES = 2;
/** A larger change of height in one tick suspends footsteps and head bob. */
const AIRBORNE_METRES_PER_TICK = 0.002;

/** A camera controller. Rotation follows input on every frame; position is interpolated between ticks. */
export class FirstPerson {
  /** Compass degrees: 0 is north (−z) and 90 is east (+x). */
  heading = 0;
  /** Degrees above the horizon. */
  pitch = 0;
  /** Degrees anticlockwise. */
  roll = 0;
  /** Height of the camera above the position passed to `moveTo`, in metres. */
  eyeHeight = 1.62;
  /** Called once for each stride of horizontal movement on the ground. */
  onStep: (() => void) | undefined;
  /** While it is set, the camera is held at this viewpoint. The camera glides there and back. */
  anchor: CameraAnchor | undefined;
  readonly #anchorPosition = new Vector3();
  /** From 0, at the player, to 1, at the anchor. */
  #anchorWeight = 0;
  readonly #camera: PerspectiveCamera;
  readonly #host: FirstPersonHost;
  readonly #previousPosition = new Vector3(Number.POSITIVE_INFINITY, 0, 0);
  readonly #position = this.#previousPosition.clone();
  #strideCount = 0;
  #bobAmplitude = 0;

  constructor(camera: PerspectiveCamera, host: FirstPersonHost) {
    this.#camera = camera;
    this.#host = host;
  }

  /** Returns the current movement input. */
  intent(): MovementIntent {
    const { input } = this.#host;
    const heading = MathUtils.euclideanModulo(this.heading, 360);
    return {
      forward: input.axis('back', 'forward'),
      strafe: input.axis('left', 'right'),
      sprint: input.held('sprint'),
      heading,
    };
  }

  /** Calls `listener` before each tick on which the intent has changed, which keeps recordings small. */
  onIntent(scene: { onTick(listener: () => unknown): unknown }, listener: (intent: MovementIntent) => unknown): void {
    let previousKey = '';
    scene.onTick(() => {
      const intent = this.intent();
      intent.heading = Math.round(intent.heading) % 360;
      const key = Object.values(intent).join();
      if (key !== previousKey) listener(intent);
      previousKey = key;
    });
  }

  /** Sets the position of the player's feet, in metres. Call it after each tick. */
  moveTo({ x, y = 0, z }: { x: number; y?: number; z: number }): void {
    this.#previousPosition.copy(this.#position);
    const distance = this.#position.set(x, y, z).distanceTo(this.#previousPosition);
    if (distance > TELEPORT_METRES) this.#previousPosition.copy(this.#position);
    else if (Math.abs(y - this.#previousPosition.y) < AIRBORNE_METRES_PER_TICK) {
      const previousCount = Math.floor(this.#strideCount);
      this.#strideCount += distance / STRIDE_METRES;
      if (Math.floor(this.#strideCount) > previousCount) this.onStep?.();
    }
  }

  /** Damps the rotation towards `heading` and `pitch`, for replays. Call it each frame with the frame time as `seconds`. */
  turnTo(heading: number, pitch: number, seconds: number): void {
    const fraction = 1 - Math.exp(-seconds * 10);
    this.heading += (MathUtils.euclideanModulo(heading - this.heading + 180, 360) - 180) * fraction;
    this.pitch += (pitch - this.pitch) * fraction;
  }

  /** Applies look input, then interpolates the camera between the last two ticks. Call it each frame. */
  update({ delta, alpha }: { delta: number; alpha: number }): void {
    const { input, settings } = this.#host;
    const { lookSpeed, invertLook } = settings.values;
    const look = input.takeLook();
    const degreesPerPixel = input.device === 'touch' ? TOUCH_DEGREES_PER_PIXEL : MOUSE_DEGREES_PER_PIXEL;
    const maxRotation = DEGREES_PER_SECOND * delta;
    this.heading += (look.x * degreesPerPixel + input.axis('turnLeft', 'turnRight') * maxRotation) * lookSpeed;
    const pitchChange = input.axis('lookDown', 'lookUp') * maxRotation * 0.7 - look.y * degreesPerPixel;
    this.pitch = MathUtils.clamp(this.pitch + pitchChange * lookSpeed * (invertLook ? -1 : 1), -85, 85);
    this.#updateAnchor(delta);
    this.#updateCamera(delta, alpha);
  }

  #updateAnchor(delta: number): void {
    const { anchor } = this;
    const step = this.#host.settings.values.reducedMotion ? 1 : delta / ANCHOR_TRANSITION_SECONDS;
    const remaining = 1 - this.#anchorWeight;
    this.#anchorWeight = MathUtils.clamp(this.#anchorWeight + (anchor ? step : -step), 0, 1);
    if (!anchor) return;
    this.#anchorPosition.copy(anchor);
    // During the transition the view turns to the anchor's heading; afterwards it is only clamped.
    const turn = MathUtils.euclideanModulo(this.heading - anchor.heading + 180, 360) - 180;
    const limitedTurn =
      remaining > 0
        ? (turn * (1 - this.#anchorWeight)) / remaining
        : MathUtils.clamp(turn, -anchor.maxTurn, anchor.maxTurn);
    this.heading += limitedTurn - turn;
  }

  #updateCamera(delta: number, alpha: number): void {
    const camera = this.#camera;
    const { fieldOfView, headBob, reducedMotion } = this.#host.settings.values;
    const distance = this.#previousPosition.distanceTo(this.#position);
    this.#bobAmplitude =
      headBob && !reducedMotion ? MathUtils.damp(this.#bobAmplitude, Math.min(1.4, distance * 20), 8, delta) : 0;
    const bobOffset = Math.sin((this.#strideCount - ((1 - alpha) * distance) / STRIDE_METRES) * Math.PI);
    const { x, y, z } = this.#previousPosition.clone().lerp(this.#position, alpha);
    camera.position.set(x, y + this.eyeHeight + (Math.abs(bobOffset) - 0.6) * 0.045 * this.#bobAmplitude, z);
    camera.position.lerp(this.#anchorPosition, MathUtils.smoothstep(this.#anchorWeight, 0, 1));
    const roll = reducedMotion ? 0 : this.roll + bobOffset * 0.25 * this.#bobAmplitude;
    camera.rotation.set(MathUtils.degToRad(this.pitch), -MathUtils.degToRad(this.heading), MathUtils.degToRad(roll));
    // `fieldOfView` is horizontal at 16:9. In portrait the vertical angle grows, so that the horizontal angle stays usable.
    const slope = Math.tan(MathUtils.degToRad(fieldOfView / 2)) / MathUtils.clamp(camera.aspect * 1.5, 1, 16 / 9);
    camera.fov = MathUtils.radToDeg(Math.atan(slope) * 2);
    camera.updateProjectionMatrix();
  }
}
