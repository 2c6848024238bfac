import type { WorldReader } from '@gloam/core';
import { MESSAGES } from '@gloam/core/messages';
import { addStyles, h, menu, type Screen, typewriter } from '@gloam/stage';
import type { DialogueCommand } from '../define-dialogue.ts';
import { findTagValue } from '../line.ts';
import { Conversation } from '../state.ts';
import { DIALOGUE_STYLES } from './styles.ts';

/** The width in pixels up to which a portrait is scaled as pixel art. */
const MAX_PIXEL_ART_WIDTH = 96;

/** The appearance of one speaker. */
export interface SpeakerStyle {
  /** The displayed name. The default is the name in the script. */
  readonly name?: string;
  /** The CSS colour of the name and the border. The default is the theme's accent. */
  readonly color?: string;
  /** An image URL. */
  readonly portrait?: string;
}

/** The options of `createDialogueBox`. */
export interface DialogueBoxOptions {
  /** Styles, by the speaker's name in the script. */
  readonly speakers?: Readonly<Record<string, SpeakerStyle>>;
  /** Image URLs, by the value of a line's `portrait` tag. */
  readonly portraits?: Readonly<Record<string, string>>;
  /** Characters typed per second. The default is 45. */
  readonly speed?: number;
  /** Key codes that act like Enter, such as the key that starts a conversation. */
  readonly continueKeys?: readonly string[];
}

/** The members of a scene that the box uses. */
interface DialogueScene extends Screen {
  readonly run: { readonly world: WorldReader };
  readonly replaying: boolean;
  send(command: DialogueCommand): unknown;
  onUpdate(listener: () => unknown): unknown;
}

/** Adds a box to `scene` that shows the open conversation and sends its commands. Returns the box's element. */
export function createDialogueBox(scene: DialogueScene, options: DialogueBoxOptions = {}): HTMLElement {
  const { speakers = {}, portraits = {}, speed, continueKeys = [] } = options;
  addStyles(DIALOGUE_STYLES);
  const writer = typewriter(scene, { speed });
  // The typewriter's own live region would be hidden when the first line is written, and would omit the speaker.
  writer.element.setAttribute('aria-hidden', 'true');
  const liveRegion = h('div', { class: 'gloam-unseen', role: 'status' });
  const portrait = h('img', { class: 'gloam-dialogue-portrait', alt: '', draggable: 'false' });
  portrait.onload = () => portrait.toggleAttribute('data-pixelated', portrait.naturalWidth <= MAX_PIXEL_ART_WIDTH);
  const speakerName = h('div', { class: 'gloam-dialogue-speaker', 'aria-hidden': true });
  const continueMenu = menu([{ id: 'continue', label: MESSAGES.continue, select: skipOrContinue }]);
  const controls = h('div', { class: 'gloam-dialogue-controls', inert: scene.replaying }, continueMenu);
  const boxAttributes = { class: 'gloam-dialogue-box', role: 'group', 'aria-label': MESSAGES.conversation };
  const box = h('div', boxAttributes, portrait, speakerName, writer.element, controls);
  const element = h('div', { class: 'gloam-dialogue', hidden: true, 'data-replaying': scene.replaying }, box);
  /** The ink state that is displayed, or undefined while the box is hidden. */
  let displayedState: string | undefined;
  let displayedLine: string | undefined;
  let writeCount = 0;

  const getConversation = () => scene.run.world.peek(Conversation);
  const isTyping = (): boolean => element.hasAttribute('data-typing');

  function skipOrContinue(): void {
    if (isTyping()) writer.finish();
    else if (getConversation().choices.length === 0) scene.send({ type: 'dialogue-continue' });
  }

  function focusControls(): void {
    if (element.hidden || scene.replaying || controls.contains(document.activeElement)) return;
    controls.querySelector('button')?.focus({ preventScroll: true });
  }

  /** The continue button stays in the document from line to line, so that it accepts presses at any rate. */
  function updateControls(): void {
    const items = getConversation().choices.map(({ text }, index) => ({
      id: `choice-${index}`,
      label: text,
      select: () => scene.send({ type: 'dialogue-choose', index }),
    }));
    const content = items.length === 0 || isTyping() ? continueMenu : menu(items);
    if (content !== controls.firstChild) controls.replaceChildren(content);
    focusControls();
  }

  function showLine(): void {
    const { speaker, text, tags } = getConversation();
    const style: SpeakerStyle = (Object.hasOwn(speakers, speaker) && speakers[speaker]) || {};
    const name = style.name ?? speaker;
    const portraitUrl = portraits[findTagValue(tags, 'portrait') ?? ''] ?? style.portrait;
    portrait.hidden = !portraitUrl;
    if (portraitUrl) portrait.src = portraitUrl;
    speakerName.hidden = !name;
    speakerName.textContent = name;
    box.style.setProperty('--speaker', style.color ?? '');
    box.scrollTop = 0;
    liveRegion.replaceChildren(h('p', {}, name ? `${name}: ${text}` : text));
    const writeIndex = ++writeCount;
    element.toggleAttribute('data-typing', true);
    writer.write(text).then(() => {
      if (writeIndex !== writeCount) return;
      element.toggleAttribute('data-typing', false);
      updateControls();
    });
    if (scene.replaying) writer.finish();
  }

  scene.onUpdate(() => {
    const { isOpen, inkState, lineCount, text } = getConversation();
    const state = isOpen && scene.run.world.outcome === undefined ? inkState : undefined;
    if (state === displayedState) return;
    displayedState = state;
    element.hidden = state === undefined;
    const line = element.hidden ? undefined : `${lineCount} ${text}`;
    if (element.hidden) {
      liveRegion.replaceChildren();
      // A hidden button that keeps the focus would capture Enter, Space and the gamepad.
      controls.querySelector<HTMLElement>(':focus')?.blur();
    } else if (line !== displayedLine) showLine();
    displayedLine = line;
    updateControls();
  });
  // The focus is lost while the scene is inert, as it is before it is shown and under a dialog.
  scene.onFrame(() => document.activeElement === document.body && focusControls());

  element.addEventListener('mousedown', (event) => event.preventDefault());
  element.addEventListener('click', ({ target }) => (target as Element).closest('button') || skipOrContinue());
  element.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const digit = /^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1];
    if (!digit && !continueKeys.includes(event.code)) return;
    // Prevents the key from also triggering the game's action.
    event.preventDefault();
    const selector = digit ? `[data-item=choice-${Number(digit) - 1}]` : ':focus';
    if (!event.repeat) controls.querySelector<HTMLElement>(selector)?.click();
  });
  scene.root.append(element, liveRegion);
  return element;
}
