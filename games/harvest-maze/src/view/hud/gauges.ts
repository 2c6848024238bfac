import { h } from '@gloam/stage';
import type { Hud } from '@gloam/stage-3d/hud';
import { type Container, Graphics, type Text } from 'pixi.js';
import type { Status } from '../../rules/types.ts';
import { WEIRD_MODELS } from '../models/weird-things.ts';
import type { ViewContext } from '../view-context.ts';
import { createLabel, PARCHMENT } from './label.ts';

const BAND_COLORS: Record<Status['band'], number> = {
  steady: 0xa9cf7a,
  uneasy: 0xf0c24c,
  frayed: 0xf08434,
  breaking: 0xf0402e,
};
const WIDTH = 150;
const KERNELS = 20;

/** Sanity is a cob that loses its kernels. Each is drawn once and then only tinted, which spares redrawing sixty shapes. */
function addCob(parent: Container, y: number): (sanity: number, color: number) => void {
  const pitch = WIDTH / KERNELS;
  const kernels = Array.from({ length: KERNELS * 3 }, (_, index) => {
    const [column, row] = [Math.floor(index / 3), (index % 3) - 1];
    const girth = 4.4 - 1.8 * (column / KERNELS) ** 3;
    return new Graphics()
      .chamferRect(column * pitch + 30 + Math.abs(row), y + (row - 0.5) * (girth + 1), pitch - 1.2, girth, 1)
      .fill(0xffffff);
  });
  const husk = new Graphics();
  for (const side of [-1, 1])
    husk
      .moveTo(12, y)
      .quadraticCurveTo(20, y + side * 13, 44, y + side * 12)
      .quadraticCurveTo(28, y + side * 7, 27, y)
      .fill(0x6f8f38);
  parent.addChild(...kernels, husk);
  return (sanity, color) => {
    for (const [index, kernel] of kernels.entries()) {
      const kept = index < (sanity / 100) * kernels.length;
      kernel.tint = kept ? color : PARCHMENT;
      kernel.alpha = kept ? 1 : 0.14;
    }
  };
}

function drawBattery(graphics: Graphics, y: number, charge: number, lit: boolean): void {
  const color = charge <= 15 ? BAND_COLORS.breaking : lit ? 0xffe9a8 : 0xa89f88;
  graphics.roundRect(14, y - 6, 40, 12, 2).stroke({ color, width: 1.5 });
  graphics.rect(55, y - 2.5, 3, 5).rect(17, y - 3, 0.34 * charge, 6);
  graphics.fill(color);
}

function drawEye(graphics: Graphics): Graphics {
  graphics.moveTo(0, 10).quadraticCurveTo(18, -10, 36, 10).quadraticCurveTo(18, 30, 0, 10).fill(PARCHMENT);
  return graphics.circle(18, 10, 8).fill(BAND_COLORS.breaking).ellipse(18, 10, 2, 6).fill(0);
}

/** Weird Findings, sanity, battery and breath, at the top left; and the same in words for screen readers. */
export function addGauges({ scene, getStatus, getView }: ViewContext, hud: Hud): void {
  const card = hud.panel(
    () => (scene.run.outcome ? undefined : true),
    () => card.scale.set(Math.min(1.4, Math.max(0.7, Math.min(hud.height / 720, hud.width / 500)))),
  );
  card.position.set(12, 12);
  card.addChild(new Graphics().roundRect(0, 0, 200, 132, 4).fill({ color: 0x0c0806, alpha: 0.55 }));
  const screenReaderText = scene.root.appendChild(h('p', { class: 'gloam-unseen gauges' }));

  /** Each gauge is painted by itself, since painting them all would cost a frame's whole budget. */
  function addGauge<Shown>(words: Text, read: () => Shown, paint: (graphics: Graphics, shown: Shown) => string): void {
    const graphics = new Graphics();
    const span = screenReaderText.appendChild(h('span'));
    const layer = hud.panel(read, (shown) => {
      words.text = paint(graphics.clear(), shown);
      span.textContent = `${words.text}. `;
    });
    card.addChild(layer).addChild(graphics, words);
  }
  const createLabelAt = (x: number, y: number, size: number): Text => Object.assign(createLabel('', size), { x, y });

  addGauge(
    createLabelAt(13, 11, 18),
    () => getView().weirdThings.map(({ archetype }) => WEIRD_MODELS[archetype].color),
    (graphics, found) => {
      const { findingsNeeded } = getStatus();
      for (let slot = 0; slot < Math.max(findingsNeeded, found.length); slot++) {
        graphics.star(20 + slot * 17.5, 44, 4, 8, 4);
        if (found[slot]) graphics.fill(found[slot]);
        else graphics.stroke({ color: PARCHMENT, alpha: 0.45, width: 1 });
      }
      return `Weird Findings ${found.length}/${findingsNeeded}`;
    },
  );
  const showCob = addCob(card, 89);
  addGauge(
    createLabelAt(13, 59, 14),
    () => Math.ceil(getStatus().sanity),
    (_, level) => {
      showCob(level, BAND_COLORS[getStatus().band]);
      return `Sanity ${level} · ${getStatus().band}`;
    },
  );
  addGauge(
    createLabelAt(66, 108, 14),
    () => ({
      charge: Math.ceil(getStatus().battery / 5) * 5,
      lit: getStatus().flashlight,
      spares: getView().inventory.find(({ id }) => id === 'battery')?.count ?? 0,
    }),
    (graphics, { charge, lit, spares }) => {
      drawBattery(graphics, 115, charge, lit);
      return `Battery ${charge}%${spares > 0 ? ` +${spares}` : ''}`;
    },
  );

  const breath = hud.panel(
    () => (getStatus().stamina < 100 ? Math.floor(getStatus().stamina / 10) / 10 : undefined),
    (share) => breath.scale.set(share, 1),
  );
  card.addChild(breath).addChild(new Graphics().rect(0, 134, 200, 4).fill(0x9fdcff));
  const watched = hud.panel(
    () => getStatus().watched || undefined,
    () => watched.position.set(8, 146),
  );
  card.addChild(watched).addChild(drawEye(new Graphics()));
}
