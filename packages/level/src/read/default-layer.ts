import type { LayerBase } from '../model.ts';

/** A layer with no offset, tint or parallax. */
export const DEFAULT_LAYER: LayerBase = {
  name: '',
  groups: [],
  className: '',
  visible: true,
  opacity: 1,
  tint: 0xffffff,
  blendMode: 'normal',
  offsetX: 0,
  offsetY: 0,
  parallaxX: 1,
  parallaxY: 1,
  scale: 1,
  properties: {},
};
