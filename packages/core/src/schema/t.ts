import { bytes, custom, json, list, nullable, record } from './collections.ts';
import { boolean, contentId, entity, enumeration, int, number, string } from './scalars.ts';
import { struct } from './struct.ts';

/** The field types of components, resources, commands and options. */
export const t = {
  /** A number: `t.number(default, { min, max })`. */
  number,
  /** An integer: `t.int(default, { min, max })`. */
  int,
  /** A boolean. */
  boolean,
  /** A string: `t.string(default, { maxLength })`. */
  string,
  /** One of a list of strings. The default is the second argument, or else the first choice. */
  enum: enumeration,
  /** An id from the game's `content` in one or more categories, or `''` for none: `t.id('monster', default)`. */
  id: contentId,
  /** An entity handle, or `NO_ENTITY`. The entity may have been despawned: check with `world.alive`. */
  entity,
  /** An array: `t.list(t.entity(), { max, initial })`. */
  list,
  /** An object with string keys and one value type: `t.record(t.int(), { keys: t.id('monster') })`. */
  record,
  /** An object with fixed, named fields. */
  struct,
  /** A value or null, which is the default. A command may omit it. */
  nullable,
  /** Any plain JSON. Its type parameter is not checked at run time. */
  json,
  /** A Uint8Array, for bulk data. */
  bytes,
  /** An instance of a class, with the `Codec` that copies and serialises it. */
  custom,
};
