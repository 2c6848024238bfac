import type { RulePhase, RuleSet } from '../content/rule-set.ts';
import type { Action, ActionRule, RuleResult, Story } from '../content/types.ts';
import { getCommandContext } from '../model/command-context.ts';
import { Acted } from '../model/events.ts';
import { getCompiledStory } from '../model/story-index.ts';
import { capitalise } from './format.ts';

/** Narrates `result` if it is a string, and returns whether it ends the action. */
export function applyRuleResult(story: Story, result: RuleResult): boolean {
  if (typeof result === 'string') story.say(result);
  return typeof result === 'string' || result === true;
}

/** Runs `action` through its rules and its verb, and emits `Acted`. Returns whether the verb's `run` succeeded. */
export function performAction(story: Story, action: Action): boolean {
  const { verbs, rooms, things, rules: chapterRules } = getCompiledStory(story);
  const verb = verbs.get(action.verb);
  if (!verb) throw new Error(`The story has no verb "${action.verb}".`);
  const runRule = (rule: ActionRule | undefined): boolean =>
    applyRuleResult(story, typeof rule === 'function' ? rule(story, action) : rule);
  const runPhase = (rules: RuleSet | undefined, phase: RulePhase): boolean =>
    rules?.some(phase, action.verb, runRule) ?? false;

  const roomRules = rooms.get(story.here)!.rules;
  const objectRules = action.object === undefined ? undefined : things.get(action.object)?.rules;
  const targetRules = action.target === undefined ? undefined : things.get(action.target)?.rules;
  const isStopped =
    runPhase(chapterRules, 'before') ||
    runPhase(roomRules, 'before') ||
    runPhase(objectRules, 'before') ||
    runRule(verb.check) ||
    runPhase(targetRules, 'asTarget') ||
    runPhase(objectRules, 'instead') ||
    runPhase(roomRules, 'instead') ||
    runPhase(chapterRules, 'instead') ||
    runRule(verb.run ?? formatResponse(story, verb.response ?? 'Nothing comes of it.', action));

  if (!isStopped) {
    for (const rules of [objectRules, roomRules, chapterRules]) {
      rules?.some('after', action.verb, (rule) => {
        runRule(rule);
        return false;
      });
    }
  }
  story.world.emit(Acted, {
    verb: action.verb,
    ...(action.object && { object: action.object }),
    ...(action.target && { target: action.target }),
    ...(action.implicit && { implicit: true }),
    done: !isStopped,
  });
  return !isStopped;
}

/** Like `performAction`, prepending `prefix` to the first passage that the action produces. */
export function performWithPrefix(story: Story, prefix: string, action: Action): boolean {
  const context = getCommandContext(story.world);
  context.passagePrefix = prefix;
  const isDone = performAction(story, action);
  context.passagePrefix = '';
  return isDone;
}

/** Substitutes the placeholders of a verb's `response`. A missing object reads as "that". */
function formatResponse(story: Story, template: string, { object }: Action): string {
  const name = object === undefined ? 'that' : story.the(object);
  return template.replace(/\{(it|It)\}/g, (_, placeholder) => (placeholder === 'It' ? capitalise(name) : name));
}
