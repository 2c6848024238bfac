import { MESSAGES } from '@gloam/core/messages';
import { Listeners } from '../scene/listeners.ts';
import { type Child, h } from '../widgets/dom.ts';
import { button, getControls, type MenuItem, moveFocusByArrows } from '../widgets/menu.ts';

/** A modal dialog. The run is paused while one is open. */
export interface DialogOptions {
  title: string;
  /** A string becomes a paragraph. */
  body?: Child | readonly Child[];
  /** Footer buttons; each closes the dialog before its `select` runs. Defaults to one "Close" button. */
  actions?: readonly MenuItem[];
  /** If `false`, Escape does not close the dialog. */
  dismissable?: boolean;
  /** An input action whose bindings also close the dialog, such as the action that opened it. */
  closeOn?: string;
  wide?: boolean;
  className?: string;
}

/** An open dialog. */
export interface Dialog {
  element: HTMLElement;
  closed: Promise<void>;
  close(): void;
}

interface OpenDialog extends Dialog {
  backdrop: HTMLElement;
  options: DialogOptions;
}

/** The stack of open dialogs. Everything below the top dialog is inert. */
export class Dialogs {
  readonly element = h('div');
  readonly changes = new Listeners<[]>();
  readonly #content: HTMLElement;
  readonly #stack: OpenDialog[] = [];

  constructor(content: HTMLElement, getActions: (code: string) => string[]) {
    this.#content = content;
    // Listens on the document, because a click on the backdrop moves the focus out of the dialog.
    document.addEventListener('keydown', (event) => {
      const topDialog = this.#stack.at(-1);
      if (!topDialog || event.defaultPrevented) return;
      const { dismissable = true, closeOn } = topDialog.options;
      if (event.key === 'Escape' || (closeOn && getActions(event.code || event.key).includes(closeOn))) {
        event.preventDefault();
        if (dismissable && !event.repeat) topDialog.close();
      } else if (getControls(topDialog.element).length > 1) moveFocusByArrows(topDialog.element, event);
    });
  }

  get hasOpenDialog(): boolean {
    return this.#stack.length > 0;
  }

  show(options: DialogOptions): Dialog {
    const {
      title,
      body,
      actions = [{ id: 'close', label: MESSAGES.close, select() {} }],
      wide,
      className = '',
    } = options;
    const previousFocus = document.activeElement as HTMLElement | null;
    let resolveClosed = (): void => {};
    const closed = new Promise<void>((resolve) => {
      resolveClosed = resolve;
    });
    const close = (): void => {
      if (!this.#stack.includes(entry)) return;
      this.#stack.splice(this.#stack.indexOf(entry), 1);
      entry.backdrop.remove();
      this.#updateInertState();
      previousFocus?.focus({ preventScroll: true });
      resolveClosed();
    };
    const buttons = actions.map(({ id, label, select }) => {
      const onSelect = (): void => {
        close();
        select();
      };
      return button(label, onSelect, { 'data-item': id });
    });
    const bodyNodes = [body].flat().map((part) => (typeof part === 'string' ? h('p', {}, part) : part));
    const bodyElement = h('div', { class: 'gloam-dialog-body' }, ...bodyNodes);
    const classes = `gloam-dialog ${wide ? 'gloam-wide' : ''} ${className}`;
    const element = h(
      'div',
      { class: classes, role: 'dialog', 'aria-modal': true, 'aria-label': title, tabindex: -1 },
      h('h2', {}, title),
      bodyElement.hasChildNodes() && bodyElement,
      buttons.length > 0 && h('div', { class: 'gloam-actions' }, ...buttons),
    );
    const entry: OpenDialog = { element, close, closed, options, backdrop: h('div', { class: 'gloam-veil' }, element) };
    this.#stack.push(entry);
    this.element.append(entry.backdrop);
    this.#updateInertState();
    // An overflowing body without controls is focused, so that the keyboard can scroll it.
    const isScrollable = bodyElement.scrollHeight > bodyElement.clientHeight && getControls(bodyElement).length === 0;
    if (isScrollable) bodyElement.tabIndex = 0;
    (isScrollable ? bodyElement : (getControls(element)[0] ?? element)).focus({ preventScroll: true });
    return { element, close, closed };
  }

  /** "Cancel" has the initial focus, so that an accidental key press is harmless. */
  async confirm(question: string, confirmLabel = MESSAGES.yes): Promise<boolean> {
    let isConfirmed = false;
    const onConfirm = (): void => {
      isConfirmed = true;
    };
    const actions = [
      { id: 'cancel', label: MESSAGES.cancel, select(): void {} },
      { id: 'confirm', label: confirmLabel, select: onConfirm },
    ];
    await this.show({ title: MESSAGES.confirmTitle, body: question, actions }).closed;
    return isConfirmed;
  }

  closeAll(): void {
    for (const dialog of this.#stack.toReversed()) dialog.close();
  }

  #updateInertState(): void {
    this.#content.inert = this.hasOpenDialog;
    for (const entry of this.#stack) entry.backdrop.inert = entry !== this.#stack.at(-1);
    this.changes.emit();
  }
}
