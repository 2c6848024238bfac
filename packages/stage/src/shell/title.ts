import { MESSAGES, resolveText } from '@gloam/core/messages';
import { onAbort } from '../scene/listeners.ts';
import { createScreen, type ScreenDriver } from '../scene/screen.ts';
import { h } from '../widgets/dom.ts';
import { getControls, type MenuItem, menu, moveFocusByArrows } from '../widgets/menu.ts';
import type { Director } from './director.ts';
import { getCommonMenuItems } from './menus.ts';
import { getLatestAutosave, loadFromSlot } from './saves.ts';

function createTitleMenu(director: Director): HTMLElement {
  const latestAutosave = getLatestAutosave(director);
  const items: MenuItem[] = [{ id: 'new', label: MESSAGES.newGame, select: () => director.startNewRun() }];
  if (latestAutosave) {
    // `auto` is resolved on selection, because another tab may have saved since the menu was built.
    const select = (): unknown => loadFromSlot(director, 'auto');
    items.unshift({ id: 'continue', label: MESSAGES.continue, hint: latestAutosave.metadata?.summary, select });
  }
  items.push(...getCommonMenuItems(director));
  return menu(director.screens.titleMenu?.(items) ?? items);
}

export function createTitleScreen(director: Director): ScreenDriver {
  const { shell, screens } = director;
  const { title, tagline } = shell.config;
  const driver = createScreen(`gloam-backdrop${screens.backdrop ? '' : ' gloam-mist'}`, shell.settings.values);
  const { root, signal } = driver.screen;
  const content = h('div', { class: 'gloam-title-content' });
  const foreground = h('main', { class: 'gloam-title' }, content);
  const getRunNames = (): string => JSON.stringify(director.runStore.listRuns().map(({ name }) => name));
  let renderedRunNames: string;

  function renderContent(): void {
    const titleMenu = createTitleMenu(director);
    renderedRunNames = getRunNames();
    content.replaceChildren(
      h('h1', { class: 'gloam-logo' }, resolveText(title)),
      tagline ? h('p', { class: 'gloam-tagline' }, resolveText(tagline)) : '',
      titleMenu,
      ...h('div', {}, screens.titleExtra?.()).childNodes,
    );
    getControls(titleMenu)[0]?.focus({ preventScroll: true });
  }

  shell.surface.after(root, foreground);
  onAbort(signal, () => foreground.remove());
  renderContent();
  addEventListener('keydown', (event) => shell.dialogs.hasOpenDialog || moveFocusByArrows(foreground, event), {
    signal,
  });
  // Deleting a run can change Continue, and the run log that `titleExtra` may show.
  shell.dialogs.changes.add(() => {
    if (!shell.dialogs.hasOpenDialog && renderedRunNames !== getRunNames()) renderContent();
  }, signal);
  screens.backdrop?.(driver.screen);
  return driver;
}
