import { clamp, type GameEvent, type Run } from '@gloam/core';
import { headingToCompass } from '@gloam/maze';
import { playerAt } from '../figures.ts';
import { Player } from '../state.ts';

/** What the player's hands are asking for. `heading` is in compass degrees, of any size. */
export interface Intent {
  forward: number;
  strafe: number;
  sprint: boolean;
  heading: number;
}

/** The least ticks between two turns of the body, and between two adjustments of a stick that is already pushed. */
const TURN_EVERY = 6;
const ADJUST_EVERY = 20;

const quantizeAxis = (axis: number): number => Math.round(clamp(axis, -1, 1) * 4) / 4 + 0;

/**
 * Makes a function that turns raw input into few commands; call it before each tick. The camera should follow the mouse
 * directly: the body catches up within a tenth of a second, and starts, stops and sprints at once.
 */
export function createSteering(): (
  run: Pick<Run, 'world' | 'outcome' | 'tick' | 'send'>,
  intent: Intent,
) => GameEvent[] {
  let turnedAt = -Infinity;
  let movedAt = -Infinity;
  return (run, intent) => {
    const events: GameEvent[] = [];
    if (run.outcome) return events;
    // A new or loaded run may have an earlier clock, so these are distances, not deadlines.
    const heading = ((Math.round(intent.heading) % 360) + 360) % 360;
    if (
      Math.abs(run.tick - turnedAt) >= TURN_EVERY &&
      heading !== Math.round(headingToCompass(playerAt(run.world).heading)) % 360
    ) {
      turnedAt = run.tick;
      events.push(...run.send({ type: 'face', heading }));
    }
    const held = run.world.peek(Player);
    const [forward, strafe, sprint] = [quantizeAxis(intent.forward), quantizeAxis(intent.strafe), intent.sprint];
    const abrupt =
      sprint !== held.sprint ||
      Math.sign(forward) !== Math.sign(held.forward) ||
      Math.sign(strafe) !== Math.sign(held.strafe);
    const adjusted = forward !== held.forward || strafe !== held.strafe;
    if (abrupt || (adjusted && Math.abs(run.tick - movedAt) >= ADJUST_EVERY)) {
      movedAt = run.tick;
      events.push(...run.send({ type: 'move', forward, strafe, sprint }));
    }
    return events;
  };
}
