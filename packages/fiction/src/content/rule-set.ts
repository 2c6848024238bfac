import type { ActionRule, ActionRules } from './types.ts';

const RULE_PHASES = ['before', 'instead', 'after', 'asTarget'] as const;

/** The point in an action at which a rule runs. */
export type RulePhase = (typeof RULE_PHASES)[number];

/** The action rules of one room, thing or story. Each chapter adds a layer, and later layers take precedence. */
export class RuleSet {
  readonly #layers: { [Phase in RulePhase]?: Map<string, ActionRule>[] } = {};

  addLayer(rulesByPhase: { [Phase in RulePhase]?: ActionRules }): void {
    for (const phase of RULE_PHASES) {
      const rules = rulesByPhase[phase];
      if (!rules) continue;
      const rulesByVerb = new Map<string, ActionRule>();
      for (const [key, rule] of Object.entries(rules)) for (const verb of key.split(' ')) rulesByVerb.set(verb, rule);
      this.#layers[phase] = [rulesByVerb, ...(this.#layers[phase] ?? [])];
    }
  }

  /** Calls `predicate` with each layer's rule for `verb` until it returns true. Returns whether it did. */
  some(phase: RulePhase, verb: string, predicate: (rule: ActionRule) => boolean): boolean {
    const testLayer = (layer: Map<string, ActionRule>): boolean => {
      const rule = layer.get(verb) ?? layer.get('*');
      return rule !== undefined && predicate(rule);
    };
    return this.#layers[phase]?.some(testLayer) ?? false;
  }

  /** Returns whether a function, which may change the state, handles `verb` when this set's owner has `role`. */
  hasFunctionRule(verb: string, role: 'object' | 'target'): boolean {
    return RULE_PHASES.some(
      (phase) =>
        (phase === 'asTarget') === (role === 'target') &&
        this.#layers[phase]?.some((layer) => typeof layer.get(verb) === 'function'),
    );
  }

  /** Returns every verb id that has a rule, excluding the wildcard. */
  getVerbIds(): string[] {
    const layers = Object.values(this.#layers).flat();
    return layers.flatMap((layer) => [...layer.keys()]).filter((verb) => verb !== '*');
  }
}
