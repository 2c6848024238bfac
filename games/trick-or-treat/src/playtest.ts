import { Basket } from '@gloam/combat';
import { type Bot, definePlaytest, greedyBot, type Scenario } from '@gloam/playtest';
import { describeChoice } from './bots/describe-choice.ts';
import { invariants } from './bots/invariants.ts';
import { scoreRun } from './bots/score.ts';
import { createSensibleBot, getTrivialLineShare } from './bots/sensible.ts';
import { LAST_BEDTIME } from './content/bedtimes.ts';
import { BOSSES, type BossId } from './content/bosses.ts';
import { CHARACTER_IDS, CHARACTERS, type CharacterId } from './content/characters.ts';
import { NEIGHBOURHOODS } from './content/neighbourhoods.ts';
import { relics } from './content/relics.ts';
import { game, type NightOptions, type NightRecord, type NightRun } from './rules/game.ts';
import { getScore } from './rules/score.ts';
import { FightState, Night, RunStats } from './rules/state.ts';
import type { Command, View } from './rules/view/types.ts';

/** Random, except that it never takes a second piece from an unattended basket. */
const politeRandom: Bot<Command, View> =
  ({ random }) =>
  (run) => {
    const commands = run.commands();
    const atBasket = run.world.peek(Night).phase === 'scene' && run.view().scene?.kind === 'basket';
    return atBasket ? commands.at(-1)! : random.pick(commands);
  };

const LAST_YEAR: NightRecord = {
  at: 0,
  seed: 1,
  outcome: 'lost',
  cause: 'sugar-crash',
  place: 'Maple Street',
  duration: 5,
  details: {
    character: 'wizard',
    ending: 'sugar-crash',
    score: 0,
    daily: '',
    bedtime: 0,
    basket: CHARACTERS.wizard.basket.map(({ kind, size }) => ({ kind, size })),
  },
};

/** The two builds that are measured for each costume. */
const BUILD_SCENARIOS = [
  ['warrior', 'daredevil'],
  ['warrior', 'juggler'],
  ['wizard', 'juggler'],
  ['wizard', 'poisoner'],
  ['witch', 'poisoner'],
  ['witch', 'juggler'],
] as const;

type NamedScenario = [name: string, scenario: Scenario<Command, NightOptions>];

function createCharacterScenario(character: CharacterId, bot: string): NamedScenario {
  return [`${character}-${bot}`, { bot, opening: [{ type: 'choose-character', character }] }];
}

function createBedtimeScenario(bedtime: number): NamedScenario {
  return [`bedtime-${bedtime}`, { bot: 'bold', options: { bedtime } }];
}

function createCharacterScenarios(bot: string): NamedScenario[] {
  return CHARACTER_IDS.map((character) => createCharacterScenario(character, bot));
}

function describeLocation({ world, outcome }: NightRun): string {
  const { street, ending, boss } = world.peek(Night);
  if (outcome === 'won') return `Home: ${ending}`;
  const { name } = NEIGHBOURHOODS[street]!;
  const { kind } = world.peek(FightState);
  return `${name}: ${kind === 'boss' ? BOSSES[boss as BossId].name : `${kind} Trick`}`;
}

/** A guess at a person's pace: 5 seconds for a move in a fight, and 12 to read and make any other choice. */
function estimateMinutes(run: NightRun): number {
  const { commands } = run.recording({ hash: false });
  return commands.reduce((sum, [, { type }]) => sum + (type === 'play' || type === 'end-turn' ? 5 : 12), 0) / 60;
}

/** The bots, checks and measures for `gloam playtest`. `bold` fights every adult, and `polite` none. */
export const playtest = definePlaytest({
  game,
  bots: {
    bold: createSensibleBot({ pieceCount: 2 }),
    polite: createSensibleBot({ pieceCount: 1 }),
    glutton: createSensibleBot({ pieceCount: 4 }),
    auditor: createSensibleBot({ pieceCount: 2, audit: true }),
    daredevil: createSensibleBot({ pieceCount: 2, build: 'daredevil' }),
    poisoner: createSensibleBot({ pieceCount: 2, build: 'poisoner' }),
    juggler: createSensibleBot({ pieceCount: 2, build: 'juggler' }),
    lookahead: greedyBot(scoreRun),
    'polite-random': politeRandom,
  },
  scenarios: {
    ...Object.fromEntries([...createCharacterScenarios('bold'), ...createCharacterScenarios('polite')]),
    ...Object.fromEntries(BUILD_SCENARIOS.map(([character, build]) => createCharacterScenario(character, build))),
    glutton: { bot: 'glutton' },
    'trivial-line-audit': { bot: 'auditor' },
    ...Object.fromEntries(Array.from({ length: LAST_BEDTIME - 1 }, (_, index) => createBedtimeScenario(index + 1))),
    'top-difficulty': { bot: 'bold', options: { bedtime: LAST_BEDTIME } },
    rival: { bot: 'bold', options: { log: [LAST_YEAR] } },
    lookahead: { bot: 'lookahead' },
    random: { bot: 'random' },
    'polite-random': { bot: 'polite-random' },
  },
  invariants,
  place: describeLocation,
  choice: describeChoice,
  measures: {
    score: ({ world }) => getScore(world).total,
    houses: ({ world }) => world.peek(RunStats).houses,
    candy: ({ world }) => world.peek(Basket).candies.length,
    relics: ({ world }) => relics.list(world).length,
    'trivial line near-best, % of turns': (run) => getTrivialLineShare(run) ?? Number.NaN,
    'estimated minutes': estimateMinutes,
  },
  maxMoves: 2000,
});
