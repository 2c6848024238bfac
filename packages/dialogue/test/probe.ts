import { defineGame, defineSystem } from '@gloam/core';
import { defineDialogue, getDialogueView, startDialogue } from '@gloam/dialogue';
import { createDialogueBox } from '@gloam/dialogue/view';
import { createStage } from '@gloam/stage';

/** The number of times that the game's own action was triggered. */
export const counts = { use: 0 };

/** Starts a real-time game that opens with the knot `keeper`. */
export async function startGame(script, speakers = {}) {
  const game = defineGame({
    name: 'talk',
    plugins: [defineDialogue({ script, speakers: ['Keeper'] })],
    systems: [defineSystem({ name: 'idle', phase: 'tick', run() {} })],
    start: (world) => startDialogue(world, 'keeper'),
    view: getDialogueView,
  });
  const stage = createStage({ game, title: 'Talk', actions: { use: { label: 'Use', bindings: ['KeyE', 'PadA'] } } });
  await stage.open({
    scene(scene) {
      scene.onAction('use', () => counts.use++);
      createDialogueBox(scene, { speakers, continueKeys: ['KeyE'] });
    },
  });
  await stage.newRun();
}
