import { AuthorError, type Command, type Random, type Run } from '@gloam/core';
import type { ChoiceFunction } from './choices.ts';

const RULES = ['random', 'first', 'last'] as const;

/** Replaces one kind of a bot's decisions with a trivial rule, to measure whether that decision matters. */
export interface Ablation {
  /** The kind of a `choice`, or else a command's type. */
  decision: string;
  /** Which of the legal commands of that kind to send. */
  rule: (typeof RULES)[number];
}

/** Parses `DECISION` or `DECISION=RULE`. */
export function parseAblation(text: string): Ablation {
  const [decision = '', rule = 'random'] = text.split('=').map((part) => part.trim());
  const knownRule = RULES.find((name) => name === rule.toLowerCase());
  if (decision && knownRule) return { decision, rule: knownRule };
  throw new AuthorError(`Expected an ablation as DECISION or DECISION=${RULES.join('|')}, received "${text}".`);
}

export function formatAblatedName(scenario: string, { decision, rule }: Ablation): string {
  return `${scenario}/${decision}=${rule}`;
}

/** The inverse of `formatAblatedName`. Returns undefined for any other name. */
export function parseAblatedName(name: string): { scenario: string; ablation: Ablation } | undefined {
  const [, scenario, ablation] = /^(.+)\/([^/=]+=(?:random|first|last))$/.exec(name) ?? [];
  return scenario ? { scenario, ablation: parseAblation(ablation!) } : undefined;
}

/** Returns the rule's command in place of `command`, or undefined if `command` is another kind of decision. */
export function applyAblation(
  { decision, rule }: Ablation,
  run: Run,
  command: Command,
  getChoice: ChoiceFunction | undefined,
  random: Random,
): Command | undefined {
  const isDecision = (item: Command): boolean => item.type === decision || getChoice?.(run, item)?.[0] === decision;
  const options = !run.refusal(command) && isDecision(command) ? run.commands().filter(isDecision) : [];
  if (options.length === 0) return undefined;
  return rule === 'random' ? random.pick(options) : options.at(rule === 'first' ? 0 : -1);
}
