/** A child of an element. Strings become text nodes; `false`, `null` and `undefined` are omitted. */
export type Child = Node | string | number | false | null | undefined;

type Listeners = { [Name in keyof HTMLElementEventMap as `on${Name}`]?: (event: HTMLElementEventMap[Name]) => void };

/** Attributes by their HTML names, and listeners such as `onclick`. `false` and `undefined` omit the attribute. */
export type Attributes = Listeners & Record<string, string | number | boolean | undefined | ((event: never) => void)>;

/** Creates an element. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), value as EventListener);
    // A Content Security Policy blocks the `style` attribute, but not the CSSOM.
    else if (name === 'style' && typeof value === 'string') element.style.cssText = value;
    else if (typeof value === 'boolean' && name.startsWith('aria-')) element.setAttribute(name, String(value));
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? '' : String(value));
  }
  for (const child of children) {
    if (child || child === 0) element.append(typeof child === 'number' ? String(child) : child);
  }
  return element;
}

const addedStyles = new Set<string>();

/** Adds `css` to the document once, in the `gloam` cascade layer, so that the game's unlayered rules override it. */
export function addStyles(css: string): void {
  if (addedStyles.has(css)) return;
  addedStyles.add(css);
  // Unlike a <style> element, a constructed style sheet is allowed by any Content Security Policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`@layer gloam {${css}}`);
  document.adoptedStyleSheets.push(sheet);
}

/** Downloads `text` as a file called `name`. */
export function download(name: string, text: string): void {
  const url = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  h('a', { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Whether `target` accepts text entry. */
export function isTextField(target: EventTarget | null): boolean {
  const selector = 'textarea, input:not([type=range], [type=checkbox], [type=radio], [type=button])';
  return target instanceof HTMLElement && (target.isContentEditable || target.matches(selector));
}

/** Matches the elements that handle their own clicks. */
export const CONTROL_SELECTOR = 'button, a[href], input, select, textarea, [role=button]';

/** Returns the control that is or contains `target`, if any. */
export function findControl(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest(CONTROL_SELECTOR) : null;
}
