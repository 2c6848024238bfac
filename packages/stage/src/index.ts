export {
  type Asset,
  fontFile,
  imageFile,
  type LoadedAssets,
  type Sheet,
  type SheetLayout,
  sheetFile,
  soundFile,
} from './assets/assets.ts';
export type { LoopGroup } from './audio/loop-group.ts';
export type { LoopGroupOptions, Mixer, PlayOptions } from './audio/mixer.ts';
export { hertz } from './audio/notes.ts';
export { bakeSound, levels, renderAudio } from './audio/render.ts';
export type * from './audio/sound.ts';
export type * from './config.ts';
export * from './effects/screen-effects.ts';
export { type Action, defineAction } from './input/bindings.ts';
export type { Device, Input } from './input/input.ts';
export type { TouchControls } from './input/touch-controls.ts';
export * from './lazy-game.ts';
export type { Ease } from './scene/easing.ts';
export * from './scene/follow-entities.ts';
export * from './scene/follow-positions.ts';
export * from './scene/reconciler.ts';
export type * from './scene/scene.ts';
export type { ComfortSettings, Frame, Screen } from './scene/screen.ts';
export {
  type ChoiceSetting,
  choice,
  type Setting,
  type SliderSetting,
  slider,
  type ToggleSetting,
  toggle,
} from './settings/setting.ts';
export type { Settings, SettingValues, StandardSettings } from './settings/settings.ts';
export type { Dialog, DialogOptions } from './shell/dialogs.ts';
export type { ScreenName } from './shell/director.ts';
export type { StageTools } from './shell/loop.ts';
export { askForSeed } from './shell/seed.ts';
export type { Theme } from './shell/theme.ts';
export * from './stage.ts';
export type { DocumentOptions, StoredDocument } from './storage/document.ts';
export * from './widgets/arrow-focus.ts';
export { type Attributes, addStyles, type Child, download, h } from './widgets/dom.ts';
export * from './widgets/dom-animations.ts';
export { button, type MenuItem, menu } from './widgets/menu.ts';
export * from './widgets/meter.ts';
export * from './widgets/notice-list.ts';
export * from './widgets/refill.ts';
export * from './widgets/subtitles.ts';
export * from './widgets/timeline.ts';
export * from './widgets/tooltip.ts';
export * from './widgets/transition.ts';
export * from './widgets/typewriter.ts';
