import { formatCommand } from './actions.ts';
import { addGroupStatistics } from './archive.ts';
import { combineHashes, hashText } from './hash.ts';
import { countItems } from './observer.ts';
import { createAttempt, findNeighbourhood, getOperatorKey, type OperatorDraft } from './operators.ts';
import { MAX_REPEAT_COUNT, type Planner } from './planner.ts';
import { isLikely, type Probe, type ProbeDepth, ProbeSampler } from './probe-sampler.ts';
import { type StateAnalyzer, toFacts } from './state-analyzer.ts';
import { isSafeStep, type State, type Step, type StepRunner } from './step-runner.ts';

/** The result of a probe that had an effect. */
interface Trial {
  state: State;
  /** Up to 1, it is also the chance that the step is worth following. */
  reward: number;
  /** Whether sending the command again could do more. */
  mayRepeat: boolean;
}

const REWARDS = { progress: 2, discovery: 1, repeatedProgress: 0.1, relocation: 0.004 };
/** The reward of a visit that finds nothing but an exit that has never been passed. */
const OBSTACLE_REWARD = 0.5;
/** The chance of retrying a move or a take that is already known, and of retrying a blocked move with fewer items. */
const [KNOWN_COMMAND_RATE, UNLOAD_RATE] = [0.2, 0.3];

/** The chance of repeating a move that found nothing new, and the number of repetitions. */
const [REPEATED_MOVE_RATE, MOVE_REPEAT_COUNT] = [0.15, 2];

/** Tries commands, and records each that has a new effect as an operator. */
export class Prober {
  readonly #runner: StepRunner;
  readonly #analyzer: StateAnalyzer;
  readonly #planner: Planner;
  readonly #sampler: ProbeSampler;
  /** The facts for which this rollout has found the first operator. */
  readonly #discoveredFacts = new Set<number>();

  constructor(runner: StepRunner, analyzer: StateAnalyzer, planner: Planner) {
    this.#runner = runner;
    this.#analyzer = analyzer;
    this.#planner = planner;
    this.#sampler = new ProbeSampler(runner);
  }

