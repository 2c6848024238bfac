import { h } from '@gloam/stage';
import type { Status, TaughtAction } from '../../rules/types.ts';
import { stage } from '../stage.ts';
import type { ViewContext } from '../view-context.ts';
import { setText } from './set-text.ts';

const SUGGESTION_LABELS: Record<TaughtAction, string> = {
  hide: 'Step into the corn',
  throw: 'Lure it with a toy',
  crouch: 'Keep low to pass quietly',
};

/** The control to point out, and what it does now. */
function getStanceHint({ suggestion, hideout, cover, player }: Status): [TaughtAction, string] | undefined {
  if (suggestion === 'hide' && cover) return ['hide', cover === 'pole' ? 'Hang on the pole' : SUGGESTION_LABELS.hide];
  if (suggestion && suggestion !== 'hide') return [suggestion, SUGGESTION_LABELS[suggestion]];
  if (hideout) return ['hide', hideout.spot === 'pole' ? 'Climb down' : 'Come out of the corn'];
  return player.crouching ? ['crouch', 'Stand up'] : undefined;
}

/** Shows the stealth control that applies now, and sets the data attributes that style the touch buttons. */
export function showStance({ scene, getStatus, getView }: ViewContext): void {
  const [keycap, label] = [h('kbd'), h('span')];
  const element = scene.root.appendChild(h('div', { class: 'stance', role: 'status' }, keycap, label));
  let previousKey = '';
  scene.onFrame(() => {
    const status = getStatus();
    const [action, text = ''] = getStanceHint(status) ?? [];
    element.hidden = !action;
    setText(keycap, action ? stage.input.label(action) : '');
    setText(label, text);
    const attributes = {
      suggestion: action === status.suggestion ? action : '',
      stance: status.hideout ? 'hide' : status.player.crouching ? 'crouch' : '',
      hasToy: String(getView().inventory.some(({ id }) => id === 'toy')),
    };
    const key = Object.values(attributes).join();
    if (key !== previousKey) Object.assign(element.dataset, attributes);
    previousKey = key;
  });
}
