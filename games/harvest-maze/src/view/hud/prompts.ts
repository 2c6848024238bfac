import { button, h } from '@gloam/stage';
import { ITEMS } from '../../content/items.ts';
import type { SceneView, Status } from '../../rules/types.ts';
import { stage } from '../stage.ts';
import type { ViewContext } from '../view-context.ts';
import { setText } from './set-text.ts';

const CONTROLS_SECONDS = 25;
const DARK_ENOUGH = 0.55;

const key = (action: Parameters<typeof stage.input.label>[0]): string => stage.input.label(action);

function getHint({ seconds, night, flashlight, battery, danger, hideout }: Status, litBefore: boolean): string {
  if (seconds < CONTROLS_SECONDS && stage.input.device !== 'touch') {
    const walk =
      stage.input.device === 'gamepad'
        ? 'Left stick'
        : (['forward', 'left', 'back', 'right'] as const).map(key).join('');
    return `${walk} walk · ${key('sprint')} run · ${key('crouch')} crouch · ${key('hide')} hide · ${key('use')} use · ${key('flashlight')} light · ${key('map')} map · ${key('journal')} journal`;
  }
  if (danger > 0 || hideout) return '';
  return night > DARK_ENOUGH && !flashlight && !litBefore && battery > 0 ? `${key('flashlight')}: flashlight` : '';
}

async function showDecision(
  { scene, getStatus }: ViewContext,
  { id: place, title, text, choices }: SceneView,
): Promise<void> {
  // The gate is given time to swing open.
  if (place === 'gate') await scene.wait(1);
  if (!getStatus().scene) return;
  const buttons = choices.map(({ id, label, hint, locked }) => {
    const choose = (): void => {
      dialog.close();
      scene.send({ type: 'choose', choice: id });
    };
    const element = button(label, choose, { 'data-choice': id, disabled: locked !== null });
    element.append(' ', h('small', {}, locked ?? hint));
    return element;
  });
  const dialog = stage.dialog({
    title,
    wide: true,
    className: 'decision',
    body: [text, h('div', { class: 'gloam-menu' }, ...buttons)],
    actions: [{ id: 'leave', label: 'Step back', select() {} }],
  });
  await dialog.closed;
  if (getStatus().scene) scene.send({ type: 'leave' });
}

/** What can be done here and with which item, where to go, and the decision at each landmark. */
export function showPrompts(context: ViewContext): void {
  const { scene, getStatus, getView } = context;
  const [keycap, action, item] = [h('kbd'), h('span'), h('small', { class: 'tool' })];
  const prompt = h('div', { class: 'prompt', role: 'status' }, keycap, action, item);
  const [objective, carried, hint] = [
    h('p', { class: 'aim' }),
    h('small', { class: 'carried' }),
    h('p', { class: 'hint' }),
  ];
  scene.root.append(h('div', { class: 'dot' }), prompt, h('div', { class: 'goal' }, objective, carried), hint);
  let litBefore = false;
  let deciding = false;

  scene.onFrame(() => {
    const state = getStatus();
    litBefore ||= state.flashlight;
    prompt.hidden = !state.prompt;
    setText(keycap, key('use'));
    setText(action, state.prompt?.label ?? '');
    setText(item, state.prompt?.item ? `with the ${ITEMS[state.prompt.item].name.toLowerCase()}` : '');
    setText(objective, state.objective);
    const tools = getView().inventory.filter(({ id }) => ['locker-key', 'shovel', 'code', 'fuse', 'toy'].includes(id));
    setText(carried, tools.map(({ name, count }) => (count > 1 ? `${name} ×${count}` : name)).join(' · '));
    setText(hint, getHint(state, litBefore));
    if (!state.scene || deciding || scene.replaying) return;
    deciding = true;
    showDecision(context, state.scene).then(() => {
      deciding = false;
    });
  });
}
