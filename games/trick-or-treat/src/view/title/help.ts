import { h, type MenuItem } from '@gloam/stage';
import { GLOSSARY } from '../../index.ts';
import { renderCandySprite } from '../components/card.ts';
import { icon, renderToppingIcon } from '../components/sprite.ts';
import { SLOTS, stage } from '../stage.ts';

const renderHelpItem = (picture: HTMLElement, name: string, text: string): HTMLElement =>
  h('li', {}, picture, h('div', {}, h('b', {}, name), h('small', {}, text)));

function showHelp(): void {
  const key = stage.input.label.bind(stage.input);
  const slotKeys = stage.input.device === 'touch' ? 'Numbers' : SLOTS.map(key).join(', ');
  const keys = `${slotKeys} pick a candy, house or choice. Arrows aim, and Enter or the same key throws. ${key('endTurn')} ends your turn; ${key('basket')} opens the basket, ${key('map')} the map, and ${key('drawPile')} and ${key('discardPile')} the piles.`;
  const body = h(
    'ul',
    { class: 'ledger' },
    renderHelpItem(
      icon('attack'),
      'Throw candy',
      'Pick a piece and then who gets it, or drag it on to them. Unhealthy candy hurts and Healthy candy heals, whoever it lands on.',
    ),
    renderHelpItem(icon('energy'), GLOSSARY.energy.name, GLOSSARY.energy.text),
    renderHelpItem(renderCandySprite({ kind: 'reeses', size: 'king' }), GLOSSARY.sizes.name, GLOSSARY.sizes.text),
    renderHelpItem(icon('basket'), GLOSSARY.merge.name, GLOSSARY.merge.text),
    renderHelpItem(renderToppingIcon('sprinkled'), GLOSSARY.toppings.name, GLOSSARY.toppings.text),
    renderHelpItem(icon('wrappers'), GLOSSARY.wrappers.name, GLOSSARY.wrappers.text),
    renderHelpItem(icon('score'), 'Daily run', 'The same night for everyone. It changes at midnight UTC.'),
    renderHelpItem(icon('wait'), 'Ask about anything', 'Point at it, move the focus to it, or hold a finger on it.'),
    renderHelpItem(icon('buff'), 'Keys', keys),
  );
  stage.dialog({ title: 'How to play', body, wide: true });
}

export const HOW_TO_PLAY: MenuItem = { id: 'help', label: 'How to play', select: showHelp };
