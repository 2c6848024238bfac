import { attachRecording } from '../checks.ts';
import type { State, StepRunner } from './step-runner.ts';

/** A state whose cell has been reached no more often than this is worth returning to. */
const MAX_FRONTIER_VISIT_COUNT = 1;

/** Plays random legal commands from `start`. A step that ends the run is recorded, and another is tried in its place. */
export function playRandomRollout(runner: StepRunner, start: State): void {
  const { random, context } = runner;
  // Returning to the last frontier state after this many steps keeps paths short.
  const maxDetourLength = random.pick([3, 10, Infinity]);
  let [state, checkpoint, detourLength] = [start, start, 0];
  while (runner.hasBudget) {
    const { run } = state.observation;
    context.currentStep = { run };
    const commands = run.commands();
    if (commands.length === 0 && run.outcome === undefined) {
      const message = 'The run has not ended, but no command is legal';
      runner.recordFailure(attachRecording({ kind: 'no-legal-command', message }, run));
    }
    const isIdle = commands.length === 0 || (context.game.realTime && random.chance(0.1));
    // A step without ticks lets inputs combine, such as a direction and a jump.
    const ticks = isIdle || random.chance(0.9) ? runner.sampleTicks() : 0;
    const next = runner.tryAction(state, { command: isIdle ? undefined : random.pick(commands), ticks })?.state;
    if (!next || next.observation.run.outcome !== undefined) continue;
    const isFrontier = next.progress.value > checkpoint.progress.value || next.visitCount <= MAX_FRONTIER_VISIT_COUNT;
    if (isFrontier || (next.actions.length === 0 && !context.game.realTime)) [checkpoint, detourLength] = [next, 0];
    else detourLength++;
    if (detourLength > maxDetourLength) detourLength = 0;
    state = detourLength === 0 ? checkpoint : next;
  }
}
