export { Autosave, type AutosaveOptions } from './run-store/autosave.ts';
export { type BackupResult, type LoadedRun, RunStore, type RunStoreOptions } from './run-store/run-store.ts';
export * from './run-store/slot.ts';
export type { ListedSlot, StorageListeners } from './run-store/slot-writer.ts';
