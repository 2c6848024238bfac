import { h } from '@gloam/stage';

/** A place for pictures, with mist and dust drifting over them. */
export interface Frame {
  element: HTMLElement;
  /** Fades to a picture. It has its own compositor layer, so it is drawn once however much moves over it. */
  show(svg: string): void;
}

export function createFrame(): Frame {
  const imageStack = h('div', { class: 'image-stack' });
  const element = h(
    'div',
    { class: 'frame', 'aria-hidden': true },
    imageStack,
    h('div', { class: 'mist' }),
    h('div', { class: 'dust' }),
  );

  function show(svg: string): void {
    const image = h('div');
    // The shadow root keeps the gradient ids of two pictures apart. An image URL would need `img-src blob:` in a CSP.
    const shadowRoot = Object.assign(image.attachShadow({ mode: 'open' }), { innerHTML: svg });
    shadowRoot.firstElementChild!.setAttribute('part', 'svg');
    while (imageStack.childElementCount > 1) imageStack.firstElementChild!.remove();
    imageStack.append(image);
  }

  return { element, show };
}
