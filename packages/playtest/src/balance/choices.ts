import type { Command, Run } from '@gloam/core';
import type { WinRate } from './statistics.ts';

/** What a command chooses: a kind of decision, such as "relic", and the name of the option. */
export type Choice = readonly [kind: string, name: string];

/** One option in one run. */
export interface ChoiceRecord {
  kind: string;
  name: string;
  offerCount: number;
  takeCount: number;
  wasFirstOfferTaken: boolean;
  /** The number of commands that the bot had sent before the first offer. */
  firstOfferTime: number;
}

export type Verdict = 'dominant' | 'never worth taking';

/** One option over a scenario's runs. */
export interface ChoiceSummary extends Omit<ChoiceRecord, 'wasFirstOfferTaken' | 'firstOfferTime'> {
  /** The runs that took it when it was first offered. Later offers would favour the runs that survived to see them. */
  taken: WinRate;
  /** The runs that passed over that first offer. */
  passed: WinRate;
  flag?: Verdict | 'always taken' | 'never taken';
  /** Set in place of `flag` if the two intervals are disjoint, but chance or the time of the offer could explain it. */
  suspected?: Verdict;
}

export type ChoiceFunction = (run: Run, command: Command) => Choice | undefined;

/** Names a command by its string and boolean fields. Numbers, such as entities, mean nothing from run to run. */
export function getDefaultChoice({ type, ...fields }: Command): Choice | undefined {
  const values = Object.values(fields).filter((value) => value !== null && value !== undefined);
  const isNameable =
    values.length > 0 && values.every((value) => typeof value === 'string' || typeof value === 'boolean');
  return isNameable && !('text' in fields) ? [type, values.join(' ')] : undefined;
}

/** Counts the offers and takes of one run. An offer lasts until it is withdrawn, or an option of its kind is taken. */
export class ChoiceTracker {
  readonly #getChoice: ChoiceFunction;
  readonly #records = new Map<string, ChoiceRecord>();
  #openOffers = new Set<ChoiceRecord>();
  #commandCount = 0;

  constructor(getChoice: ChoiceFunction) {
    this.#getChoice = getChoice;
  }

  get records(): ChoiceRecord[] {
    return [...this.#records.values()];
  }

  /** Call this just before `command` is sent to `run`. `commands` is the result of `run.commands()`. */
  recordDecision(run: Run, command: Command, commands: readonly Command[]): void {
    const time = this.#commandCount++;
    const isOption = (item: Command): boolean => this.#getChoice(run, item) !== undefined;
    // A forced move is not a choice, unless it takes an offer that was open while other commands were legal too.
    const isForced = commands.length < 2 && !this.#isOpen(run, command);
    if (isForced || !(commands.some(isOption) || isOption(command)) || run.refusal(command)) {
      if (this.#openOffers.size > 0) this.#openOffers.clear();
      return;
    }
    const taken = this.#findRecord(run, command);
    const offers = new Set(
      [...commands.map((offered) => this.#findRecord(run, offered)), taken].filter((record) => !!record),
    );
    for (const record of offers) {
      if (record.offerCount === 0) record.firstOfferTime = time;
      if (!this.#openOffers.has(record)) record.offerCount++;
    }
    this.#openOffers = offers;
    if (!taken) return;
    taken.takeCount++;
    taken.wasFirstOfferTaken ||= taken.offerCount === 1;
    // Whatever is legal after a decision of this kind is a new offer.
    for (const record of offers) if (record.kind === taken.kind) offers.delete(record);
  }

  #isOpen(run: Run, command: Command): boolean {
    const record = this.#records.get(JSON.stringify(this.#getChoice(run, command) ?? null));
    return record !== undefined && this.#openOffers.has(record);
  }

  #findRecord(run: Run, command: Command): ChoiceRecord | undefined {
    const choice = this.#getChoice(run, command);
    if (!choice) return undefined;
    const [kind, name] = choice;
    const key = JSON.stringify(choice);
    if (!this.#records.has(key))
      this.#records.set(key, { kind, name, offerCount: 0, takeCount: 0, wasFirstOfferTaken: false, firstOfferTime: 0 });
    return this.#records.get(key);
  }
}
