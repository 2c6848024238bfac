import { button, h } from '@gloam/stage';
import { BEDTIMES, type ScoreView, type View } from '../../index.ts';
import { candyHeap } from '../art/scenery/finale.ts';
import { picture } from '../art/svg.ts';
import { renderCandyStrip } from '../components/card.ts';
import { actor, icon, renderItemBadge, sprite } from '../components/sprite.ts';
import type { ViewContext } from '../context.ts';
import { stage } from '../stage.ts';
import { renderClock } from '../title/bedtimes.ts';
import { showHistory } from '../title/history.ts';
import { getRunLabel } from './characters.ts';

export function renderEndingScreen(_: ViewContext, view: View): HTMLElement {
  const { ending, player, score, basket, relics, bedtime } = view;
  const { name, text, won } = ending!;
  const nextBedtime = won ? BEDTIMES[bedtime.level + 1] : undefined;
  const row = ({ label, points }: ScoreView['lines'][number]): HTMLElement =>
    h('div', {}, h('dt', {}, label), h('dd', {}, points));
  return h(
    'section',
    { class: `ending ${won ? 'won' : 'lost'}` },
    h(
      'div',
      { class: 'tableau' },
      actor(player!.id, won ? 'cheering' : 'out'),
      sprite('heap', picture('-300 -190 600 210', [candyHeap(won ? 5 : 2)])),
    ),
    h(
      'div',
      { class: 'panel story' },
      h(
        'div',
        { class: 'reckoning', tabindex: 0, role: 'group', 'aria-label': 'How the night went' },
        h('h1', {}, name),
        h('p', {}, text),
        nextBedtime &&
          h(
            'p',
            { class: 'unlock' },
            renderClock(bedtime.level + 1),
            `You may now stay out until ${nextBedtime.name}. ${nextBedtime.text}`,
          ),
        h('p', { class: 'total' }, icon('score'), `${score.total} points`),
        h('dl', { class: 'score' }, ...score.lines.map(row)),
        renderCandyStrip(basket),
        h('div', { class: 'keepsakes' }, ...relics.map((relic) => renderItemBadge('relic', relic))),
        h('p', { class: 'footnote' }, getRunLabel(view)),
      ),
      h(
        'div',
        { class: 'actions' },
        button('Go out again', () => stage.newRun(), { 'data-item': 'again' }),
        button('Past nights', showHistory),
        button('Title', () => stage.showTitle()),
      ),
    ),
  );
}
