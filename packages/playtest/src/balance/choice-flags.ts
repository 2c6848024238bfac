import type { ChoiceRecord, ChoiceSummary, Verdict } from './choices.ts';
import { compareWithinStrata, computeWinRate, findHolmThreshold, MIN_SAMPLE_SIZE } from './statistics.ts';

/** The probability that a report has any `dominant` or `never worth taking` flag when no option has an effect. */
const FALSE_FLAG_PROBABILITY = 0.05;

/** The least number of runs in a group whose first offers count as being at the same stage. */
const MIN_STRATUM_SIZE = 20;

type ScenarioRuns = readonly { won: boolean; choices?: ChoiceRecord[] }[];
type FirstOffer = ChoiceRecord & { won: boolean };

interface OptionAnalysis {
  summary: ChoiceSummary;
  /** The comparison of takes with passes at the same stage, if there are enough of both. */
  test: { isBetter: boolean; pValue: number } | undefined;
}

/** Splits `offers` into groups of consecutive times. Offers with equal times are in the same group. */
function groupByStage(offers: readonly FirstOffer[]): FirstOffer[][] {
  const strata: FirstOffer[][] = [[]];
  for (const offer of offers.toSorted((a, b) => a.firstOfferTime - b.firstOfferTime)) {
    const stratum = strata.at(-1)!;
    const isComplete = stratum.length >= MIN_STRATUM_SIZE && offer.firstOfferTime > stratum.at(-1)!.firstOfferTime;
    if (isComplete) strata.push([offer]);
    else stratum.push(offer);
  }
  return strata;
}

function splitByDecision(offers: readonly FirstOffer[]): [taken: FirstOffer[], passed: FirstOffer[]] {
  return [offers.filter((offer) => offer.wasFirstOfferTaken), offers.filter((offer) => !offer.wasFirstOfferTaken)];
}

function analyseOption(offers: readonly FirstOffer[]): OptionAnalysis {
  const [taken, passed] = splitByDecision(offers);
  const summary = {
    kind: offers[0]!.kind,
    name: offers[0]!.name,
    offerCount: offers.reduce((sum, { offerCount }) => sum + offerCount, 0),
    takeCount: offers.reduce((sum, { takeCount }) => sum + takeCount, 0),
    taken: computeWinRate(taken),
    passed: computeWinRate(passed),
  };
  const isTestable = Math.min(taken.length, passed.length) >= MIN_SAMPLE_SIZE;
  return { summary, test: isTestable ? compareWithinStrata(groupByStage(offers).map(splitByDecision)) : undefined };
}

function analyseScenario(runs: ScenarioRuns): OptionAnalysis[] {
  const offers = runs.flatMap(({ won, choices = [] }) => choices.map((record) => ({ ...record, won })));
  return [...Map.groupBy(offers, ({ kind, name }) => JSON.stringify([kind, name])).values()].map(analyseOption);
}

function findFlags(
  { summary, test }: OptionAnalysis,
  rivals: readonly OptionAnalysis[],
  maxPValue: number,
): Pick<ChoiceSummary, 'flag' | 'suspected'> {
  const { taken, passed, offerCount, takeCount } = summary;
  if (!test) {
    if (taken.runs + passed.runs < 2 * MIN_SAMPLE_SIZE || rivals.length < 2) return {};
    if (takeCount === 0) return { flag: 'never taken' };
    return takeCount === offerCount ? { flag: 'always taken' } : {};
  }
  const isBest = rivals.every((rival) => rival.summary.taken.interval[0] <= taken.interval[0]);
  const betterVerdict: Verdict | undefined = isBest ? 'dominant' : undefined;
  if (test.pValue <= maxPValue) return { flag: test.isBetter ? betterVerdict : 'never worth taking' };
  if (taken.interval[1] < passed.interval[0]) return { suspected: 'never worth taking' };
  return taken.interval[0] > passed.interval[1] ? { suspected: betterVerdict } : {};
}

/**
 * Aggregates the choices of each scenario's runs, ordered by kind and then by win rate when taken. It takes all the
 * scenarios of a report at once, because the threshold for a flag depends on the total number of tests.
 */
export function summariseChoices(scenarios: readonly ScenarioRuns[]): ChoiceSummary[][] {
  const analysesByScenario = scenarios.map(analyseScenario);
  const pValues = analysesByScenario.flat().flatMap(({ test }) => test?.pValue ?? []);
  const maxPValue = findHolmThreshold(pValues, FALSE_FLAG_PROBABILITY);
  return analysesByScenario.map((analyses) => {
    const analysesByKind = Map.groupBy(analyses, ({ summary }) => summary.kind);
    return analyses
      .map((analysis) => ({
        ...analysis.summary,
        ...findFlags(analysis, analysesByKind.get(analysis.summary.kind)!, maxPValue),
      }))
      .sort(
        (a, b) =>
          a.kind.localeCompare(b.kind, 'en') || b.taken.winRate - a.taken.winRate || a.name.localeCompare(b.name, 'en'),
      );
  });
}
