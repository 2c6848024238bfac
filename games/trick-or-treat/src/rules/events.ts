import { defineEvent, type Entity } from '@gloam/core';

export const CharacterChosen = defineEvent<{ character: string; text: string }>('character-chosen');
export const NeighbourhoodEntered = defineEvent<{ neighbourhood: string; text: string }>('neighbourhood-entered');
export const DoorOpened = defineEvent<{ house: string; behind: string; text: string }>('door-opened');
export const Said = defineEvent<{ fighter: Entity; text: string }>('said');
export const Enraged = defineEvent<{ fighter: Entity; text: string }>('enraged');
export const ToppingAdded = defineEvent<{ kind: string; size: string; topping: string }>('topping-added');
export const WrappersGained = defineEvent<{ amount: number }>('wrappers-gained');
export const CurseGained = defineEvent<{ curse: string; text: string }>('curse-gained');
export const RewardSkipped = defineEvent('reward-skipped');
export const NightEnded = defineEvent<{ ending: string; text: string }>('night-ended');
