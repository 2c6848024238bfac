import { createStage } from '@gloam/stage';
import { game } from '../index.ts';

/** The number keys, in order: a candy in hand, a house, or a choice. */
export const SLOTS = ['slot1', 'slot2', 'slot3', 'slot4', 'slot5', 'slot6', 'slot7'] as const;

const slot = (number: number): { label: string; bindings: string[] } => ({
  label: `Candy or choice ${number}`,
  bindings: [`Digit${number}`, `Numpad${number}`],
});

export const stage = createStage({
  game,
  title: 'Trick or Treat',
  tagline: 'Three neighbourhoods. One basket. No mercy.',
  theme: {
    background: '#1b0f33',
    panel: '#2e1a52',
    text: '#fff4dc',
    accent: '#ffa53d',
    accentText: '#24123a',
    font: "'Fredoka Variable', system-ui, sans-serif",
    titleFont: "Creepster, 'Fredoka Variable', fantasy",
    radius: '14px',
  },
  actions: {
    endTurn: { label: 'End turn', bindings: ['KeyE', 'PadY'] },
    putBack: { label: 'Put candy back', bindings: ['Backspace', 'PadB'] },
    basket: { label: 'Basket', bindings: ['KeyB', 'PadBack'] },
    map: { label: 'Map', bindings: ['KeyM', 'PadX'] },
    drawPile: { label: 'Draw pile', bindings: ['KeyD', 'PadLB'] },
    discardPile: { label: 'Discard pile', bindings: ['KeyX', 'PadRB'] },
    slot1: slot(1),
    slot2: slot(2),
    slot3: slot(3),
    slot4: slot(4),
    slot5: slot(5),
    slot6: slot(6),
    slot7: slot(7),
  },
});
