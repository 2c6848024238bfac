export * from './clock.ts';
export * from './define/cache.ts';
export * from './define/command.ts';
export * from './define/component.ts';
export * from './define/event.ts';
export type { GameSpec } from './define/game-spec.ts';
export * from './define/hook.ts';
export * from './define/interval-system.ts';
export type { Migrations, OldSave, Renames } from './define/migration.ts';
export * from './define/plugin.ts';
export * from './define/query.ts';
export * from './define/rule.ts';
export * from './define/search.ts';
export * from './define/system.ts';
export { type Entity, NO_ENTITY } from './entity.ts';
export {
  AuthorError,
  CommandError,
  GloamError,
  messageOf,
  RecordingError,
  SaveError,
  StartError,
} from './errors.ts';
export * from './limits.ts';
export * from './math.ts';
export * from './random.ts';
export { CrashError } from './run/crash-error.ts';
export { defineGame, type Game, type RunOf, type ViewOf } from './run/game.ts';
export { type Origin, RECORDING_FORMAT, type RecordedCommand, type Recording, readRecording } from './run/recording.ts';
export { Playback, type ReplaySettings } from './run/replay.ts';
export type { HashSettings, Run } from './run/run.ts';
export type { RunSettings, StartSettings } from './run/start.ts';
export type { Codec } from './schema/collections.ts';
export type { Data, Field, Peeked, Shape, Source, ValueOf } from './schema/field.ts';
export type { Range } from './schema/scalars.ts';
export type { Struct } from './schema/struct.ts';
export { t } from './schema/t.ts';
export type { Instrument } from './world/live-world.ts';
export type * from './world/world.ts';
