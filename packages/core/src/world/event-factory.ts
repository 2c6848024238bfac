import { compileFunction } from '../compile.ts';
import type { GameEvent } from '../define/event.ts';
import type { Rule } from '../define/rule.ts';
import { deepCopy } from '../schema/deep-copy.ts';

/** An event type whose payloads have more key lists than this uses a spread for the rest. */
const MAX_SHAPE_COUNT = 8;

/** Returns the event for `data` and appends a copy to `output`, or returns undefined if `data` has other keys. */
type ShapeEmitter = (data: object | undefined, output: GameEvent[]) => GameEvent | undefined;

function compileEmitter(type: string, keys: readonly string[]): ShapeEmitter {
  const literals = keys.map((key) => JSON.stringify(key));
  const generateEvent = (generateValue: (variable: string) => string): string =>
    `{ type, ${literals.map((key, index) => `${key}: ${generateValue(`value${index}`)}`)} }`;
  const hasObject = literals.map((_, index) => `typeof value${index} === 'object' || `).join('');
  return compileFunction(
    { type, keys, deepCopy },
    `return (data, output) => {
      let count = 0;
      for (const key in data) if (key !== keys[count++]) return undefined;
      if (count !== ${keys.length}) return undefined;
      ${literals.map((key, index) => `const value${index} = data[${key}];`).join('')}
      const event = ${generateEvent((variable) => variable)};
      output.push(${hasObject} false ? ${generateEvent((variable) => `deepCopy(${variable})`)} : event);
      return event;
    };`,
  );
}

/** What `world.emit` needs for one event type in one game. */
export interface EventChannel {
  readonly factory: EventFactory;
  readonly rules: readonly Rule[] | undefined;
}

/** Builds the events of one type. A shared `{ type, ...data }` would be megamorphic, so each payload shape is compiled. */
export class EventFactory {
  readonly #type: string;
  readonly #emitters: ShapeEmitter[] = [];

  constructor(type: string) {
    this.#type = type;
  }

  /** Returns `{ type, ...data }`, and appends to `output` a copy that shares no object with the world. */
  create(data: object | undefined, output: GameEvent[]): GameEvent {
    const emitters = this.#emitters;
    for (let index = 0; index < emitters.length; index++) {
      const event = emitters[index]!(data, output);
      if (event) return event;
    }
    const keys = Object.keys(data ?? {});
    if (emitters.length < MAX_SHAPE_COUNT && !keys.includes('__proto__'))
      emitters.push(compileEmitter(this.#type, keys));
    const event = { type: this.#type, ...data };
    output.push(deepCopy(event));
    return event;
  }
}
