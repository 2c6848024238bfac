import type { Field } from '../schema/field.ts';

/** Returns a deeply frozen copy of `value`. Instances held by `t.custom` and `t.bytes` fields are shared, unfrozen. */
export function createFrozenCopy(value: unknown, field: Field | undefined): unknown {
  if (typeof value !== 'object' || value === null || !field || field.kind === 'custom') return value;
  if (field.kind === 'nullable') return createFrozenCopy(value, field.item);
  const itemField = field.kind === 'json' ? field : field.item;
  if (Array.isArray(value)) return Object.freeze(value.map((item) => createFrozenCopy(item, itemField)));
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) {
    if (typeof copy[key] === 'object') copy[key] = createFrozenCopy(copy[key], itemField ?? field.fields![key]);
  }
  return Object.freeze(copy);
}
