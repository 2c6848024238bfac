/** A value that plugins may adjust, such as damage dealt. See `modify` and `world.modified`. */
export interface Hook<Value, Context = void> {
  readonly name: string;
  /** A phantom property that carries the type parameters. It is undefined at run time. */
  readonly signature?: (value: Value, context: Context) => Value;
}

/** Declares a hook: `defineHook<number, { target: Entity }>('damage')`. */
export function defineHook<Value, Context = void>(name: string): Hook<Value, Context> {
  return { name };
}
