import { Fight, FightEnded, Fighter, getMissingHealth, restore } from '@gloam/combat';
import { on, type Rule, type World } from '@gloam/core';
import { Echo } from '@gloam/haunt';
import { BOSSES } from '../content/bosses.ts';
import { ODDS } from '../content/candies.ts';
import { CHARACTERS, type CharacterId } from '../content/characters.ts';
import { curses } from '../content/curses.ts';
import { ENDINGS, type EndingId } from '../content/endings.ts';
import { NEIGHBOURHOODS } from '../content/neighbourhoods.ts';
import { type RelicId, relics } from '../content/relics.ts';
import { getRivalLoadout } from '../content/rival.ts';
import { CharacterChosen, NeighbourhoodEntered, NightEnded, WrappersGained } from './events.ts';
import { getCurrentBoss, startAdult, startTrick } from './fights.ts';
import { openPick, rollOffer } from './picks.ts';
import { gainPiece } from './pieces.ts';
import {
  Doorstep,
  FightState,
  getCurrentHouse,
  getDifficulty,
  getPlayer,
  isAtRichHouse,
  Night,
  RunStats,
  Street,
} from './state.ts';
import { generateStreet } from './street.ts';
import { shop } from './swap-meet.ts';

const ELITE_RELIC_CHANCE = 0.5;
const WRAPPERS_FOR_WIN = { normal: 12, elite: 20, boss: 25 };

export function initializeStreet(world: World): void {
  world.get(Street).houses = generateStreet(world.random('map'));
  const night = world.get(Night);
  night.boss = world.random('adults').pick(NEIGHBOURHOODS[night.street]!.bosses);
}

function announceStreet(world: World): void {
  const { id, name, text } = NEIGHBOURHOODS[world.peek(Night).street]!;
  world.get(Night).phase = 'map';
  world.emit(NeighbourhoodEntered, { neighbourhood: id, text: `${name}. ${text}` });
}

export function chooseCharacter(world: World, character: CharacterId): void {
  const { name, costume, basket } = CHARACTERS[character];
  const maxHp = CHARACTERS[character].maxHp - getDifficulty(world).maxHealthLoss;
  const player = world.spawn(Fighter({ name, hp: maxHp, maxHp, steadfast: true }));
  Object.assign(world.get(Night), { character, player });
  for (const piece of basket) gainPiece(world, piece);
  world.emit(CharacterChosen, { character, text: `Tonight you are the ${costume}.` });
  announceStreet(world);
}

function endNight(world: World, ending: EndingId): void {
  const { name, won } = ENDINGS[ending];
  Object.assign(world.get(Night), { phase: 'ending', ending, steps: [] });
  world.emit(NightEnded, { ending, text: name });
  world.end(won ? 'won' : 'lost');
}

function advanceStreet(world: World): void {
  const night = world.get(Night);
  if (night.street === NEIGHBOURHOODS.length - 1) {
    const { adults } = world.peek(RunStats);
    endNight(world, adults === NEIGHBOURHOODS.length ? 'legend' : adults > 0 ? 'rascal' : 'polite');
    return;
  }
  night.street++;
  night.path = [];
  initializeStreet(world);
  restore(
    world,
    night.player,
    Math.ceil(getMissingHealth(world, night.player) * getDifficulty(world).streetHealFraction),
  );
  announceStreet(world);
}

/** Does the next thing that is waiting to happen at this house, or goes back to the street. */
export function runNextStep(world: World): void {
  const step = world.get(Night).steps.shift();
  const hasRichOdds = isAtRichHouse(world) || getCurrentHouse(world)?.kind === 'boss';
  if (step === undefined) world.get(Night).phase = shop.isOpen(world) ? 'shop' : 'map';
  else if (step === 'fight') startTrick(world);
  else if (step === 'adult') startAdult(world);
  else if (step === 'next-street') advanceStreet(world);
  else if (step === 'reward') openPick(world, step, rollOffer(world, hasRichOdds ? ODDS.rich : ODDS.normal));
  else openPick(world, step);
}

function beatAdult(world: World): void {
  const tally = world.get(RunStats);
  tally.adults++;
  tally.loot += world.peek(Doorstep).taken - 1;
  world.get(Doorstep).trophies = [BOSSES[getCurrentBoss(world)].relic as RelicId, ...relics.roll(world, 2)];
  const night = world.get(Night);
  night.phase = 'scene';
  if (night.street < NEIGHBOURHOODS.length - 1) night.steps.unshift('reward');
}

function winTrick(world: World, elite: boolean): void {
  world.get(RunStats)[elite ? 'elites' : 'tricks']++;
  const [relic] = elite && world.random('relics').chance(ELITE_RELIC_CHANCE) ? relics.roll(world) : [];
  if (relic) relics.gain(world, relic);
  const rival = world.peek(Fight).foes.find((foe) => world.has(foe, Echo));
  const kinds = rival && new Set(getRivalLoadout(world, rival).basket.map(({ kind }) => kind));
  openPick(world, 'reward', rollOffer(world, elite ? ODDS.rich : ODDS.normal, kinds ? [...kinds] : undefined));
}

export const fightEndedRule: Rule = on(FightEnded, (world, { won }) => {
  const { kind } = world.peek(FightState);
  if (!won) return endNight(world, kind === 'boss' ? 'grounded' : 'sugar-crash');
  curses.age(world, getPlayer(world));
  shop.addCoins(world, WRAPPERS_FOR_WIN[kind]);
  world.emit(WrappersGained, { amount: WRAPPERS_FOR_WIN[kind] });
  return kind === 'boss' ? beatAdult(world) : winTrick(world, kind === 'elite');
});
