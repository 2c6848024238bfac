import { Scored } from '@gloam/fiction';
import { createNoticeList, h } from '@gloam/stage';
import { Notified } from '../index.ts';
import type { ZorkScene } from './stage.ts';

/** Notifications over the picture. The story has told them too, so a screen reader loses nothing. */
export function createNotices(scene: ZorkScene): HTMLElement {
  const element = h('div', { class: 'notices' });
  const list = createNoticeList(scene, element, { maxCount: 3 });

  function show(kind: string, label: string, amount: number): void {
    const figure = amount !== 0 && h('b', {}, amount > 0 ? `+${amount}` : `−${-amount}`);
    list.show(h('p', { 'data-kind': kind }, label, ' ', figure));
  }

  scene.onEvent(Notified, ({ kind, label, amount }) => show(kind, label, amount));
  scene.onEvent(Scored, ({ points }) => show('score', 'Score', points));
  return element;
}
