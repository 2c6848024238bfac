import { AuthorError, type World } from '@gloam/core';
import { type ExternalHandler, Interpreter } from './ink/interpreter.ts';
import { StateMigrator } from './ink/migrate-state.ts';
import { parseLine } from './line.ts';
import type { InkValue } from './script.ts';
import type { DialogueSpec } from './spec.ts';
import { Checkpoint, Conversation, DialogueEnded, DialogueLine, type Line } from './state.ts';

const MAX_INK_SEED = 2 ** 30;
/** The number of lines past the saved one that are searched for its text in an edited script. */
const MAX_INSERTED_LINES = 100;

function isInkValue(value: unknown): value is InkValue {
  return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
}

/** Runs one script against the state in a world. */
export class DialogueRunner {
  readonly #spec: Required<DialogueSpec>;
  #cachedInterpreter: Interpreter | undefined;
  #isRunning = false;
  /** The value of each bound variable when it was last synchronised with the world. */
  readonly #syncedValues = new Map<string, InkValue>();

  constructor(spec: DialogueSpec) {
    this.#spec = { speakers: [], variables: {}, functions: {}, queries: {}, ...spec };
    for (const [name, { get }] of Object.entries(this.#spec.variables)) {
      if (!this.#interpreter.story.variablesState.GlobalVariableExistsWithName(name)) {
        throw new AuthorError(`defineDialogue: \`variables\` binds "${name}", but the script has no VAR ${name}.`);
      }
      if (get && this.#interpreter.isListVariable(name)) {
        throw new AuthorError(`defineDialogue: "${name}" is an ink list, so its binding cannot have \`get\`.`);
      }
    }
    this.#cachedInterpreter = this.#interpreter;
  }

  get #interpreter(): Interpreter {
    const { script, functions, queries } = this.#spec;
    this.#cachedInterpreter ??= new Interpreter(script, Object.keys(functions), Object.keys(queries));
    return this.#cachedInterpreter;
  }

