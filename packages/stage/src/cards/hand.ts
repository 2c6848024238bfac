import { MESSAGES } from '@gloam/core/messages';
import { createReconciler } from '../scene/reconciler.ts';
import { addStyles, h } from '../widgets/dom.ts';
import { createAimArc } from './aim-arc.ts';
import { listenForDrag } from './card-drag.ts';

/** The minimum that a hand needs to know about a card. The whole card must be plain JSON. */
export interface HandCard {
  id: number;
  /** The ids of the targets that the card can be played on now, with the default target first. */
  targets: readonly number[];
}

/** The options of `createHand`. */
export interface HandOptions<Card extends HandCard> {
  /** The accessible name of the hand. The default is "Hand". */
  label?: string;
  /** Returns the `<button>` for a card. It runs again whenever the card's data or `index` changes. */
  renderCard(card: Card, index: number): HTMLElement;
  /** Runs when the player confirms a legal target. */
  onPlay(card: Card, target: number): unknown;
  /** Returns the labels to show on targets while `card` is aimed at `target`, such as the result of `previewPlay`. */
  preview?(card: Card, target: number): readonly { fighter: number; text: string }[];
  /** Runs when a card is selected, before it is aimed. */
  onSelect?(card: Card): unknown;
  /** Runs whenever the selected card or its target changes. */
  onAim?(card: Card | undefined, target: number | undefined): unknown;
  /** Returns the initial target of a selected card. The default is the first of its `targets`. */
  getDefaultTarget?(card: Card): number | undefined;
}

/** A row of cards that are played by click, tap, drag or keyboard. */
export interface Hand<Card extends HandCard> {
  element: HTMLElement;
  /** The aiming curve. Append it to a positioned element that contains the hand and the targets. */
  arc: Element;
  readonly selected: Card | undefined;
  /** The id of the target that the selected card is aimed at. */
  readonly target: number | undefined;
  /** Shows `cards` and clears the selection. With `redeal`, every element is recreated and the first is focused. */
  update(cards: readonly Card[], options?: { redeal?: boolean }): void;
  /** Makes `button` the target `id`. A drag or a mouse anywhere over `dropArea` (default `button`) aims at it. */
  addTarget(id: number, button: HTMLElement, dropArea?: HTMLElement): void;
  /** Selects the card at `index`, or plays it if it is already selected. */
  activateIndex(index: number): void;
  clearSelection(): void;
  /** Returns the card whose element matches a CSS selector, such as `:hover`. */
  findCard(selector: string): Card | undefined;
}

interface CardSlot {
  element: HTMLElement;
  /** The JSON from which the slot's content was last rendered. */
  renderedJson: string;
}

const STYLES = `
.gloam-hand { display: flex; justify-content: center; }
.gloam-hand-slot { display: flex; justify-content: center; min-width: 0; }
.gloam-hand-slot > * { touch-action: none; }
[data-aim] { cursor: crosshair; }
.gloam-preview { position: absolute; z-index: 4; top: 50%; left: 50%; translate: -50% -50%; width: max-content;
  max-width: 100%; padding: .15em .6em; border: 2px solid var(--gloam-accent); border-radius: .7em;
  background: var(--gloam-panel); color: var(--gloam-text); font-weight: 700; pointer-events: none; }
:has(> .gloam-preview) { position: relative; }`;

