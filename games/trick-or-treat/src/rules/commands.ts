import { defineCommand, t, type WorldReader } from '@gloam/core';
import { CHARACTER_IDS } from '../content/characters.ts';
import { RewardSkipped } from './events.ts';
import { canSkip, listPickOptions, takeOption } from './picks.ts';
import { chooseCharacter, runNextStep } from './progression.ts';
import { getCurrentScene, visit } from './scenes/door.ts';
import { Night, Offer } from './state.ts';
import { listNextHouses } from './street.ts';

const REFUSALS_BY_PHASE = {
  character: 'Choose a character first.',
  map: 'Choose a house to visit.',
  fight: 'You are in the middle of a fight.',
  scene: 'Someone is waiting for your answer.',
  pick: 'Pick a candy first.',
  shop: 'Leave the swap meet first.',
  ending: 'The night is over.',
};

function refuseUnless(world: WorldReader, expected: keyof typeof REFUSALS_BY_PHASE): string | undefined {
  const { phase } = world.peek(Night);
  return phase === expected ? undefined : `Not now. ${REFUSALS_BY_PHASE[phase]}`;
}

const ChooseCharacter = defineCommand({
  type: 'choose-character',
  fields: { character: t.enum(CHARACTER_IDS) },
  refuse: (world) => (world.peek(Night).phase === 'character' ? undefined : 'You are already in costume.'),
  run: (world, { character }) => chooseCharacter(world, character),
});

const Visit = defineCommand({
  type: 'visit',
  fields: { house: t.int(0) },
  offer: (world) => (refuseUnless(world, 'map') ? [] : listNextHouses(world).map((house) => ({ house }))),
  refuse: (world, { house }) =>
    refuseUnless(world, 'map') ??
    (listNextHouses(world).includes(house) ? undefined : 'No path leads to that house from here.'),
  run: (world, { house }) => visit(world, house),
});

const Choose = defineCommand({
  type: 'choose',
  fields: { choice: t.int(0) },
  offer: (world) => getCurrentScene(world)?.choices.map((_, choice) => ({ choice })) ?? [],
  refuse(world, { choice }) {
    const chosen = getCurrentScene(world)?.choices[choice];
    return chosen ? chosen.refusal : (refuseUnless(world, 'scene') ?? `There is no choice ${choice}.`);
  },
  run: (world, { choice }) => getCurrentScene(world)!.choices[choice]!.take(world),
});

const Pick = defineCommand({
  type: 'pick',
  fields: { option: t.int(0) },
  offer: (world) => (refuseUnless(world, 'pick') ? [] : listPickOptions(world).map((_, option) => ({ option }))),
  refuse: (world, { option }) =>
    refuseUnless(world, 'pick') ?? (listPickOptions(world)[option] ? undefined : `There is no option ${option}.`),
  run(world, { option }) {
    takeOption(world, listPickOptions(world)[option]!);
    runNextStep(world);
  },
});

const Skip = defineCommand({
  type: 'skip',
  refuse: (world) =>
    refuseUnless(world, 'pick') ??
    (canSkip(world) ? undefined : 'A deal is a deal: one has to go, or get the topping.'),
  run(world) {
    if (world.peek(Offer).purpose === 'reward') world.emit(RewardSkipped);
    runNextStep(world);
  },
});

export const commands = [ChooseCharacter, Visit, Choose, Pick, Skip];
