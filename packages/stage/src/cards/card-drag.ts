/** The distance, in CSS pixels, that a pressed pointer must move to start a drag. */
const DRAG_THRESHOLD_PIXELS = 16;

/** The callbacks of `listenForDrag`. Each `hovered` is the topmost element under the pointer. */
interface DragListeners {
  onClick(): void;
  onDrag(hovered: Element | null): void;
  onDrop(hovered: Element | null): void;
}

/** Distinguishes clicks from drags on the content of `container`. The click that ends a drag is not reported. */
export function listenForDrag(container: HTMLElement, { onClick, onDrag, onDrop }: DragListeners): void {
  let pointerDown: PointerEvent | undefined;
  let isDragging = false;
  container.addEventListener('pointerdown', (event) => {
    pointerDown = event.button === 0 ? event : undefined;
    isDragging = false;
    container.firstElementChild?.setPointerCapture(event.pointerId);
  });
  container.addEventListener('pointermove', ({ x, y }) => {
    if (!pointerDown) return;
    isDragging ||= Math.hypot(x - pointerDown.x, y - pointerDown.y) >= DRAG_THRESHOLD_PIXELS;
    if (isDragging) onDrag(document.elementFromPoint(x, y));
  });
  container.addEventListener('pointerup', ({ x, y }) => {
    pointerDown = undefined;
    if (isDragging) onDrop(document.elementFromPoint(x, y));
  });
  container.addEventListener('pointercancel', () => {
    pointerDown = undefined;
  });
  // A click from the keyboard has a `detail` of 0, and never belongs to a drag.
  container.addEventListener('click', ({ detail }) => (isDragging && detail > 0) || onClick());
}
