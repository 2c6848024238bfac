import type { InkScript } from '../script.ts';
import type { Interpreter } from './interpreter.ts';

type ContainerKeys = InkScript['containerKeys'];

/** A call stack frame in inkjs's serialised state. */
interface Frame {
  cPath?: string;
  idx?: number;
  temp?: Record<string, unknown>;
}

interface Flow {
  callstack: { threads: { callstack: Frame[]; previousContentObject?: string }[] };
  outputStream: unknown[];
  currentChoices: unknown[];
  choiceThreads?: unknown;
}

/** The parts of inkjs's serialised state that refer to the script. */
interface SerializedState {
  flows: Record<string, Flow>;
  variablesState: Record<string, unknown>;
  evalStack: unknown[];
  currentDivertTarget?: string;
  visitCounts: Record<string, number>;
  turnIndices: Record<string, number>;
}

/** Rewrites the state of an earlier version of a script for the current version. */
export class StateMigrator {
  readonly #interpreter: Interpreter;
  readonly #script: InkScript;
  /** The current path of each old container that still exists. */
  readonly #paths = new Map<string, string>([['', '']]);

  constructor(interpreter: Interpreter, script: InkScript, oldKeys: ContainerKeys) {
    this.#interpreter = interpreter;
    this.#script = script;
    const pathsByKey = new Map(Object.entries(script.containerKeys).map(([path, key]) => [key, path]));
    const oldKeySet = new Set(Object.values(oldKeys));
    // Parents precede their children in `oldKeys`.
    for (const [oldPath, key] of Object.entries(oldKeys)) {
      const samePosition = this.#mapPath(oldPath);
      const keyAtPosition = script.containerKeys[samePosition];
      // A new key in the position of a removed key is the same container with edited text.
      const isReworded = keyAtPosition !== undefined && !oldKeySet.has(keyAtPosition);
      const path = pathsByKey.get(key) ?? (isReworded ? samePosition : undefined);
      if (path !== undefined) this.#paths.set(oldPath, path);
    }
  }

  /** Returns `inkState` with its variables and visit counts, and with no position in the script. */
  migrateVariables(inkState: string): string {
    return JSON.stringify(this.#migrate(inkState, () => [{ type: 0 } as Frame]));
  }

  /** Returns a checkpoint's `inkState` at the same choice or knot, or undefined if that has been removed. */
  migrateCheckpoint(inkState: string): string | undefined {
    let isComplete = true;
    const state = this.#migrate(inkState, (frames) =>
      frames.map((frame, index) => {
        const migrated = index === frames.length - 1 ? this.#migrateTopFrame(frame) : this.#migrateCaller(frame);
        isComplete &&= migrated !== undefined;
        return { ...migrated, temp: this.#migrateValues(frame.temp ?? {}) };
      }),
    );
    return isComplete ? JSON.stringify(state) : undefined;
  }

  /** Returns the stitch or knot that contains the position of `inkState`, if it still exists. */
  findEnclosingKnot(inkState: string): string | undefined {
    const [flow] = Object.values((JSON.parse(inkState) as SerializedState).flows);
    const names = flow?.callstack.threads[0]?.callstack[0]?.cPath?.split('.') ?? [];
    const candidates = [names.slice(0, 2).join('.'), names[0] ?? ''];
    return candidates.find((path) => this.#script.containerKeys[path] === path);
  }

  #migrate(inkState: string, migrateFrames: (frames: Frame[]) => Frame[]): SerializedState {
    const state: SerializedState = JSON.parse(inkState);
    state.variablesState = this.#migrateValues(state.variablesState);
    state.visitCounts = this.#migrateCounts(state.visitCounts);
    state.turnIndices = this.#migrateCounts(state.turnIndices);
    state.currentDivertTarget = undefined;
    for (const flow of Object.values(state.flows)) {
      flow.callstack.threads = flow.callstack.threads.slice(-1).map((thread) => ({
        ...thread,
        callstack: migrateFrames(thread.callstack),
        previousContentObject: undefined,
      }));
      Object.assign(flow, { outputStream: [], currentChoices: [], choiceThreads: undefined });
    }
    return state;
  }

  /** Replaces the longest prefix of `oldPath` that has a known current path. */
  #mapPath(oldPath: string): string {
    const names = oldPath.split('.');
    for (let length = names.length; length > 0; length--) {
      const prefix = this.#paths.get(names.slice(0, length).join('.'));
      if (prefix !== undefined) return [prefix, ...names.slice(length)].join('.');
    }
    return oldPath;
  }

  #migrateCounts(counts: Record<string, number>): Record<string, number> {
    const entries = Object.entries(counts).filter(([path]) => this.#paths.has(path));
    return Object.fromEntries(entries.map(([path, count]) => [this.#paths.get(path), count]));
  }

  /** Drops removed list items, and omits a variable that holds a removed divert target, so that it takes its default. */
  #migrateValues(values: Record<string, unknown>): Record<string, unknown> {
    const lists = (this.#script.story.listDefs ?? {}) as Record<string, Record<string, number>>;
    const entries = Object.entries(values).flatMap(([name, value]): [string, unknown][] => {
      const { '^->': target, list, origins } = value as { '^->'?: string; list?: object; origins?: string[] };
      if (target !== undefined) {
        const path = this.#mapPath(target);
        return this.#interpreter.hasContainer(path) ? [[name, { '^->': path }]] : [];
      }
      if (list === undefined) return [[name, value]];
      const fullNames = Object.keys(list).map((fullName) => fullName.split('.') as [string, string]);
      const items = fullNames.map(([origin, item]) => [`${origin}.${item}`, lists[origin]?.[item]]);
      const remainingOrigins = (origins ?? fullNames.map(([origin]) => origin)).filter((origin) => origin in lists);
      const remainingItems = items.filter(([, itemValue]) => itemValue !== undefined);
      return [[name, { list: Object.fromEntries(remainingItems), origins: [...new Set(remainingOrigins)] }]];
    });
    return Object.fromEntries(entries);
  }

  #migrateTopFrame(frame: Frame): Frame | undefined {
    const cPath = this.#paths.get(frame.cPath ?? '');
    return cPath === undefined ? undefined : { ...frame, cPath };
  }

  /** Moves the frame that called a tunnel to the nearest tunnel call in the same container. */
  #migrateCaller(frame: Frame): Frame | undefined {
    const cPath = this.#mapPath(frame.cPath ?? '');
    const getDistance = (index: number): number => Math.abs(index - (frame.idx ?? 0));
    const [idx] = this.#interpreter
      .getInstructions(cPath)
      .flatMap((instruction, index) => (isTunnelCall(instruction) ? [index] : []))
      .sort((a, b) => getDistance(a) - getDistance(b));
    return idx === undefined ? undefined : { ...frame, cPath, idx };
  }
}

function isTunnelCall(instruction: unknown): boolean {
  const { pushesToStack, stackPushType } = instruction as { pushesToStack?: boolean; stackPushType?: number };
  return pushesToStack === true && stackPushType === 0;
}
