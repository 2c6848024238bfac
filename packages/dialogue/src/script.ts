/** A compiled ink file, as plain JSON. Import the `.ink` file, or call `readInkScript`. */
export interface InkScript {
  /** The story in ink's runtime format. */
  readonly story: Readonly<Record<string, unknown>>;
  /** A digest of `story`. */
  readonly digest: string;
  /** For the path of each container that a save can refer to, a key that does not depend on its position. */
  readonly containerKeys: Readonly<Record<string, string>>;
  /** The paths of the choices that a player can be offered. */
  readonly choicePaths: readonly string[];
}

/** A value that can pass between ink and the game. */
export type InkValue = number | string | boolean;
