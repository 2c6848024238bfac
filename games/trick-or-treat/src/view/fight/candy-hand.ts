import { createHand, type Hand } from '@gloam/stage/cards';
import { getAimedCandy, type HeldCandy, preview } from '../../index.ts';
import { sound } from '../audio/play.ts';
import { renderCard, updateCardNumbers } from '../components/card.ts';
import { renderKeyLabel } from '../components/key-label.ts';
import type { ViewContext } from '../context.ts';
import type { Fighter } from './fighter.ts';

/** Returns whether `candy` is meant for an enemy while a daze or a rope leaves only the player as a target. */
export const hasNoFoeTarget = ({ aim, targets }: HeldCandy): boolean => aim === 'foe' && targets.length < 2;

function renderHeldCandy(candy: HeldCandy, index: number): HTMLElement {
  const card = renderCard(candy, 'button');
  card.append(renderKeyLabel(index));
  card.classList.toggle('stuck', hasNoFoeTarget(candy));
  // A tooltip would cover the enemies' health, so the line of advice describes the card instead.
  delete card.dataset.tip;
  card.dataset.slot = `${candy.id}`;
  return card;
}

/** Creates the hand of a fight. `onAim` receives the selected candy with the amounts for its current target. */
export function createCandyHand(
  { scene, animations }: ViewContext,
  signal: AbortSignal,
  fighters: ReadonlyMap<number, Fighter>,
  onAim: (aimed: HeldCandy | undefined) => void,
): Hand<HeldCandy> {
  let lastFoe: number | undefined;
  let lastSelected: HeldCandy | undefined;

  function showNumbers(candy: HeldCandy | undefined): void {
    const card = candy && hand.element.querySelector(`[data-slot="${candy.id}"]`);
    if (card) updateCardNumbers(card, candy);
  }

  function showAim(candy: HeldCandy | undefined, target: number | undefined): void {
    const isAimed = candy && target !== undefined;
    const lines = isAimed ? preview(scene.run, candy.id, target) : [];
    for (const [id, fighter] of fighters) {
      fighter.preview(lines.find((line) => line.fighter === id));
      // While a candy is aimed, the preview replaces the tooltip.
      fighter.body.toggleAttribute('data-tip', !candy);
    }
    const aimed = isAimed ? getAimedCandy(scene.run, candy.id, target) : candy;
    if (lastSelected !== candy) showNumbers(lastSelected);
    lastSelected = candy;
    showNumbers(aimed);
    onAim(aimed);
  }

  const hand = createHand<HeldCandy>(
    { signal },
    {
      label: 'Candy in hand',
      renderCard: renderHeldCandy,
      onAim: showAim,
      onSelect(candy) {
        animations.hurry();
        sound(hasNoFoeTarget(candy) ? 'refuse' : 'select');
      },
      getDefaultTarget({ aim, targets }) {
        const [player, ...foes] = fighters.keys();
        return (aim === 'self' ? [player] : [lastFoe, ...foes]).find((id) => targets.includes(id!));
      },
      onPlay({ id }, target) {
        if (fighters.get(target)!.view.intent) lastFoe = target;
        scene.send({ type: 'play', candy: id, target });
      },
    },
  );
  hand.element.classList.add('hand');
  return hand;
}