  /**
   * Tries a sample of the commands of `state`, and returns the state after the best that does something new, if there
   * is one.
   */
  probe(state: State, depth: ProbeDepth = 'normal'): State | undefined {
    const { random, archive, result } = this.#runner;
    const { location } = state.observation;
    const knownMoves = archive.operators.movesByLocation.get(location)?.map(({ command }) => JSON.stringify(command));
    const groups = this.#analyzer.getGroups(state);
    const pairKeys = this.#analyzer.listItemKeys(state).map((key) => combineHashes(hashText(location), key));
    // Where an exit leads may depend on what is carried.
    const hasNewItem = pairKeys.some((key) => this.#runner.getTrialCount(key) === 0);
    for (const key of pairKeys) this.#runner.addTrial(key);
    const fixtureCount = groups.filter(({ role }) => role === 'apply').length;
    addGroupStatistics(result.fixtureStatistics, hashText(location), { trialCount: 1, reward: fixtureCount });
    let best: { value: number; state?: State } = { value: 0 };
    let isBlocked = false;
    for (const probe of this.#sampler.sample(location, groups, this.#listContextKeys(state), depth, hasNewItem)) {
      const { command, role } = probe;
      const isNewMove = role === 'move' && !knownMoves?.includes(JSON.stringify(command));
      const isKnown = role === 'move' ? !isNewMove : role === 'take' && this.#isKnownTake(command);
      if (isKnown && !(role === 'move' && hasNewItem) && !random.chance(KNOWN_COMMAND_RATE)) continue;
      let trial = this.#tryProbe(state, probe);
      if (!trial && !isKnown && (role === 'take' || (role === 'move' && random.chance(UNLOAD_RATE))))
        trial = this.#planner.unloadUntil(state, (unloaded) => this.#tryProbe(unloaded, probe));
      if (isNewMove && (trial?.reward || random.chance(REPEATED_MOVE_RATE)))
        trial = this.#repeatMove(state, probe) ?? trial;
      isBlocked ||= !trial && isNewMove;
      if (trial?.mayRepeat && isLikely(role)) trial = this.#repeatProbe(trial.state, probe) ?? trial;
      this.#sampler.recordReward(probe, trial?.reward ?? 0);
      const value = trial && random.float() < trial.reward ? trial.reward * (1 + random.float()) : 0;
      if (value > best.value) best = { value, state: trial!.state };
    }
    const reward = best.state ? 1 : isBlocked ? OBSTACLE_REWARD : 0;
    if (best.state || depth !== 'novel')
      addGroupStatistics(result.locationStatistics, hashText(location), { trialCount: 1, reward });
    return best.state;
  }

  /** Records the operator, if there is one, of a step that was chosen elsewhere. */
  learnFromStep(state: State, command: Probe['command'], step: Step): void {
    if (isSafeStep(state, step))
      this.#evaluateStep(state, { command, role: undefined, statisticsKeys: [] }, step, false);
  }

  #isKnownTake(command: Probe['command']): boolean {
    const text = formatCommand(command);
    return this.#runner.archive.operators.nonMoves.some(
      (known) => known.kind === 'take' && formatCommand(known.command) === text,
    );
  }

  /** Returns a fact of each nearby operator that is in effect, such as a lever that has been pulled. */
  #listContextKeys(state: State): number[] {
    const neighbourhood = findNeighbourhood(this.#runner.archive.operators, state.observation.location);
    const facts = this.#analyzer.getFacts(state);
    return this.#runner.archive.operators.nonMoves
      .filter(({ kind, location, isProgress }) => kind === 'other' && !isProgress && neighbourhood.has(location))
      .flatMap(({ effects }) => (effects.every((fact) => facts.has(fact)) ? effects.slice(0, 1) : []));
  }

  /** Returns undefined unless the command has an effect of its own, and the one that its role implies. */
  #tryProbe(state: State, probe: Probe, isRepeated = false): Trial | undefined {
    const runner = this.#runner;
    const options = { ambientKeys: this.#analyzer.getAmbientKeys(state), isRoutine: probe.role === 'drop' };
    const step = runner.tryAction(state, { command: probe.command, ticks: runner.sampleTicks() }, options);
    return isSafeStep(state, step) ? this.#evaluateStep(state, probe, step, isRepeated) : undefined;
  }

  #evaluateStep(state: State, probe: Probe, step: Step, isRepeated: boolean): Trial | undefined {
    const { command, role } = probe;
    const { operators } = this.#runner.archive;
    const [previous, next] = [state.observation, step.state.observation];
    const hasMoved = next.location !== previous.location;
    const itemChange = countItems(next) - countItems(previous);
    const isProgress = step.state.progress.value > state.progress.value;
    if (!isProgress && !hasMoved && (role === 'move' || (role === 'take' && itemChange <= 0))) return undefined;

    // Many verbs take a thing implicitly, but only the plain command does so reliably. It will be probed too.
    const countTakes = (each: State): number => this.#analyzer.listCommands(each, 'take').length;
    const isImplicitTake = (): boolean =>
      role !== 'take' && itemChange > 0 && countTakes(state) > countTakes(step.state);
    if (isProgress && !hasMoved && probe.statisticsKeys.length > 0 && isImplicitTake()) return undefined;

    // What happens during a long wait is not an effect of the command.
    const isWait = next.run.world.turn > previous.run.world.turn + 1;
    const ambientKeys = this.#analyzer.getAmbientKeys(state);
    const ownFeatures =
      isProgress || !(isWait || hasMoved) ? step.features.filter(({ key }) => !ambientKeys.has(key)) : [];
    const isNewFact = (fact: number): boolean => !operators.achievers.has(fact) && !this.#discoveredFacts.has(fact);
    const changes = toFacts(ownFeatures);
    // A change back to the initial value is no fact.
    const effects =
      isProgress || changes.some(isNewFact)
        ? changes.filter((key) => this.#analyzer.getFacts(step.state).has(key))
        : [];
    const kind = hasMoved ? 'move' : role === 'take' ? 'take' : itemChange < 0 ? 'use-up' : 'other';
    const draft: OperatorDraft = {
      command,
      location: previous.location,
      destination: next.location,
      kind,
      isRepeated,
      effects,
      isProgress: false,
    };
    const mayRepeat = !hasMoved && !isWait && itemChange === 0 && !isProgress;
    const createTrial = (reward: number): Trial => ({ state: step.state, reward, mayRepeat });

    // It may lead somewhere known in another state, such as one with a light.
    if (hasMoved && next.location === '' && role === 'likely') this.#sampler.markAsMove(previous.location, command);
    const isNewRoute =
      hasMoved && previous.location !== '' && next.location !== '' && this.#recordOperator(state, draft);
    if (isProgress)
      return createTrial(this.#recordProgress(state, draft) || role ? REWARDS.progress : REWARDS.repeatedProgress);
    if (hasMoved) return createTrial(isNewRoute ? REWARDS.discovery : 0);

    const newFeatures = ownFeatures.filter(({ key }) => effects.includes(key) && isNewFact(key));
    const isKnown = operators.byKey.has(getOperatorKey(draft));
    if (newFeatures.length === 0 && !isKnown) return createTrial(0);
    if (isKnown) draft.variant = newFeatures[0]?.key;
    // A group that keeps finding effects, as GIVE does with each new item, is probably finding the same one.
    const rarity = 1 / (1 + this.#sampler.getTotalReward(probe)) ** 2;
    const mayBeRelocation = newFeatures.length > 0 && (itemChange < 0 || (itemChange === 0 && rarity < 0.03));
    if (mayBeRelocation && this.#analyzer.isRelocation(state, newFeatures)) return createTrial(REWARDS.relocation);
    return createTrial(this.#recordOperator(state, draft) ? REWARDS.discovery * (kind === 'use-up' ? rarity : 1) : 0);
  }

  /** Some effects accumulate or depend on chance, as in a fight. Returns the last repetition that does something new. */
  #repeatProbe(start: State, probe: Probe): Trial | undefined {
    let best: Trial | undefined;
    let [state, idleCount] = [start, 0];
    for (let count = 0; count < MAX_REPEAT_COUNT && idleCount < 2; count++) {
      const trial = this.#tryProbe(state, probe, true);
      if (trial && trial.reward > 0) best = trial;
      idleCount = trial ? 0 : idleCount + 1;
      const next = trial ? trial.mayRepeat && trial.state : this.#analyzer.passTurn(state);
      if (!next) break;
      state = next;
    }
    return best;
  }

  /** Where a move leads may depend on chance. Makes it again on one path, and returns a trial that finds a new route. */
  #repeatMove(start: State, probe: Probe): Trial | undefined {
    const runner = this.#runner;
    let state = start;
    for (let count = 0; count < MOVE_REPEAT_COUNT; count++) {
      const step = runner.tryAction(state, { command: probe.command, ticks: runner.sampleTicks() });
      const route = isSafeStep(state, step) && this.#planner.findRoutes(step.state).get(start.observation.location);
      const returned = route && route.cost <= 2 && this.#planner.travel(step.state, start.observation.location);
      if (!returned) return undefined;
      state = returned;
      const trial = this.#tryProbe(state, probe);
      if (trial?.reward) return trial;
    }
    return undefined;
  }

  /** Records a step that raised the progress, and returns whether no operator has its effect at that location. */
  #recordProgress(state: State, draft: OperatorDraft): boolean {
    const { archive, result } = this.#runner;
    // One of several equivalent commands is enough, but a plain take is preferred.
    const synonym = [...archive.operators.progress, ...result.operators.values()].find(
      ({ isProgress, kind, location, effects }) =>
        isProgress &&
        location === draft.location &&
        (draft.kind !== 'take' || kind === 'take') &&
        effects.some((fact) => draft.effects.includes(fact)),
    );
    return this.#recordOperator(state, synonym ?? { ...draft, isProgress: true });
  }

  /** Records a success in `state`, and returns whether the operator is new. */
  #recordOperator(state: State, draft: OperatorDraft): boolean {
    const { archive, result } = this.#runner;
    const key = getOperatorKey(draft);
    const known = archive.operators.byKey.get(key) ?? result.operators.get(key);
    if (known) {
      this.#planner.recordAttempt(known, state, true);
      return false;
    }
    result.operators.set(key, { ...draft, key, ...createAttempt(true, [...this.#analyzer.getFacts(state)]) });
    if (draft.kind !== 'move') for (const fact of draft.effects) this.#discoveredFacts.add(fact);
    return true;
  }
}
