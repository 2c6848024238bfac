import { h, meter } from '@gloam/stage';
import { type BossView, formatTurnCount, type ZorkView } from '../index.ts';
import { AVATAR, ICONS } from './art/icons.ts';
import type { ZorkScene } from './stage.ts';

const SANITY_BANDS = [
  { from: 75, color: '#6fbf73', name: 'stable' },
  { from: 50, color: '#e3c44e', name: 'unsettled' },
  { from: 25, color: '#e0453a', name: 'disturbed' },
  { from: 0, color: '#a661ee', name: 'broken' },
];

/** A figure, a note on it, and a start to the note that a narrow screen can do without. Nothing hides it. */
type StatusValue = readonly [figure: string, note: string, extra?: string] | null | false;

const STATUS_ITEMS: Record<keyof typeof ICONS, (view: ZorkView) => StatusValue> = {
  score: ({ score, maxScore, turn }) => [`Score ${score}/${maxScore}`, `turn ${turn}`],
  souls: ({ soulCount, souls }) => soulCount && [`Souls ${soulCount.collected}/${soulCount.goal}`, `${souls} to spend`],
  moon: ({ moon }) =>
    moon &&
    (moon.up
      ? ['Blood moon', `${formatTurnCount(moon.remaining)} left`]
      : ['Moon down', `rises in ${formatTurnCount(moon.remaining)}`]),
  curse: ({ curse }) =>
    curse && [
      'Cursed',
      curse.remaining === null ? 'until cured' : formatTurnCount(curse.remaining),
      `${curse.stage}, `,
    ],
  ally: ({ allyTurns }) => allyTurns > 0 && ['Ghost ally', `${formatTurnCount(allyTurns)} left`],
};

function createIcon(className: string, svg: string): HTMLElement {
  return Object.assign(h('span', { class: className, 'aria-hidden': true }), { innerHTML: svg });
}

function createStatusItem(name: keyof typeof STATUS_ITEMS): { element: HTMLElement; show(view: ZorkView): void } {
  const [figure, note, extra] = [h('b'), h('span'), h('span', { class: 'extra' })];
  const element = h(
    'li',
    { 'data-fact': name },
    createIcon('icon', ICONS[name]),
    figure,
    ' ',
    h('small', {}, extra, note),
  );
  function show(view: ZorkView): void {
    const reading = STATUS_ITEMS[name](view);
    element.hidden = !reading;
    [figure.textContent, note.textContent, extra.textContent = ''] = reading || ['', ''];
  }
  return { element, show };
}

function createBossPanel(): { element: HTMLElement; show(boss: BossView | null): void } {
  const yours = meter({ label: 'You', max: 1 });
  const his = meter({ label: 'The Registrar', max: 1, bands: [{ from: 0, color: '#84d9b1' }] });
  const intent = h('p');
  const element = h('div', { class: 'duel' }, yours.element, his.element, intent);
  function show(boss: BossView | null): void {
    element.hidden = !boss;
    if (!boss) return;
    yours.set(boss.playerHealth, boss.playerMaxHealth);
    his.set(boss.health, boss.maxHealth);
    intent.textContent = `${boss.phase.name} (${boss.phase.number} of 3). ${boss.intent.text}`;
  }
  return { element, show };
}

/** The avatar, the sanity bar, and a line for each mechanic that is switched on. */
export function createStatusPanel(scene: ZorkScene): HTMLElement {
  const sanity = meter({ label: 'Sanity', max: 100, bands: SANITY_BANDS });
  const statusItems = (Object.keys(STATUS_ITEMS) as (keyof typeof STATUS_ITEMS)[]).map(createStatusItem);
  const fight = createBossPanel();
  const rank = h('p', { class: 'rank' });
  scene.onUpdate(() => {
    const view = scene.run.view();
    sanity.element.hidden = view.band === null;
    sanity.set(view.sanity);
    rank.hidden = view.band !== null;
    rank.textContent = view.rank;
    for (const { show } of statusItems) show(view);
    fight.show(view.boss);
  });
  const list = h('ul', { class: 'facts' }, ...statusItems.map(({ element }) => element));
  return h('div', { class: 'status' }, createIcon('avatar', AVATAR), sanity.element, rank, list, fight.element);
}
