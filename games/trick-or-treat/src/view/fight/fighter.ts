import { centreOf, explain, h, meter, type ViewportPoint } from '@gloam/stage';
import type { FighterView, IntentView, PreviewLine } from '../../index.ts';
import { characterPicture, STATURE } from '../art/characters/index.ts';
import { renderCandySprite } from '../components/card.ts';
import { actor, badge, createTip, icon } from '../components/sprite.ts';

const POSE_MILLISECONDS = 420;
const SPEECH_MILLISECONDS = 2600;

/** One fighter on the pavement, with their intent, health and statuses. */
export interface Fighter {
  element: HTMLElement;
  /** The button that candy is thrown at. */
  body: HTMLElement;
  readonly view: FighterView;
  getCenter(): ViewportPoint;
  update(view: FighterView): void;
  setHealth(hp: number): void;
  pose(name: 'attacking' | 'hurt' | 'pleased'): void;
  enrage(): void;
  say(words: string): void;
  preview(line: PreviewLine | undefined): void;
}

function renderIntent(intent: IntentView): HTMLElement {
  const { kind, candy, amount, times, name, leaves } = intent;
  const figure = amount > 0 ? `${amount}${times > 1 ? `×${times}` : ''}` : '';
  const tip = { ...createTip(intent), note: 'Happens when your turn ends.' };
  return badge(
    `intent ${kind}`,
    `Next: ${name} ${figure}`,
    tip,
    icon(kind),
    figure,
    candy ? renderCandySprite(candy) : h('small', {}, name),
    ...leaves.map((status) => icon(status, 'rider')),
  );
}

export function createFighter(first: FighterView): Fighter {
  let view = first;
  let renderedIntentJson = '';
  let poseTimer: ReturnType<typeof setTimeout> | undefined;
  const figure = actor(view.look, view.rival ? 'rival' : '', view.enraged);
  const forecast = h('span', { class: 'forecast', 'aria-hidden': true });
  const body = h('button', { type: 'button', class: 'body', 'data-fighter': view.id }, figure, forecast);
  const overhead = h('div', { class: 'overhead' });
  const health = meter({ label: view.name, max: view.maxHp });
  const statuses = h('div', { class: 'statuses' });
  const style = `--stature:${STATURE[view.look] ?? (view.boss ? 1 : 0.9)}`;
  const element = h(
    'div',
    { class: `fighter ${view.boss ? 'boss' : ''}`, style },
    body,
    overhead,
    health.element,
    statuses,
  );

  function setHealth(hp: number): void {
    health.set(hp, view.maxHp);
    figure.classList.toggle('out', hp <= 0);
  }

  function update(next: FighterView): void {
    view = next;
    const { hp, intent } = view;
    setHealth(hp);
    element.classList.toggle('beaten', hp <= 0);
    element.inert = hp <= 0;
    element.dataset.statuses = view.statuses.map(({ id }) => id).join(' ');
    // An unchanged intent keeps its bubble, so that only a change draws the eye.
    const plan = JSON.stringify(intent);
    if (plan !== renderedIntentJson) overhead.replaceChildren(intent ? renderIntent(intent) : '');
    renderedIntentJson = plan;
    statuses.replaceChildren(
      ...view.statuses.map((status) =>
        badge(
          'status',
          `${status.name} ${status.amount}`,
          createTip(status),
          icon(status.id),
          h('b', {}, status.amount > 0 && status.amount),
        ),
      ),
    );
    // The tooltip covers the sign over their head, so it repeats it.
    explain(body, { ...createTip(view), ...(intent && { note: `Next: ${intent.name}. ${intent.text}` }) });
    preview(undefined);
  }

  function preview(line: PreviewLine | undefined): void {
    const { name, hp, maxHp, intent } = view;

    forecast.textContent = line?.text ?? '';
    forecast.classList.toggle('kind', !!line && line.hp.least >= hp);
    forecast.classList.toggle('unsure', !!line && line.chance < 1);
    element.style.setProperty('--kept', `${(100 * Math.min(hp, line?.hp.least ?? hp)) / Math.max(hp, 1)}%`);
    body.ariaLabel = [`${name}, ${hp} of ${maxHp} health`, line ? `This candy: ${forecast.textContent}` : intent?.text]
      .filter(Boolean)
      .join('. ');
  }

  update(first);
  return {
    element,
    body,
    update,
    setHealth,
    preview,
    get view(): FighterView {
      return view;
    },
    getCenter: () => centreOf(body),
    pose(name) {
      clearTimeout(poseTimer);
      delete figure.dataset.pose;
      // Measuring the element makes the same pose start again from its beginning.
      figure.getBoundingClientRect();
      figure.dataset.pose = name;
      poseTimer = setTimeout(() => delete figure.dataset.pose, POSE_MILLISECONDS);
    },
    enrage() {
      figure.innerHTML = characterPicture(view.look, true);
    },
    say(words) {
      element.closest('.field')?.querySelector('.speech')?.remove();
      const bubble = element.appendChild(h('span', { class: 'speech', 'aria-hidden': true }, words));
      setTimeout(() => bubble.remove(), SPEECH_MILLISECONDS);
    },
  };
}
