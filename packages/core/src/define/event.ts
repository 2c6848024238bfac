/** Something that happened, as plain JSON. `text` is the message for the player, if there is one. */
export interface GameEvent {
  readonly type: string;
  readonly text?: string;
}

/** An event with payload `D`. */
export type EventWith<D> = GameEvent & Readonly<D>;

/** An event type: emit it with `world.emit`, handle it with `on`, and test for it with `is`. */
export interface EventType<D = unknown> {
  readonly type: string;
  is(event: GameEvent): event is EventWith<D>;
}

/** The event object of an event type: `EventOf<typeof Hit>`. */
export type EventOf<E> = E extends EventType<infer D> ? EventWith<D> : never;

/** Declares an event type: `defineEvent<{ amount: number }>('hit')`. */
export function defineEvent<D extends object = Record<never, never>>(type: string): EventType<D> {
  return { type, is: (event): event is EventWith<D> => event.type === type };
}

/** Emitted once, by `world.end`. */
export const Ended = defineEvent<{ outcome: string }>('ended');
