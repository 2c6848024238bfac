import type { Clock } from '@gloam/core';
import {
  defineComponent,
  defineEvent,
  definePlugin,
  defineSystem,
  type Entity,
  type Plugin,
  t,
  type World,
  type WorldReader,
} from '@gloam/core';
import { assertInteger, assertUnique } from './assertions.ts';

/** An entity's active curses, oldest first. The component is removed with the last curse. */
export const Cursed = defineComponent('cursed', {
  curses: t.list(t.struct({ id: t.string(), age: t.int(0, { min: 0 }), endsAt: t.nullable(t.int(0, { min: 0 })) })),
});

/** Emitted when a curse is added to an entity. */
export const CurseLaid = defineEvent<{ entity: Entity; curse: string; cause: string }>('curse-laid');
/** Emitted when a curse enters its next stage. */
export const CurseWorsened = defineEvent<{ entity: Entity; curse: string; stage: string }>('curse-worsened');
/** Emitted when a curse is removed. `cure` is `'time'` if it expired. */
export const CurseLifted = defineEvent<{ entity: Entity; curse: string; cure: string }>('curse-lifted');

/** Definition of a curse. */
export interface CurseKind {
  /** Duration in steps of the clock. When undefined, the curse lasts until cured. */
  duration?: number;
  /** Stage ids, each active from the age `from`. */
  stages?: readonly { id: string; from: number }[];
  /** Names of the cures that remove it. When undefined, any cure does. */
  cures?: readonly string[];
}

/** An active curse. `remaining` is null if it never expires, and `stage` is null before the first stage. */
export interface ActiveCurse<Id extends string = string> {
  id: Id;
  age: number;
  stage: string | null;
  remaining: number | null;
}

/** Options for `defineCurses`. With `clock: 'manual'`, curses age only through `age`. */
export interface CursesConfig<Id extends string> {
  clock: Clock | 'manual';
  curses: Readonly<Record<Id, CurseKind>>;
}

/** The result of `defineCurses`: a plugin, and functions that add, read and remove curses. */
export interface CurseRules<Id extends string> {
  plugin: Plugin;
  /**
   * Adds a curse and returns whether it is new. An existing curse keeps its age, and its duration can only increase.
   */
  lay(world: World, entity: Entity, id: Id, options?: { cause?: string; duration?: number | null }): boolean;
  /** Removes every curse that `cure` applies to, and returns their ids. */
  cure(world: World, entity: Entity, cure: string): Id[];
  /** Removes the curse `id` regardless of its `cures`. Returns whether it was active. */
  lift(world: World, entity: Entity, id: Id, cure?: string): boolean;
  age(world: World, entity: Entity, steps?: number): void;
  has(world: WorldReader, entity: Entity, id?: Id): boolean;
  list(world: WorldReader, entity: Entity): ActiveCurse<Id>[];
}

function getStageAtAge(kind: CurseKind | undefined, age: number): string | null {
  let reached: { id: string; from: number } | undefined;
  for (const stage of kind?.stages ?? [])
    if (stage.from <= age && (!reached || stage.from > reached.from)) reached = stage;
  return reached?.id ?? null;
}

/** Defines a game's curses, with their stages, durations and cures. */
export function defineCurses<const Id extends string>({ clock, curses }: CursesConfig<Id>): CurseRules<Id> {
  const kinds = new Map<string, CurseKind>(Object.entries(curses));
  for (const [id, kind] of kinds) {
    if (kind.duration !== undefined) assertInteger(kind.duration, 1, `The duration of the curse "${id}"`);
    assertUnique(
      (kind.stages ?? []).map((stage) => stage.from),
      `In the curse "${id}", the stage age`,
    );
  }

  function list(world: WorldReader, entity: Entity): ActiveCurse<Id>[] {
    if (!world.has(entity, Cursed)) return [];
    return world.peek(entity, Cursed).curses.map(({ id, age, endsAt }) => ({
      id: id as Id,
      age,
      stage: getStageAtAge(kinds.get(id), age),
      remaining: endsAt === null ? null : endsAt - age,
    }));
  }

  function has(world: WorldReader, entity: Entity, id?: string): boolean {
    return (
      world.has(entity, Cursed) &&
      world.peek(entity, Cursed).curses.some((curse) => id === undefined || curse.id === id)
    );
  }

  function lay(
    world: World,
    entity: Entity,
    id: Id,
    options: { cause?: string; duration?: number | null } = {},
  ): boolean {
    const kind = kinds.get(id);
    if (!kind) throw new RangeError(`Unknown curse "${id}". Expected one of: ${[...kinds.keys()].join(', ')}.`);
    const duration = options.duration === undefined ? (kind.duration ?? null) : options.duration;
    if (duration !== null) assertInteger(duration, 1, `The duration of the curse "${id}"`);
    if (!world.has(entity, Cursed)) world.add(entity, Cursed({}));
    const activeCurses = world.get(entity, Cursed).curses;
    const existing = activeCurses.find((curse) => curse.id === id);
    if (existing) {
      existing.endsAt =
        duration === null || existing.endsAt === null ? null : Math.max(existing.endsAt, existing.age + duration);
      return false;
    }
    activeCurses.push({ id, age: 0, endsAt: duration });
    world.emit(CurseLaid, { entity, curse: id, cause: options.cause ?? id });
    return true;
  }

  function lift(world: World, entity: Entity, id: string, cure = 'lifted'): boolean {
    if (!has(world, entity, id)) return false;
    const cursed = world.get(entity, Cursed);
    cursed.curses = cursed.curses.filter((curse) => curse.id !== id);
    if (cursed.curses.length === 0) world.remove(entity, Cursed);
    world.emit(CurseLifted, { entity, curse: id, cure });
    return true;
  }

  function cure(world: World, entity: Entity, method: string): Id[] {
    const curable = list(world, entity).filter(({ id }) => kinds.get(id)?.cures?.includes(method) ?? true);
    return curable.map(({ id }) => id).filter((id) => lift(world, entity, id, method));
  }

  function age(world: World, entity: Entity, steps = 1): void {
    assertInteger(steps, 0, 'steps');
    for (const { id, stage: previousStage } of list(world, entity)) {
      // An event handler for an earlier curse may have removed this one.
      const curse = has(world, entity, id)
        ? world.get(entity, Cursed).curses.find((candidate) => candidate.id === id)
        : undefined;
      if (!curse) continue;
      curse.age += steps;
      const stage = getStageAtAge(kinds.get(id), curse.age);
      if (curse.endsAt !== null && curse.age >= curse.endsAt) lift(world, entity, id, 'time');
      else if (stage !== null && stage !== previousStage) world.emit(CurseWorsened, { entity, curse: id, stage });
    }
  }

  function ageAllCurses(world: World): void {
    for (const entity of world.query(Cursed)) age(world, entity);
  }

  const systems = clock === 'manual' ? [] : [defineSystem({ name: 'age-curses', phase: clock, run: ageAllCurses })];
  return { plugin: definePlugin({ name: 'curses', components: [Cursed], systems }), lay, cure, lift, age, has, list };
}
