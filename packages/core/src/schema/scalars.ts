import { formatValue, throwArgumentError } from '../errors.ts';
import { type ContentResolver, type Field, type Source, throwMismatch, ValidationError } from './field.ts';

/** Inclusive bounds, enforced on commands and start options. */
export interface Range {
  min?: number;
  max?: number;
}

function createScalar<T>(kind: Field['kind'], initial: T, parse: (raw: unknown, source: Source) => T): Field<T> {
  return {
    kind,
    create: () => initial,
    validate: (value) => void parse(value, 'stored'),
    validateDefault: () => void parse(initial, 'options'),
    parse,
    encode: (value) => parse(value, 'stored'),
  };
}

function validateNumber(value: unknown): void {
  if (typeof value !== 'number' || Number.isNaN(value)) throwMismatch('a number', value);
}

function createNumeric(initial: number, { min = -Infinity, max = Infinity }: Range, isInteger: boolean): Field<number> {
  if (!(min <= max)) throwArgumentError(isInteger ? 't.int' : 't.number', 'min <= max', { min, max });
  const bounds = `${min > -Infinity ? ` from ${min}` : ''}${max < Infinity ? ` up to ${max}` : ''}`;
  const expected = `${isInteger ? 'an integer' : 'a number'}${bounds}`;
  const hasValidType = isInteger ? Number.isSafeInteger : Number.isFinite;

  function parse(raw: unknown, source: Source): number {
    // JSON has no infinity, so `encode` writes it as a string.
    const value = source !== 'input' && (raw === 'Infinity' || raw === '-Infinity') ? Number(raw) : raw;
    if (source === 'stored') {
      validateNumber(value);
      return value as number;
    }
    const isInfiniteDefault = source === 'options' && value === initial && Math.abs(initial) === Infinity;
    const isValid = typeof value === 'number' && (hasValidType(value) || isInfiniteDefault);
    // Adding 0 converts -0 to 0, as a JSON round trip does.
    return isValid && value >= min && value <= max ? value + 0 : throwMismatch(expected, raw);
  }

  function encode(value: number): unknown {
    validateNumber(value);
    return Number.isFinite(value) ? value : String(value);
  }

  const integerRange = isInteger ? { min: Math.ceil(min), max: Math.floor(max) } : undefined;
  return { ...createScalar('number', initial, parse), validate: validateNumber, encode, integerRange };
}

export function number(initial = 0, range: Range = {}): Field<number> {
  return createNumeric(initial, range, false);
}

export function int(initial = 0, range: Range = {}): Field<number> {
  return createNumeric(initial, range, true);
}

export function entity(): Field<number> {
  return { ...int(0, { min: 0 }), kind: 'entity' };
}

export function boolean(initial = false): Field<boolean> {
  const parse = (raw: unknown): boolean => (typeof raw === 'boolean' ? raw : throwMismatch('true or false', raw));
  return { ...createScalar('boolean', initial, parse), choices: [false, true] };
}

export function string(initial = '', { maxLength = Infinity }: { maxLength?: number } = {}): Field<string> {
  return createScalar('string', initial, (raw, source) => {
    if (typeof raw !== 'string') return throwMismatch('a string', raw);
    return source === 'stored' || raw.length <= maxLength ? raw : throwMismatch(`at most ${maxLength} characters`, raw);
  });
}

export function enumeration<const T extends string>(choices: readonly T[], initial?: NoInfer<T>): Field<T> {
  const defaultChoice = initial ?? choices[0];
  if (defaultChoice === undefined) throwArgumentError('t.enum', 'at least one choice', { 'choices.length': 0 });
  const choiceSet = new Set<unknown>(choices);
  const expected = `one of ${choices.slice(0, 12).join(', ')}${choices.length > 12 ? ', …' : ''}`;
  const parse = (raw: unknown): T => (choiceSet.has(raw) ? (raw as T) : throwMismatch(expected, raw));
  return { ...createScalar('enum', defaultChoice, parse), choices };
}

export function contentId<Id extends string = string>(
  category: string | readonly string[],
  initial = '' as NoInfer<Id>,
): Field<Id> {
  const categories = [category].flat();
  const base = string(initial) as Field<Id>;

  function validate(value: unknown, content?: ContentResolver): void {
    base.validate(value);
    if (value === '' || !content || content.has(categories, value as string)) return;
    throw new ValidationError(`is ${formatValue(value)}, which is not a declared ${categories.join(' or ')} id`);
  }

  function parse(raw: unknown, source: Source, content?: ContentResolver): Id {
    const id = content && typeof raw === 'string' ? content.resolve(categories, raw) : raw;
    validate(id, content);
    return base.parse(id, source);
  }

  return { ...base, categories, validate, parse };
}
