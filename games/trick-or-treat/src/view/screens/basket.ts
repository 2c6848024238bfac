import { button, explain, h, steerFocus } from '@gloam/stage';
import { type CandyFace, GLOSSARY } from '../../index.ts';
import { groupCandies, renderCard } from '../components/card.ts';
import type { NightScene } from '../context.ts';
import { stage } from '../stage.ts';

function renderCardGrid(
  candies: readonly CandyFace[],
  beneath?: (candy: CandyFace) => HTMLElement | undefined,
): HTMLElement {
  const stacks = groupCandies(candies).map(({ candy, count }) => {
    const element = renderCard(candy);
    element.ariaLabel = `${count} ${candy.name}`;
    return h(
      'div',
      { class: 'offer', 'data-candy': candy.name },
      element,
      count > 1 && h('b', { class: 'count', 'aria-hidden': true }, `×${count}`),
      beneath?.(candy),
    );
  });
  const grid = h(
    'div',
    { class: 'cards', onkeydown: (event) => steerFocus(grid, event) },
    ...stacks,
    stacks.length === 0 && 'Nothing here but crumbs.',
  );
  return grid;
}

/** The draw pile or the discards. */
export function showPile(pile: 'draw' | 'discard', candies: readonly CandyFace[]): void {
  const { name, text } = GLOSSARY[pile];
  stage.dialog({
    title: `${name} (${candies.length})`,
    body: h('div', { class: 'basket' }, h('p', {}, text), renderCardGrid(candies)),
    closeOn: `${pile}Pile`,
  });
}

/** Every piece the player owns, with a button under each pair that can merge. */
export function showBasket(scene: NightScene): void {
  const body = h('div', { class: 'basket' });

  function renderMergeButton(candy: CandyFace): HTMLElement | undefined {
    const into = scene.run.view().merges.find(({ from }) => from.name === candy.name)?.into;
    if (!into) return undefined;
    const merge = (): void => {
      scene.send({ type: 'merge', kind: candy.kind, size: candy.size });
      draw();
      const made = [...body.querySelectorAll<HTMLElement>('.offer')].find(({ dataset }) => dataset.candy === into.name);
      made?.classList.add('fresh');
      made?.querySelector<HTMLElement>('.card')?.focus();
    };
    const element = button('Merge two', merge, {
      'aria-label': `Merge two ${candy.name}`,
      'data-merge': `${candy.kind} ${candy.size}`,
    });
    return explain(element, { title: `Makes one ${into.name}`, text: into.text });
  }

  function draw(): void {
    const { basket, merges } = scene.run.view();
    const paired = ({ name }: CandyFace): number => Number(merges.some(({ from }) => from.name === name));
    const pairsFirst = basket.toSorted((a, b) => paired(b) - paired(a));
    body.replaceChildren(h('p', {}, GLOSSARY.merge.text), renderCardGrid(pairsFirst, renderMergeButton));
  }

  draw();
  stage.dialog({ title: 'Your basket', body, closeOn: 'basket' });
}
