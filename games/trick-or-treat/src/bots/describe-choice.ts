import { CHARACTERS } from '../content/characters.ts';
import { NEIGHBOURHOODS } from '../content/neighbourhoods.ts';
import { RELICS, type RelicId } from '../content/relics.ts';
import { TOPPINGS, type ToppingId } from '../content/toppings.ts';
import type { NightRun } from '../rules/game.ts';
import { listPickOptions } from '../rules/picks.ts';
import { getCurrentScene } from '../rules/scenes/door.ts';
import { Night, Offer, Street } from '../rules/state.ts';
import { shop } from '../rules/swap-meet.ts';
import { getCandyFace } from '../rules/view/items.ts';
import type { Command } from '../rules/view/types.ts';

type Choice = [kind: string, name: string];

function describePurchase({ world }: NightRun, index: number): Choice | undefined {
  const { ware, id, modifier } = shop.getView(world).items.find(({ item }) => item === index)!;
  if (ware === 'relic') return ['relic', RELICS[id as RelicId].name];
  return ware === 'removal' ? undefined : ['topping', TOPPINGS[(modifier || id) as ToppingId].name];
}

function describeAnswer({ world }: NightRun, index: number): Choice | undefined {
  const { kind, title, choices } = getCurrentScene(world)!;
  const { label, relic } = choices[index]!;
  if (kind === 'basket' || choices.length === 1) return undefined;
  // The last adult's trophy is chosen after the run has been won.
  if (kind === 'trophy' && world.peek(Night).street === NEIGHBOURHOODS.length - 1) return undefined;
  if (relic) return ['relic', RELICS[relic].name];
  return kind === 'treat' ? ['treat', `${title}: ${label}`] : ['friend', label];
}

/** A topped piece is reported under its topping, and a plain one under its kind. */
function describeReward({ world }: NightRun, index: number): Choice | undefined {
  if (world.peek(Offer).purpose !== 'reward') return undefined;
  const { shortName, toppings } = getCandyFace(listPickOptions(world)[index]!);
  return toppings[0] ? ['topping', toppings[0].name] : ['candy', shortName];
}

/** Returns the kind of decision and the option that a legal `command` stands for in the playtest report. */
export function describeChoice(run: NightRun, command: Command): Choice | undefined {
  switch (command.type) {
    case 'choose-character':
      return ['costume', CHARACTERS[command.character].name];
    case 'visit':
      return ['house', run.world.peek(Street).houses[command.house]!.kind];
    case 'buy':
      return describePurchase(run, command.item);
    case 'choose':
      return describeAnswer(run, command.choice);
    case 'pick':
      return describeReward(run, command.option);
    default:
      return undefined;
  }
}
