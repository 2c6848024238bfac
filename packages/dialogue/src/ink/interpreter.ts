import { AuthorError, messageOf } from '@gloam/core';
import { InkList, Story } from 'inkjs';
import type { InkScript, InkValue } from '../script.ts';
import { UNGUARDED_DATE, withDate } from './clock.ts';
import { FloatPreservingWriter } from './json-writer.ts';

/** The largest number of ink instructions in one command. */
const MAX_STEP_COUNT = 200_000;
/** inkjs's `ErrorType.Error`, which its main entry point does not export. */
const ERROR_SEVERITY = 2;

/** Handles a call to an `EXTERNAL` function. */
export type ExternalHandler = (name: string, args: InkValue[]) => InkValue | null;

/** Converts a value from inkjs. A list or a divert target becomes its text. */
function toInkValue(value: unknown): InkValue {
  return typeof value === 'object' ? String(value) : (value as InkValue);
}

/** One inkjs story, shared by every run of a game. It keeps no state between two calls of `use`. */
export class Interpreter {
  readonly story: Story;
  readonly #initialState: string;
  #handleExternal: ExternalHandler = () => null;
  #callerDate = UNGUARDED_DATE;
  #stepCount = 0;

  constructor(script: InkScript, functionNames: readonly string[], queryNames: readonly string[]) {
    const story = withDate(UNGUARDED_DATE, () => new Story(script.story));
    this.story = story;
    story.allowExternalFunctionFallbacks = true;
    story.onError = (message, severity): void => {
      // A knot without a final `-> END` ends the conversation.
      if (severity === ERROR_SEVERITY && !message.includes('ran out of content'))
        throw new AuthorError(`ink: ${message}`);
    };
    for (const name of [...functionNames, ...queryNames]) {
      const call = (args: unknown[]): unknown => this.#handleExternal(name, args.map(toInkValue));
      story.BindExternalFunctionGeneral(name, call, queryNames.includes(name));
    }
    const step = story.Step.bind(story);
    story.Step = (): void => {
      if (++this.#stepCount <= MAX_STEP_COUNT) step();
      else {
        const path = story.state.currentPathString;
        throw new AuthorError(`ink: ${MAX_STEP_COUNT} instructions ran without a line or a choice, near "${path}".`);
      }
    };
    try {
      story.ValidateExternalBindings();
    } catch (thrown) {
      throw new AuthorError(`defineDialogue: add each EXTERNAL to \`functions\` or \`queries\`. ${messageOf(thrown)}`);
    }
    this.#initialState = this.serializeState();
  }

  /** Loads `inkState`, or the initial state if it is '', and runs `work`. Discard the interpreter if this throws. */
  use<T>(inkState: string, handleExternal: ExternalHandler, work: () => T): T {
    this.#handleExternal = handleExternal;
    this.#callerDate = Date;
    this.#stepCount = 0;
    this.loadState(inkState || this.#initialState);
    return withDate(UNGUARDED_DATE, work);
  }

  /** Runs the game's own code during `use`, under the checks that applied to its caller. */
  callGame<T>(work: () => T): T {
    return withDate(this.#callerDate, work);
  }

  loadState(inkState: string): void {
    // `LoadJson` would parse numbers differently in different browsers.
    this.story.state.LoadJsonObj(JSON.parse(inkState));
  }

  serializeState(): string {
    const writer = new FloatPreservingWriter();
    this.story.state.WriteJson(writer);
    return writer.toString();
  }

  /** Whether `path` names a knot, a stitch or another container. */
  hasContainer(path: string): boolean {
    return path === '' || this.#findContainer(path) !== undefined;
  }

  /** Returns the instructions of the container at `path`. */
  getInstructions(path: string): readonly unknown[] {
    return this.#findContainer(path)?.content ?? [];
  }

  getVariable(name: string): InkValue {
    return toInkValue(this.story.variablesState.$(name));
  }

  setVariable(name: string, value: InkValue): void {
    this.story.variablesState.$(name, value);
  }

  isListVariable(name: string): boolean {
    return this.story.variablesState.$(name) instanceof InkList;
  }

  #findContainer(path: string): Story['mainContentContainer'] | undefined {
    type Container = Story['mainContentContainer'];
    let container: Container | undefined = this.story.mainContentContainer;
    for (const name of path === '' ? [] : path.split('.')) {
      const child: unknown = /^\d+$/.test(name) ? container?.content[Number(name)] : container?.namedContent.get(name);
      container = child instanceof Object && 'namedContent' in child ? (child as Container) : undefined;
    }
    return container;
  }
}
