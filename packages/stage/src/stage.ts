import type { Game, Recording } from '@gloam/core';
import { MESSAGES } from '@gloam/core/messages';
import type { BackupResult } from '@gloam/core/run-store';
import type { Asset, LoadedAssets } from './assets/assets.ts';
import type { Mixer } from './audio/mixer.ts';
import type { NewRun, Screens, StageConfig } from './config.ts';
import type { Input } from './input/input.ts';
import type { Playable, RunFor, Scene } from './scene/scene.ts';
import type { Setting } from './settings/setting.ts';
import type { Settings, SettingValues, StandardSettings } from './settings/settings.ts';
import { bootStage, installCrashHandlers } from './shell/boot.ts';
import { handleContextLoss } from './shell/context-loss.ts';
import { connectControls, connectPointerLock } from './shell/controls.ts';
import type { Dialog, DialogOptions } from './shell/dialogs.ts';
import { Director } from './shell/director.ts';
import { handleLanguageChange } from './shell/language-change.ts';
import { type StageTools, startLoop } from './shell/loop.ts';
import { showCrash, showEnding, showPause } from './shell/menus.ts';
import { createReplayBar } from './shell/replay-bar.ts';
import { acceptDroppedFiles, downloadSave, showFilePicker, watchRecording } from './shell/save-files.ts';
import { listSlotNames, loadFromSlot, saveToSlot, serializeCurrentRun } from './shell/saves.ts';
import { showSaves } from './shell/saves-dialog.ts';
import { showSettings } from './shell/settings-dialog.ts';
import { createShell } from './shell/shell.ts';
import { createTitleScreen } from './shell/title.ts';
import { type DocumentOptions, openDocument, type StoredDocument } from './storage/document.ts';

/** A game in the browser. Methods that start a run resolve to whether it started, and show a dialog on failure. */
export interface Stage<
  G extends Playable = Game,
  Name extends string = string,
  Values = StandardSettings,
  Assets = Record<string, unknown>,
> {
  readonly game: G;
  readonly element: HTMLElement;
  /** The current run, if any. */
  readonly run: RunFor<G> | undefined;
  readonly input: Input<Name>;
  readonly audio: Mixer;
  readonly settings: Settings<Values>;
  /** The loaded assets. Populated before the title is shown. */
  readonly assets: Assets;
  readonly tools: StageTools;
  /** Loads the assets and shows the title. */
  open(screens: Screens<G, Name>): Promise<void>;
  /** Starts a run. `options` override `startOptions()`. `seed` defaults to `?seed=N`, then to a random value. */
  newRun(settings?: NewRun<G>): Promise<boolean>;
  /** Plays an existing `run` in a new scene. */
  play(run: RunFor<G>, from?: { resumed?: boolean; memo?: unknown }): Promise<boolean>;
  /** Replays `recording` in real time, with playback controls. */
  watch(recording: Recording | string): Promise<boolean>;
  showTitle(): void;
  pause(): void;
  showSettings(): void;
  showSaves(): void;
  /** While `free` is true, releases the pointer lock without pausing, for example for an inventory. */
  freePointer(free: boolean): void;
  dialog(options: DialogOptions): Dialog;
  confirm(question: string, yes?: string): Promise<boolean>;
  toast(text: string): void;
  /** Shows `text` if the `captions` setting is on. */
  caption(text: string): void;
  /** Sends `text` to screen readers only. */
  announce(text: string): void;
  /** Saves the current run, and returns whether the save was persisted. `auto` is the run's own autosave. */
  saveTo(slot: string): boolean;
  /** Like `saveTo`, but first copies any existing save in `slot` to `backupSlot`. */
  saveWithBackup(slot: string, backupSlot: string): Promise<BackupResult>;
  /** Continues an autosave, or starts a separate run from a named save. `auto` is the run that Continue loads. */
  loadFrom(slot: string): Promise<boolean>;
  /** Returns the names of the slots in use, newest first. */
  savedSlots(): string[];
  /** Downloads the current run's save. */
  exportSave(): void;
  /** Shows a file picker, and opens the chosen save or recording. */
  importSave(): void;
  document<Value>(name: string, initial: Value, options?: DocumentOptions<Value>): StoredDocument<Value>;
}

/** The scene type of a stage: `SceneOf<typeof stage>`. */
export type SceneOf<S> = S extends { game: infer G extends Playable; input: Input<infer Name> }
  ? Scene<G, Name>
  : never;

/** The type of `window.gloam`. */
export interface StageHandle extends StageTools {
  readonly stage: Stage;
}

/** Creates the page's only stage. Its services are available immediately; call `open` to show the game. */
export function createStage<
  G extends Playable,
  Name extends string = never,
  Declared extends Record<string, Setting> = Record<never, never>,
  Assets extends Record<string, Asset> = Record<never, never>,
>(
  config: StageConfig<G, Name, Declared, Assets>,
): Stage<G, Name | 'pause', SettingValues<Declared>, LoadedAssets<Assets>> {
  // The implementation is not generic: the type parameters only type the public API.
  return createUntypedStage(config as unknown as StageConfig) as never;
}

function createUntypedStage(config: StageConfig): Stage {
  const shell = createShell(config, () => director.ready && showSaves(director));
  const director: Director = new Director(shell, {
    createTitleScreen,
    createReplayBar: createReplayBar,
    showEnding,
    showCrash,
  });
  const { game, element, input, audio, settings, assets, dialogs, notices } = shell;
  const tools = startLoop(director, connectControls(director));
  installCrashHandlers(director);
  acceptDroppedFiles(director);
  handleContextLoss(director);
  handleLanguageChange(director);

  const stage: Stage = {
    game,
    element,
    input,
    audio,
    settings,
    assets,
    tools,
    get run() {
      return tools.run;
    },
    open(screens): Promise<void> {
      director.screens = screens;
      return bootStage(director);
    },
    newRun: (runSettings) => director.startNewRun(runSettings),
    play(run, from): Promise<boolean> {
      const autosave = director.session?.scene.run === run ? director.session.autosave : undefined;
      return director.present(MESSAGES.startFailed, async () => ({ resumed: true, ...from, run, autosave }));
    },
    watch: (recording) => watchRecording(director, recording),
    showTitle: () => director.showTitle(),
    pause: () => showPause(director),
    showSettings: () => showSettings(shell),
    showSaves: () => showSaves(director),
    freePointer: connectPointerLock(director),
    dialog: (options) => dialogs.show(options),
    confirm: (question, yes) => dialogs.confirm(question, yes),
    toast: notices.toast,
    caption: shell.caption,
    announce: (text) => notices.announce(text),
    saveTo: (slot) => saveToSlot(director, slot),
    saveWithBackup: (slot, backupSlot) =>
      director.runStore.writeSaveWithBackup(slot, serializeCurrentRun(director), backupSlot),
    loadFrom: (slot) => loadFromSlot(director, slot),
    savedSlots: () => listSlotNames(director),
    exportSave: () => tools.run && downloadSave(shell, tools.run.save()),
    importSave: () => showFilePicker(director),
    document: (name, initial, options) => openDocument(shell.store, name, initial, options),
  };
  Object.assign(window, { gloam: Object.assign(tools, { stage }) satisfies StageHandle });
  return stage;
}
