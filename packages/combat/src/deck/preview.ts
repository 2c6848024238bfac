import type { Entity, GameEvent, Run, WorldReader } from '@gloam/core';
import { MESSAGES } from '@gloam/core/messages';
import { Healed, Hit, StatusGained, StatusResisted, Survived } from '../fight/events.ts';
import { Fight, Fighter } from '../fight/state.ts';
import { getStatusRegistry, type Status } from '../fight/status.ts';
import { statusOf } from '../fight/status-amounts.ts';
import { possibleTargets } from '../fight/targeting.ts';
import type { DeckFunctions } from './deck-rules.ts';

/** The result of a play for one fighter, over all outcomes of random targeting. */
export interface PreviewLine {
  fighter: number;
  /** The minimum and maximum health after the play. */
  hp: { least: number; most: number };
  /** The probability, 0 to 1, that the fighter is affected. */
  chance: number;
  /** The probability, 0 to 1, that the fighter is defeated. */
  beaten: number;
  /** A summary, such as "−12, Dazed" or "50%: −12". */
  text: string;
}

/** Options for the text of a preview. */
export interface PreviewTextOptions {
  /** The statuses that are reported when gained. The default is every registered status. */
  statuses?: readonly Status[];
  /** The label for a defeated fighter. The default is "beaten". */
  beaten?: string;
}

/** The state and events after a play, for one outcome of random targeting. */
interface SimulatedOutcome {
  after: WorldReader;
  events: GameEvent[];
}

/** Returns the description of the changes to `fighter`, or an empty string if it is unaffected. */
function describeChange(
  before: WorldReader,
  { after, events }: SimulatedOutcome,
  fighter: Entity,
  options: PreviewTextOptions,
): string {
  const { byId } = getStatusRegistry(before);
  const { statuses = byId.values(), beaten = MESSAGES.previewBeaten } = options;
  const hp = after.maybe(fighter, Fighter)?.hp ?? 0;
  const healthDelta = hp - before.peek(fighter, Fighter).hp;
  const parts = healthDelta === 0 ? [] : [healthDelta < 0 ? `−${-healthDelta}` : `+${healthDelta}`];
  if (hp === 0) return [...parts, beaten].join(', ');
  const fighterEvents = events.filter((event) => 'target' in event && event.target === fighter);
  const blocked = fighterEvents.filter(Hit.is).reduce((sum, hit) => sum + hit.blocked, 0);
  if (blocked > 0) parts.push(MESSAGES.previewBlocked(blocked));
  if (events.filter(Survived.is).some((event) => event.fighter === fighter)) parts.push(MESSAGES.previewSurvives);
  for (const status of statuses) {
    const gain = statusOf(after, fighter, status) - statusOf(before, fighter, status);
    if (gain > 0) parts.push(status.hidesAmount ? status.name : `${status.name} ${gain}`);
  }
  // A repeat that is resisted only because the first application succeeded is not reported.
  const wasDisabled = fighterEvents.filter(StatusGained.is).some(({ status }) => byId.get(status)?.preventsActing);
  if (!wasDisabled && fighterEvents.some(StatusResisted.is)) parts.push(MESSAGES.previewResists);
  const wasTargeted = fighterEvents.some(Hit.is) || fighterEvents.some(Healed.is);
  return parts.length === 0 && wasTargeted ? MESSAGES.previewNoChange : parts.join(', ');
}

/** Joins the distinct non-empty `texts`, each prefixed with its frequency unless that is 100%. */
function summarizeTexts(texts: string[]): string {
  const distinct = [...new Set(texts.filter(Boolean))];
  const getPercent = (text: string): number =>
    Math.round((100 * texts.filter((other) => other === text).length) / texts.length);
  return MESSAGES.previewAlternatives(
    distinct.map((text) => (getPercent(text) === 100 ? text : MESSAGES.previewChance(getPercent(text), text))),
  );
}

/**
 * Returns the result of a play for each affected fighter, or an empty list if the play is illegal. Each outcome of
 * random targeting is simulated on a fork of `run`, so the result does not reveal which outcome will occur.
 */
export function previewPlay(
  run: Run,
  deck: DeckFunctions,
  play: { card: Entity; target: Entity } | { candy: Entity; target: Entity },
  options: PreviewTextOptions = {},
): PreviewLine[] {
  const { world } = run;
  const { target } = play;
  const card = 'card' in play ? play.card : play.candy;
  if (deck.refusePlay(world, card, target)) return [];
  const outcomes = possibleTargets(world, deck.moveOf(world, card), target).map((targets) => {
    const fork = run.fork();
    const events = fork.edit((forkWorld) => deck.land(forkWorld, card, target, targets));
    return { after: fork.world, events };
  });
  const { heroes, foes } = world.peek(Fight);
  return [...foes, ...heroes].flatMap((fighter) => {
    if (world.peek(fighter, Fighter).hp === 0) return [];
    const texts = outcomes.map((outcome) => describeChange(world, outcome, fighter, options));
    const healthValues = outcomes.map(({ after }) => after.maybe(fighter, Fighter)?.hp ?? 0);
    const chance = texts.filter(Boolean).length / outcomes.length;
    const beaten = healthValues.filter((hp) => hp === 0).length / outcomes.length;
    const hp = { least: Math.min(...healthValues), most: Math.max(...healthValues) };
    return chance > 0 ? { fighter, hp, chance, beaten, text: summarizeTexts(texts) } : [];
  });
}
