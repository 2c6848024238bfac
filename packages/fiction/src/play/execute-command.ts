import type { Story } from '../content/types.ts';
import { getCommandContext } from '../model/command-context.ts';
import { Intended } from '../model/hooks.ts';
import type { Slot } from '../parser/grammar.ts';
import type { ParsedCommand } from '../parser/parse.ts';
import { EMPTY_SELECTION_MESSAGE, formatSceneryMessage } from '../parser/parse-error.ts';
import type { NounReference } from '../parser/resolve.ts';
import { getDisplayedWords } from '../parser/scope.ts';
import { splitFoldedWords } from '../parser/words.ts';
import { capitalise } from './format.ts';
import { performWithPrefix } from './perform.ts';
import { passTurn, withLightTracking } from './turns.ts';

/** Implicitly takes an argument if `slot` asks for it. Returns false, with a message, if `slot.held` is still unmet. */
function ensureHeld(story: Story, reference: NounReference | undefined, slot: Slot | undefined): boolean {
  if (!reference || !slot || !('id' in reference) || story.carries(reference.id)) return true;
  const { id } = reference;
  if (story.is(id, 'body')) return true;
  if (slot.take && story.is(id, 'takeable') && !story.is(id, 'no-implicit-take')) {
    performWithPrefix(story, `(first taking ${story.the(id)}) `, { verb: 'take', object: id, implicit: true });
  }
  if (!slot.held || story.carries(id)) return true;
  // A thing that cannot be taken, such as a wall lamp, is used where it is.
  if (slot.take && !story.is(id, 'takeable')) return true;
  story.say(`You aren't holding ${story.the(id)}.`, 'parser');
  return false;
}

function reportAbsent(story: Story, phrase: string): void {
  const displayedWords = getDisplayedWords(story);
  if (splitFoldedWords(phrase).every((word) => displayedWords.has(word))) story.say(formatSceneryMessage(phrase));
  else story.say(story.isLit() ? `You see no ${phrase} here.` : `You can't find any ${phrase} in this darkness.`);
  story.interrupt();
}

function performForEachObject(story: Story, { action, objects, target, slots, isItemized }: ParsedCommand): void {
  const { world } = story;
  if (slots.object && objects.length === 0) {
    story.say(EMPTY_SELECTION_MESSAGE);
    return;
  }
  if (target && 'absent' in target) {
    reportAbsent(story, target.absent);
    return;
  }
  const context = getCommandContext(world);
  const { roomChangeCount, isFreeVerb } = context;
  for (const reference of objects.length > 0 ? objects : [undefined]) {
    if (context.roomChangeCount !== roomChangeCount || world.outcome !== undefined) return;
    if (reference && 'absent' in reference) {
      reportAbsent(story, reference.absent);
      continue;
    }
    if (reference) story.mention(reference.id);
    const prefix = reference && isItemized ? `${capitalise(story.name(reference.id))}: ` : '';
    const intended = { ...action, ...(reference && { object: reference.id }), ...(target && { target: target.id }) };
    performWithPrefix(story, prefix, isFreeVerb ? intended : world.modified(Intended, intended));
  }
}

/** Performs a parsed command and advances the turn. Returns false if a precondition stopped it, which takes no turn. */
export function executeCommand(story: Story, command: ParsedCommand): boolean {
  const context = getCommandContext(story.world);
  const { objects, target, slots } = command;
  for (const notice of command.inferenceNotices) story.say(notice, 'parser');
  const areObjectsHeld = objects.every((reference) => ensureHeld(story, reference, slots.object));
  if (!areObjectsHeld || !ensureHeld(story, target, slots.target)) return false;
  context.isFreeVerb = story.getVerbDefinition(command.action.verb)!.free ?? false;
  context.hasAdvancedTurn = context.isFreeVerb;
  withLightTracking(story, () => performForEachObject(story, command));
  context.isFreeVerb = false;
  if (!context.hasAdvancedTurn) passTurn(story);
  return true;
}