const ARROW_STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Creates a hand. While a card is selected, the arrow keys change its target and Escape deselects it. */
export function createHand<Card extends HandCard>(
  { signal }: { signal: AbortSignal },
  options: HandOptions<Card>,
): Hand<Card> {
  addStyles(STYLES);
  const element = h('div', { class: 'gloam-hand', role: 'group', 'aria-label': options.label ?? MESSAGES.hand });
  const arc = createAimArc();
  const targets = new Map<number, { button: HTMLElement; dropArea: HTMLElement }>();
  const slots = createReconciler({
    key: ({ id }: Card) => id,
    create: createSlot,
    update: renderSlot,
    destroy: (slot) => slot.element.remove(),
  });
  let cards: readonly Card[] = [];
  let selected: Card | undefined;
  let target: number | undefined;

  const getButton = (card: Card | undefined): HTMLElement | undefined =>
    card && (slots.views.get(card.id)?.element.firstElementChild as HTMLElement | undefined);
  const isLegalTarget = (id: number | undefined): id is number => !!selected?.targets.includes(id!) && targets.has(id!);
  const findTargetAt = (hovered: Element | null): number | undefined =>
    [...targets].find(([, { dropArea }]) => dropArea.contains(hovered))?.[0];

  function renderAim(): void {
    const labels = selected && target !== undefined ? options.preview?.(selected, target) : undefined;
    for (const card of cards) getButton(card)!.ariaPressed = String(card === selected);
    for (const [id, { button }] of targets) {
      if (isLegalTarget(id)) button.dataset.aim = id === target ? 'aimed' : 'legal';
      else delete button.dataset.aim;
      button.querySelector('.gloam-preview')?.remove();
      const label = labels?.find(({ fighter }) => fighter === id);
      if (label) button.append(h('span', { class: 'gloam-preview' }, label.text));
    }
    arc.draw(getButton(selected), targets.get(target!)?.button);
    options.onAim?.(selected, target);
  }

  /** Aims at `id` if it is a legal target, and returns whether it is. */
  function aimAt(id: number | undefined): boolean {
    if (!isLegalTarget(id)) return false;
    if (id === target) return true;
    target = id;
    renderAim();
    targets.get(id)!.button.focus({ preventScroll: true });
    return true;
  }

  function clearSelection(): void {
    if (!selected) return;
    const button = getButton(selected);
    selected = undefined;
    target = undefined;
    renderAim();
    button?.focus({ preventScroll: true });
  }

  function selectCard(id: number): void {
    const card = cards.find((candidate) => candidate.id === id);
    if (!card || card === selected) return;
    options.onSelect?.(card);
    selected = card;
    target = undefined;
    if (!aimAt(options.getDefaultTarget ? options.getDefaultTarget(card) : card.targets[0])) renderAim();
  }

  function playSelected(): void {
    const [card, targetId] = [selected, target];
    if (!card || targetId === undefined) return;
    clearSelection();
    options.onPlay(card, targetId);
  }

  function createSlot({ id }: Card): CardSlot {
    const slot = element.appendChild(h('div', { class: 'gloam-hand-slot' }));
    listenForDrag(slot, {
      onClick: () => (selected?.id === id ? clearSelection() : selectCard(id)),
      onDrag(hovered) {
        selectCard(id);
        aimAt(findTargetAt(hovered));
      },
      onDrop: (hovered) => aimAt(findTargetAt(hovered)) && playSelected(),
    });
    return { element: slot, renderedJson: '' };
  }

  function renderSlot(slot: CardSlot, card: Card): void {
    const index = cards.indexOf(card);
    slot.element.style.cssText = `--index:${index};--fan:${index - (cards.length - 1) / 2}`;
    if (element.children[index] !== slot.element) element.insertBefore(slot.element, element.children[index] ?? null);
    const json = JSON.stringify([index, card]);
    if (json === slot.renderedJson) return;
    slot.renderedJson = json;
    const button = options.renderCard(card, index);
    button.ariaPressed = 'false';
    button.toggleAttribute('data-unplayable', card.targets.length === 0);
    slot.element.replaceChildren(button);
  }

  function handleKeyDown(event: KeyboardEvent): void {
    const step = ARROW_STEPS[event.key];
    if (!selected || element.closest('[inert]') || (!step && event.key !== 'Escape')) return;
    if (document.activeElement?.closest('dialog, [role=dialog]')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const legalIds = [...targets.keys()].filter(isLegalTarget);
    if (step) aimAt(legalIds.at((legalIds.indexOf(target!) + step) % legalIds.length));
    else clearSelection();
  }

  window.addEventListener('keydown', handleKeyDown, { capture: true, signal });

  return {
    element,
    arc: arc.element,
    clearSelection,
    get selected(): Card | undefined {
      return selected;
    },
    get target(): number | undefined {
      return target;
    },
    update(nextCards, { redeal = false } = {}) {
      clearSelection();
      const focusedIndex = cards.findIndex((card) => getButton(card) === document.activeElement);
      for (const [id, { button }] of targets) if (element.isConnected && !button.isConnected) targets.delete(id);
      cards = nextCards;
      if (redeal) slots.sync([]);
      slots.sync(cards);
      if (focusedIndex < 0 && !redeal) return;
      getButton(cards[redeal ? 0 : Math.min(focusedIndex, cards.length - 1)])?.focus({ preventScroll: true });
    },
    addTarget(id, button, dropArea = button) {
      targets.set(id, { button, dropArea });
      dropArea.addEventListener('pointermove', ({ pointerType }) => pointerType === 'touch' || aimAt(id));
      button.addEventListener('focus', () => aimAt(id));
      button.addEventListener('click', () => aimAt(id) && playSelected());
    },
    activateIndex(index) {
      const card = cards[index];
      if (card && card === selected) playSelected();
      else if (card) selectCard(card.id);
    },
    findCard: (selector) => cards.find((card) => getButton(card)?.matches(selector)),
  };
}