  start(world: World, knot: string, args: readonly InkValue[]): void {
    if (!this.#interpreter.hasContainer(knot)) {
      const knots = Object.entries(this.#spec.script.containerKeys).filter(([path, key]) => path === key);
      const names = knots.map(([path]) => path).join(', ');
      throw new AuthorError(`startDialogue: the script has no knot "${knot}". Its knots are: ${names}.`);
    }
    this.stop(world);
    const conversation = world.get(Conversation);
    conversation.knot = knot;
    this.#advance(world, () => {
      const { state } = this.#interpreter.story;
      if (!conversation.inkState) state.storySeed = world.random('dialogue').int(1, MAX_INK_SEED);
      this.#jumpTo(knot, args);
      this.#writeCheckpoint(world);
    });
  }

  choose(world: World, index: number): void {
    this.#advance(world, () => {
      this.#interpreter.story.ChooseChoiceIndex(index);
      this.#writeCheckpoint(world);
    });
  }

  continue(world: World): void {
    this.#advance(world, () => {});
  }

  stop(world: World): void {
    this.#assertIdle();
    if (world.peek(Conversation).isOpen) this.#close(world);
  }

  /** Adapts a loaded state to the current script, if it was saved with another version. */
  restore(world: World): void {
    const { script } = this.#spec;
    const { digest, containerKeys } = world.peek(Checkpoint);
    if (digest === '' || digest === script.digest) return;
    const migrator = new StateMigrator(this.#interpreter, script, JSON.parse(containerKeys));
    const conversation = world.get(Conversation);
    const checkpoint = world.get(Checkpoint);
    Object.assign(checkpoint, { digest: script.digest, containerKeys: JSON.stringify(script.containerKeys) });
    conversation.inkState = migrator.migrateVariables(conversation.inkState);
    if (!conversation.isOpen) return;

    const checkpointState = migrator.migrateCheckpoint(checkpoint.inkState);
    if (checkpointState !== undefined) {
      checkpoint.inkState = checkpointState;
      this.#replayFromCheckpoint(world);
      return;
    }
    const knot = migrator.findEnclosingKnot(checkpoint.inkState) ?? conversation.knot;
    if (!this.#interpreter.hasContainer(knot)) this.#close(world);
    else {
      conversation.text = '';
      this.#advance(world, () => {
        this.#jumpTo(knot, []);
        this.#writeCheckpoint(world);
      });
    }
  }

  /** Runs the script from the checkpoint to the saved line, without repeating its effects on the world. */
  #replayFromCheckpoint(world: World): void {
    const conversation = world.get(Conversation);
    const checkpoint = world.get(Checkpoint);
    const replay = (isLastLine: (line: Line, lineCount: number) => boolean): boolean => {
      const results = [...checkpoint.results];
      const handleExternal: ExternalHandler = (name, args) => {
        if (Object.hasOwn(this.#spec.queries, name)) return this.#callExternal(world, name, args);
        const index = results.findIndex(([calledName]) => calledName === name);
        return index < 0 ? 0 : results.splice(index, 1)[0]![1];
      };
      return this.#use(checkpoint.inkState, handleExternal, () => {
        conversation.lineCount = checkpoint.lineCount;
        let isFound = false;
        while (!isFound && this.#interpreter.story.canContinue) {
          const line = this.#readLine();
          if (!line) break;
          Object.assign(conversation, line);
          isFound = isLastLine(line, ++conversation.lineCount);
        }
        this.#storeState(world);
        return isFound;
      });
    };
    const { text, lineCount, choices } = { ...conversation };
    const hadChoices = choices.length > 0;
    // If the saved line has been reworded, the line at the same index replaces it.
    const isFound = replay(
      (line, count) => (!hadChoices && line.text === text) || count > lineCount + MAX_INSERTED_LINES,
    );
    if (isFound ? conversation.text !== text : !hadChoices) replay((_, count) => count >= lineCount);
  }

  /** Runs `prepare`, then the script up to its next line, choice or end, and emits the events. */
  #advance(world: World, prepare: () => void): void {
    const conversation = world.get(Conversation);
    const handleExternal: ExternalHandler = (name, args) => {
      if (Object.hasOwn(this.#spec.queries, name)) return this.#callExternal(world, name, args);
      this.#writeBindings(world);
      const result = this.#callExternal(world, name, args);
      world.get(Checkpoint).results.push([name, result]);
      this.#readBindings(world);
      return result;
    };
    const line = this.#use(conversation.inkState, handleExternal, () => {
      this.#readBindings(world);
      prepare();
      const nextLine = this.#readLine();
      this.#writeBindings(world);
      this.#storeState(world);
      return nextLine;
    });
    conversation.isOpen = true;
    if (line) {
      Object.assign(conversation, line);
      conversation.lineCount++;
      world.emit(DialogueLine, line);
    } else if (conversation.choices.length === 0) this.#close(world);
  }

  /** Returns the next line that has text, or undefined at a choice or the end. It keeps the tags of blank lines. */
  #readLine(): Line | undefined {
    const { story } = this.#interpreter;
    const tags: string[] = [];
    while (story.canContinue) {
      const text = story.Continue()?.trim();
      tags.push(...(story.currentTags ?? []));
      if (text) return parseLine(text, tags, this.#spec.speakers);
    }
    return undefined;
  }

  #use<T>(inkState: string, handleExternal: ExternalHandler, work: () => T): T {
    this.#assertIdle();
    this.#isRunning = true;
    try {
      return this.#interpreter.use(inkState, handleExternal, work);
    } catch (thrown) {
      // An exception leaves an inkjs story partway through a line.
      this.#cachedInterpreter = undefined;
      throw thrown;
    } finally {
      this.#isRunning = false;
    }
  }

  #assertIdle(): void {
    if (!this.#isRunning) return;
    throw new AuthorError(
      'startDialogue and stopDialogue cannot be called from a binding or an EXTERNAL. Use a divert, or handle DialogueEnded.',
    );
  }

  #jumpTo(knot: string, args: readonly InkValue[]): void {
    const { story } = this.#interpreter;
    story.state.evaluationStack.length = 0;
    story.ChoosePathString(knot || '0', true, [...args]);
  }

  #callExternal(world: World, name: string, args: InkValue[]): InkValue | null {
    const { functions, queries } = this.#spec;
    const result = this.#interpreter.callGame(() => (queries[name] ?? functions[name]!)(world, ...args));
    return isInkValue(result) ? result : null;
  }

  #readBindings(world: World): void {
    const interpreter = this.#interpreter;
    for (const [name, { get }] of Object.entries(this.#spec.variables)) {
      const value = get ? interpreter.callGame(() => get(world)) : interpreter.getVariable(name);
      if (!isInkValue(value)) {
        throw new AuthorError(
          `variables.${name}.get: expected a finite number, a string or a boolean, received ${value}.`,
        );
      }
      if (get) interpreter.setVariable(name, value);
      this.#syncedValues.set(name, value);
    }
  }

  #writeBindings(world: World): void {
    const interpreter = this.#interpreter;
    for (const [name, { set }] of Object.entries(this.#spec.variables)) {
      const value = interpreter.getVariable(name);
      if (set && value !== this.#syncedValues.get(name)) interpreter.callGame(() => set(world, value));
    }
  }

  #writeCheckpoint(world: World): void {
    const { digest, containerKeys } = this.#spec.script;
    const checkpoint = world.get(Checkpoint);
    if (checkpoint.digest !== digest)
      Object.assign(checkpoint, { digest, containerKeys: JSON.stringify(containerKeys) });
    checkpoint.inkState = this.#interpreter.serializeState();
    checkpoint.lineCount = world.peek(Conversation).lineCount;
    checkpoint.results = [];
  }

  #storeState(world: World): void {
    const conversation = world.get(Conversation);
    conversation.inkState = this.#interpreter.serializeState();
    conversation.choices = this.#interpreter.story.currentChoices.map(({ text, tags, targetPath }) => ({
      text,
      tags: tags ?? [],
      path: String(targetPath),
    }));
  }

  #close(world: World): void {
    const conversation = world.get(Conversation);
    const { knot } = conversation;
    Object.assign(conversation, { isOpen: false, knot: '', speaker: '', text: '', tags: [], choices: [] });
    world.emit(DialogueEnded, { knot });
  }
}
