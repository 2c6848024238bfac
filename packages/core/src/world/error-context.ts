import type { Stored } from '../define/component.ts';
import { AuthorError } from '../errors.ts';
import { ValidationError } from '../schema/field.ts';

/** Converts a `ValidationError` to an `AuthorError` that names `definition`. Other values are returned unchanged. */
export function addErrorContext({ role, name }: Stored, thrown: unknown): unknown {
  return thrown instanceof ValidationError ? new AuthorError(`In ${role} "${name}", ${thrown.message}.`) : thrown;
}
