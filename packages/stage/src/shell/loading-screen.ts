import { MESSAGES, resolveText } from '@gloam/core/messages';
import { h } from '../widgets/dom.ts';
import type { Shell } from './shell.ts';

/** Covers the stage until the returned element is removed. Its fade-in is delayed, so a short load shows nothing. */
export function showLoadingScreen(shell: Shell, progress = h('progress')): HTMLElement {
  progress.ariaLabel = MESSAGES.loading;
  const logo = h('p', { class: 'gloam-logo' }, resolveText(shell.config.title));
  return shell.content.appendChild(h('div', { class: 'gloam-loading', role: 'status' }, logo, progress));
}
