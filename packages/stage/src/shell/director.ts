import { AuthorError, CrashError, type Recording, RecordingError, type Run } from '@gloam/core';
import { MESSAGES } from '@gloam/core/messages';
import { RunStore } from '@gloam/core/run-store';
import type { NewRun, Screens } from '../config.ts';
import { Listeners } from '../scene/listeners.ts';
import type { Replay } from '../scene/replay.ts';
import type { Scene } from '../scene/scene.ts';
import type { ScreenDriver } from '../scene/screen.ts';
import { Session, type SessionInit } from '../scene/session.ts';
import { classifyStorageError } from '../storage/local-store.ts';
import { isDownloadError, showDownloadError } from './download-error.ts';
import { renderError } from './error-text.ts';
import { showLoadingScreen } from './loading-screen.ts';
import { parseSeed } from './seed.ts';
import type { Shell } from './shell.ts';

/** The screen that the stage is showing. */
export type ScreenName = 'loading' | 'notice' | 'title' | 'playing' | 'crashed';

/** The built-in views. They are injected because they depend on `Director`. */
export interface DirectorViews {
  createTitleScreen(director: Director): ScreenDriver;
  createReplayBar(director: Director, scene: Scene, replay: Replay): HTMLElement;
  showEnding(director: Director, scene: Scene): unknown;
  showCrash(shell: Shell, error: unknown, recording: Recording | undefined): void;
}

/** The screen state machine: switches between the title, a run and the crash screen. */
export class Director {
  readonly shell: Shell;
  readonly runStore: RunStore;
  readonly changes = new Listeners<[]>();
  readonly scenes = new Listeners<[Scene]>();
  screens: Screens = {
    scene(): never {
      throw new Error('Call stage.open({ scene }) before starting a run.');
    },
  };
  session: Session | undefined;
  title: ScreenDriver | undefined;
  readonly #views: DirectorViews;
  #screen: ScreenName = 'loading';
  /** Incremented by each screen transition. An asynchronous transition is cancelled if it has changed. */
  #transitionId = 0;

  constructor(shell: Shell, views: DirectorViews) {
    this.shell = shell;
    this.#views = views;
    this.runStore = new RunStore({
      storage: shell.slotStorage,
      game: shell.game,
      describeRun: (run) => this.screens.describe?.(run) ?? '',
      getTime: () => Date.now(),
      onWriteError: (error) =>
        error instanceof AuthorError ? this.crash(error) : shell.store.reportError(classifyStorageError(error)),
      onConflict: () => shell.store.reportError('second-tab'),
    });
  }

  get screen(): ScreenName {
    return this.#screen;
  }

  set screen(screen: ScreenName) {
    this.#screen = screen;
    this.shell.element.dataset.screen = screen;
    this.changes.emit();
  }

  /** Whether input is routed to a run: one is playing and no dialog is open. */
  get inPlay(): boolean {
    return this.#screen === 'playing' && !this.shell.dialogs.hasOpenDialog;
  }

  /** Whether a save can be opened: assets have loaded and the content notice is accepted. */
  get ready(): boolean {
    return this.#screen !== 'loading' && this.#screen !== 'notice';
  }

  showTitle(): void {
    this.#transitionId++;
    this.#clearScreen();
    this.screen = 'title';
    this.title = this.#views.createTitleScreen(this);
  }

  startNewRun({
    seed = parseSeed(new URLSearchParams(location.search).get('seed')),
    options,
    ...runSettings
  }: NewRun = {}): Promise<boolean> {
    return this.present(MESSAGES.startFailed, async () => ({
      run: await this.shell.game.start({
        ...runSettings,
        seed,
        options: { ...this.screens.startOptions?.(), ...options },
      }),
    }));
  }

  /**
   * Starts a session from the result of `loadRun`, and returns whether it did. If `loadRun` rejects, shows a dialog
   * titled `errorTitle`. If it rejects or returns undefined, the current screen is unchanged.
   */
  async present(errorTitle: string, loadRun: () => Promise<SessionInit | undefined>): Promise<boolean> {
    const transitionId = ++this.#transitionId;
    const loadingScreen = showLoadingScreen(this.shell);
    try {
      const init = await loadRun().catch((error: unknown) => {
        if (isDownloadError(error)) showDownloadError(this.shell.dialogs, { dismissable: true });
        else this.shell.dialogs.show({ title: errorTitle, body: renderError(error) });
      });
      return init && transitionId === this.#transitionId ? await this.#startSession(init) : false;
    } catch (error) {
      if (transitionId === this.#transitionId) reportError(error);
      return false;
    } finally {
      loadingScreen.remove();
    }
  }

  /** Shows the crash screen for `error`, with the recording of `run`. */
  crash(error: unknown, run: Run | undefined = this.session?.scene.run): void {
    if (this.#screen === 'crashed') return;
    if (error instanceof RecordingError && this.session?.replay) {
      this.showTitle();
      this.shell.dialogs.show({ title: MESSAGES.replayDiverged, body: renderError(error) });
      return;
    }
    this.#transitionId++;
    this.screen = 'crashed';
    const recording = error instanceof CrashError ? error.recording : run && recordCrashedRun(run);
    try {
      this.#clearScreen();
    } catch (cleanupError) {
      console.error(cleanupError);
    }
    this.#views.showCrash(this.shell, error, recording);
  }

  async #startSession(init: SessionInit): Promise<boolean> {
    const { shell, screens } = this;
    this.#clearScreen();
    this.screen = 'loading';
    const session = new Session(init, {
      realTime: shell.realTime,
      comfort: shell.settings.values,
      input: shell.input,
      createAutosave: (run) => this.runStore.createAutosave(run),
      onRefusal: shell.notices.toast,
      onAutosaveError: (error, run) => this.crash(error, run),
      onEnd: (scene) => {
        screens.onEnd?.(scene.run);
        this.changes.emit();
        this.#views.showEnding(this, scene);
      },
    });
    const { scene } = session;
    this.session = session;
    shell.surface.append(scene.root);
    const hadEnded = scene.run.outcome !== undefined;
    await screens.scene(scene);
    if (scene.signal.aborted) return false;
    if (init.replay) shell.content.append(this.#views.createReplayBar(this, scene, init.replay));
    this.scenes.emit(scene);
    session.start();
    this.screen = 'playing';
    session.draw(0);
    initializeFocus(scene.root);
    if (hadEnded && !init.replay) this.#views.showEnding(this, scene);
    return true;
  }

  #clearScreen(): void {
    const { session, title, shell } = this;
    this.session = this.title = undefined;
    shell.dialogs.closeAll();
    shell.audio.music(undefined);
    title?.end();
    session?.end();
  }
}

/** Hashing throws if the state is invalid, so the recording then has no hash. */
function recordCrashedRun(run: Run): Recording | undefined {
  for (const hash of [true, false]) {
    try {
      return run.recording({ hash });
    } catch (error) {
      console.error(error);
    }
  }
  return undefined;
}

/** Gives `root` the `main` role and makes it the sequential focus starting point, unless the scene has set either. */
function initializeFocus(root: HTMLElement): void {
  if (!root.querySelector('main, [role=main]')) root.role ??= 'main';
  if (document.activeElement !== document.body || root.hasAttribute('tabindex')) return;
  root.tabIndex = -1;
  root.focus({ preventScroll: true });
  root.blur();
  root.removeAttribute('tabindex');
}
