/** Sets an element's text only if it differs, for callers that run on every frame. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
