import { button, explain, h } from '@gloam/stage';
import { type FighterView, type FightView, type GameEvent, GLOSSARY, type HeldCandy } from '../../index.ts';
import { badge, createTip, icon } from '../components/sprite.ts';
import type { ViewContext } from '../context.ts';
import { showPile } from '../screens/basket.ts';
import { getAdvice } from './advice.ts';
import { createCandyHand, hasNoFoeTarget } from './candy-hand.ts';
import { animateEvent, PAUSES } from './event-animations.ts';
import { createFighter, type Fighter } from './fighter.ts';

export interface Fight {
  element: HTMLElement;
  /** Decided, though its last blows may still be playing. */
  readonly over: boolean;
  /** True while a candy is selected, when the hand handles the arrow keys. */
  readonly isAiming: boolean;
  /** The new hand can be played at once; everything else catches up beat by beat. */
  play(events: readonly GameEvent[], next: FightView | null): void;
  /** Acts out the greetings and relics that began the fight. */
  open(events: readonly GameEvent[]): void;
  onKey(event: KeyboardEvent): void;
  takeSlot(index: number): void;
  putBack(): void;
  endTurn(): void;
  drawPile(): void;
  discardPile(): void;
}

/** The greeting waits for the banner that announces the fight, which would cover it. */
const BANNER_SECONDS = 0.9;
const GREETING_SECONDS = 1.9;

const PILES = { draw: 'Draw', discard: 'Discards' };

export function createFight(context: ViewContext, first: FightView): Fight {
  let view = first;
  let over = false;
  /** Whether the player has moved the focus since the last throw, and so wants to read a candy rather than the hint. */
  let browsing = false;
  const fighters = new Map<number, Fighter>();
  const disposal = new AbortController();
  context.scene.signal.addEventListener('abort', () => disposal.abort(), { signal: disposal.signal });
  let aimedCandy: HeldCandy | undefined;
  const hand = createCandyHand(context, disposal.signal, fighters, (candy) => {
    aimedCandy = candy;
    updateAdvice();
  });
  const ours = h('div', { class: 'side ours' });
  const theirs = h('div', { class: 'side theirs' });
  const advice = h('p', { class: 'coach' });
  const energy = h('div', { class: 'energy' });
  const rush = h('div', { class: 'rush' });
  const renderPileButton = (name: 'draw' | 'discard'): HTMLElement =>
    explain(
      h(
        'button',
        { type: 'button', class: 'tool', 'data-tool': name, onclick: () => over || showPile(name, view[name]) },
        icon(name === 'draw' ? 'basket' : name),
        h('small', {}, PILES[name]),
        ' ',
        h('b'),
      ),
      createTip(GLOSSARY[name]),
    );
  const piles = { draw: renderPileButton('draw'), discard: renderPileButton('discard') };
  const finish = explain(button('End turn', endTurn, { 'data-item': 'end-turn' }), {
    title: 'End turn',
    text: 'Discard your hand and let them act.',
  });
  const element = h(
    'section',
    { class: 'fight' },
    h('h1', { class: 'unseen' }, 'Candy fight'),
    h('div', { class: 'field' }, ours, theirs, rush, advice),
    h('div', { class: 'tray' }, energy, piles.draw, hand.element, finish, piles.discard),
    hand.arc,
  );

  function putBack(): void {
    hand.clearSelection();
    context.animations.hurry();
  }

  /** Spending the last energy ends a turn by itself, so a press from habit must not throw away the next one. */
  function endTurn(): void {
    const theirTurn = element.classList.contains('waiting');
    putBack();
    if (!over && !theirTurn) context.scene.send({ type: 'end-turn' });
  }

  function updateTurnIndicator(theirs: boolean): void {
    element.classList.toggle('waiting', theirs);
    finish.textContent = theirs ? 'Skip ahead' : 'End turn';
  }

  function enqueueAnimation(event: GameEvent, pause: number | undefined): void {
    context.animations.add((hurried) => animateEvent(context, fighters, event, hurried), pause);
  }

  function updateAdvice(): void {
    const pointedAt = hand.findCard(':hover') ?? (view.hint && !browsing ? undefined : hand.findCard(':focus-visible'));
    advice.replaceChildren(...getAdvice(view, aimedCandy, pointedAt));
    element.classList.toggle('teaching', !!view.hint && !aimedCandy && !pointedAt);
  }

  function showFighter(side: HTMLElement, fighterView: FighterView): void {
    const known = fighters.get(fighterView.id);
    known?.update(fighterView);
    if (known) return;
    const fighter = createFighter(fighterView);
    // Only the body is a button, so a tap on the intent or a status explains it instead of throwing.
    hand.addTarget(fighterView.id, fighter.body, fighter.element);
    fighters.set(fighterView.id, fighter);
    side.append(fighter.element);
  }

  function showField(): void {
    const { player, enemies, round, sugarRush } = view;
    showFighter(ours, player);
    for (const enemy of enemies) showFighter(theirs, enemy);
    const rushing = sugarRush.level > 0;
    const label = rushing ? `Sugar rush ${sugarRush.level}` : `Round ${round}`;
    const tip = { title: label, text: sugarRush.text };
    rush.replaceChildren(
      badge(`stat ${rushing ? 'rushing' : ''}`, label, tip, icon(rushing ? 'strength' : 'later'), label),
    );
    updateTurnIndicator(false);
    updateAdvice();
  }

  function showTray(redealt: boolean): void {
    hand.update(view.hand, { redeal: redealt });
    finish.classList.toggle('urging', view.hand.every(hasNoFoeTarget));
    energy.replaceChildren(
      badge(
        '',
        `Energy ${view.energy} of ${view.maxEnergy}`,
        createTip(GLOSSARY.energy),
        icon('energy'),
        `${view.energy}/${view.maxEnergy}`,
      ),
    );
    for (const name of ['draw', 'discard'] as const) {
      piles[name].lastChild!.textContent = `${view[name].length}`;
      piles[name].ariaLabel = `${PILES[name]} ${view[name].length} pieces`;
    }
  }

  element.addEventListener(
    'click',
    ({ target }) => (target as Element).closest('.fighter, button, .badge') || putBack(),
  );
  element.addEventListener('contextmenu', (event) => {
    if (aimedCandy) event.preventDefault();
    hand.clearSelection();
  });
  for (const name of ['pointerover', 'pointerleave', 'focusin', 'focusout'])
    hand.element.addEventListener(name, updateAdvice);
  showField();
  showTray(false);

  return {
    element,
    endTurn,
    get over(): boolean {
      return over;
    },
    play(events, next) {
      hand.clearSelection();
      const redealt = next?.round !== view.round;
      over = !next;
      if (over) disposal.abort();
      browsing = false;
      view = next ?? { ...view, hand: [] };
      updateTurnIndicator(redealt);
      showTray(redealt);
      for (const event of events) enqueueAnimation(event, PAUSES[event.type]);
      if (next) context.animations.add(showField);
    },
    open(events) {
      context.animations.add(() => {}, BANNER_SECONDS);
      for (const event of events) {
        if (event.type === 'said') enqueueAnimation(event, GREETING_SECONDS);
        else if (event.type === 'relic-used') enqueueAnimation(event, PAUSES.hit);
      }
    },
    onKey(event) {
      browsing ||= event.key.startsWith('Arrow') || event.key === 'Tab';
    },
    get isAiming(): boolean {
      return hand.selected !== undefined;
    },
    takeSlot: hand.activateIndex,
    putBack,
    drawPile: () => piles.draw.click(),
    discardPile: () => piles.discard.click(),
  };
}
