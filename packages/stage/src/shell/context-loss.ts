import { MESSAGES } from '@gloam/core/messages';
import { pauseIfRunning } from './controls.ts';
import type { Dialog } from './dialogs.ts';
import type { Director } from './director.ts';

/**
 * Pauses the run when a WebGL context is lost, and rebuilds the scene when it is restored or the player asks.
 * A rebuild is required because renderers cannot restore the contents of render textures.
 */
export function handleContextLoss(director: Director): void {
  const { element, dialogs } = director.shell;
  let openDialog: Dialog | undefined;

  async function rebuildScene(): Promise<void> {
    const { session } = director;
    if (openDialog) return;
    session?.flush();
    openDialog = dialogs.show({
      title: MESSAGES.contextLostTitle,
      body: MESSAGES.contextLost,
      actions: [{ id: 'redraw', label: MESSAGES.redraw, select() {} }],
    });
    await openDialog.closed;
    openDialog = undefined;
    if (director.screen === 'title') director.showTitle();
    else if (session && session === director.session) {
      if (await director.present(MESSAGES.redrawFailed, async () => session.createRestartInit())) {
        pauseIfRunning(director);
      }
    }
  }

  // Neither event bubbles. The canvas of an ended scene is already detached, so its context loss is not received.
  element.addEventListener('webglcontextlost', rebuildScene, { capture: true });
  element.addEventListener('webglcontextrestored', () => openDialog?.close(), { capture: true });
}
