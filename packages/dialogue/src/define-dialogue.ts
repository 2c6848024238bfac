import {
  AuthorError,
  defineCommand,
  defineHook,
  definePlugin,
  defineSystem,
  modify,
  type Plugin,
  SearchContent,
  t,
  type World,
  type WorldReader,
} from '@gloam/core';
import { MESSAGES } from '@gloam/core/messages';
import { DialogueRunner } from './runner.ts';
import type { InkValue } from './script.ts';
import type { DialogueSpec } from './spec.ts';
import { Checkpoint, Conversation, type DialogueView } from './state.ts';

/** The commands that `defineDialogue` adds. */
export type DialogueCommand = { type: 'dialogue-continue' } | { type: 'dialogue-choose'; index: number };

const GameRunner = defineHook<DialogueRunner | undefined>('dialogue-runner');

function getRunner(world: WorldReader): DialogueRunner {
  const runner = world.modified(GameRunner, undefined);
  if (!runner) throw new AuthorError('The game has no dialogue. Add defineDialogue({ script }) to its `plugins`.');
  return runner;
}

const continueCommand = defineCommand({
  type: 'dialogue-continue',
  refuse(world): string | undefined {
    const { isOpen, choices } = world.peek(Conversation);
    if (!isOpen) return MESSAGES.noConversation;
    return choices.length > 0 ? MESSAGES.choiceRequired : undefined;
  },
  run: (world) => getRunner(world).continue(world),
});

const chooseCommand = defineCommand({
  type: 'dialogue-choose',
  fields: { index: t.int(0, { min: 0 }) },
  offer: (world) => world.peek(Conversation).choices.map((_, index) => ({ index })),
  refuse: (world, { index }) => (index < world.peek(Conversation).choices.length ? undefined : MESSAGES.noSuchChoice),
  run: (world, { index }) => getRunner(world).choose(world, index),
});

/** Declares the plugin that runs a game's ink script. */
export function defineDialogue(spec: DialogueSpec): Plugin<DialogueCommand> {
  if (!spec.script?.containerKeys) {
    throw new AuthorError('defineDialogue: `script` must be an imported .ink file, or the result of readInkScript.');
  }
  const runner = new DialogueRunner(spec);
  const { containerKeys, choicePaths } = spec.script;
  const ids = choicePaths.map((path) => containerKeys[path]!);
  return definePlugin({
    name: 'dialogue',
    resources: [Conversation, Checkpoint],
    commands: [continueCommand, chooseCommand],
    systems: [defineSystem({ name: 'dialogue-restore', phase: 'restore', run: (world) => runner.restore(world) })],
    rules: [
      modify(GameRunner, () => runner),
      modify(SearchContent, (world, groups) => {
        const present = world.peek(Conversation).choices.map(({ path }) => containerKeys[path]!);
        return [...groups, { kind: 'dialogue choice', ids, present }];
      }),
    ],
  });
}

/**
 * Opens a conversation at `knot`, which may be `knot.stitch`, or at the top of the script. `args` are the knot's
 * parameters. A conversation that is already open ends first.
 */
export function startDialogue(world: World, knot = '', ...args: InkValue[]): void {
  getRunner(world).start(world, knot, args);
}

/** Closes the open conversation, if there is one. */
export function stopDialogue(world: World): void {
  getRunner(world).stop(world);
}

/** Whether a conversation is open. */
export function isDialogueOpen(world: WorldReader): boolean {
  return world.peek(Conversation).isOpen;
}

/** Returns the current line and choices, or null if no conversation is open. */
export function getDialogueView(world: WorldReader): DialogueView | null {
  const { isOpen, speaker, text, tags, choices } = world.peek(Conversation);
  if (!isOpen) return null;
  return { speaker, text, tags, choices: choices.map((choice) => ({ text: choice.text, tags: choice.tags })) };
}
