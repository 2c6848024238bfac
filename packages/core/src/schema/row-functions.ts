import { compileFunction } from '../compile.ts';
import { deepCopy } from './deep-copy.ts';
import { type ContentResolver, type Field, isObject, type Source, throwMismatch, ValidationError } from './field.ts';

/** The field values of one component or resource instance. */
export type Row = Record<string, unknown>;

/** The functions generated for one shape. `Struct` documents them. */
export interface RowFunctions {
  create(values?: Partial<Row>): Row;
  copy(row: Row): Row;
  assign(row: Row, values: Partial<Row>): void;
  copyLazily(row: Row): Row;
  commit(row: Row, content: ContentResolver): void;
  validate(row: unknown, content?: ContentResolver): void;
  parse(raw: unknown, source: Source, content?: ContentResolver): Row;
  parseColumns(columns: Record<string, ArrayLike<unknown>>, rowCount: number, content: ContentResolver): Row[];
  encode(row: Row): Row;
}

interface Property {
  field: Field;
  /** The field name as a string literal. */
  key: string;
  /** The identifier of the field in generated code. */
  name: string;
}

/** Copies a value on assignment. An invalid value is preserved, so that validation reports it with its component. */
function copyAssigned(field: Field, value: unknown): unknown {
  try {
    field.validate(value);
  } catch {
    return deepCopy(value);
  }
  return field.copy!(value);
}

// The states of a mutable field. `SHARED` means that its value belongs to the row that this row was copied from.
const ACCESSED = 0;
const COMMITTED = 1;
const SHARED = 2;

/**
 * Generates the `Row` constructor, which gives each shape its own hidden class. A mutable field is an own accessor
 * backed by a private field, so assignment copies its value while spread and JSON still see a plain object.
 */
function generateConstructor(properties: readonly Property[]): string {
  const mutable = properties.filter(({ field }) => field.copy);
  const join = (list: readonly Property[], generate: (name: string, property: Property) => string): string =>
    list.map((property) => generate(property.name, property)).join('');
  const listParameters = (list: readonly Property[]): string => join(list, (name) => `${name}Value, `);
  // The `copy` of a JSON field also validates it.
  const generateAccessor = (name: string, { field }: Property): string => `
    #${name}; #${name}State = ${ACCESSED};
    static ${name} = {
      enumerable: true,
      configurable: true,
      get() {
        if (this.#${name}State === ${SHARED}) this.#${name} = ${name}.copy(this.#${name});
        this.#${name}State = ${ACCESSED};
        return this.#${name};
      },
      set(value) { this.#${name} = copyAssigned(${name}, value); this.#${name}State = ${ACCESSED}; },
    };
    static ${name}Commit(row, content) {
      if (row.#${name}State !== ${ACCESSED}) return;
      ${field.kind === 'json' ? '' : `${name}.validate(row.#${name}, content);`}
      ${field.hasMutableItems ? `row.#${name} = ${name}.copy(row.#${name});` : ''}
      row.#${name}State = ${COMMITTED};
    }`;
  const generateProperty = (name: string, { field, key }: Property): string =>
    field.copy ? `Object.defineProperty(this, ${key}, Storage.${name});` : `this[${key}] = ${name}Value;`;
  return `
    class Storage extends function (row) { return row; } {
      ${join(mutable, generateAccessor)}
      constructor(row, ${listParameters(mutable)}) {
        super(row);
        ${join(mutable, (name) => `this.#${name} = ${name}Value;`)}
      }
      static copyLazily(row) {
        const copy = new Row(${join(properties, (name, { field, key }) => (field.copy ? `row.#${name}, ` : `row[${key}], `))});
        ${join(mutable, (name) => `copy.#${name}State = ${SHARED};`)}
        return copy;
      }
    }
    function Row(${listParameters(properties)}) {
      ${join(properties, generateProperty)}
      ${mutable.length > 0 ? `new Storage(this, ${listParameters(mutable)});` : ''}
    }
    Row.prototype = Object.prototype;`;
}

export function compileRowFunctions(fields: Readonly<Record<string, Field>>): RowFunctions {
  const properties = Object.entries(fields).map(([key, field], index): Property => {
    return { field, key: JSON.stringify(key), name: `field${index}` };
  });
  const join = (generate: (property: Property) => string, separator = ', '): string =>
    properties.map(generate).join(separator);
  const rejectUnknownKeys = `for (const key in raw) if (${join(({ key }) => `key !== ${key} && `, '')} true) throwUnknownKey(key);`;
  const generateGuarded = (body: string): string => `{
    if (!isObject(raw)) throwMismatch('an object', raw);
    ${rejectUnknownKeys}
    let key, value;
    try { ${body} } catch (thrown) { throw prependPath(key, thrown); }
  }`;
  const readValue = ({ key }: Property): string => `key = ${key}, value = raw[${key}]`;
  const generateValidate = (property: Property): string =>
    `${readValue(property)}, ${property.name}.validate(value, content);`;
  // A deleted field has no accessor, and is validated as undefined.
  const generateCommit = (property: Property): string =>
    property.field.copy
      ? `if (${property.key} in raw) key = ${property.key}, Storage.${property.name}Commit(raw, content); else ${generateValidate(property)}`
      : generateValidate(property);
  const generateInitial = ({ field, name, key }: Property): string =>
    `raw[${key}] === undefined ? ${name}.create() : ${field.copy ? `copyAssigned(${name}, raw[${key}])` : `raw[${key}]`}`;
  const generateParse = (property: Property, read = readValue(property)): string => {
    const { field, name } = property;
    const isOmitted = `value === undefined ${field.kind === 'nullable' ? '' : "&& source !== 'input'"}`;
    return `(${read}, ${isOmitted} ? ${name}.create() : ${name}.parse(value, source, content))`;
  };

  function throwUnknownKey(key: string): never {
    const names = Object.keys(fields).join(', ');
    const problem = `is not a field: ${names ? `the fields are ${names}` : 'there are none'}`;
    throw ValidationError.prependPath(key, new ValidationError(problem));
  }

  const { prependPath } = ValidationError;
  return compileFunction(
    { fields: Object.values(fields), copyAssigned, isObject, prependPath, throwMismatch, throwUnknownKey },
    `const [${join(({ name }) => name)}] = fields;
    ${generateConstructor(properties)}
    return {
      create(raw) {
        if (raw === undefined) return new Row(${join(({ name }) => `${name}.create()`)});
        ${rejectUnknownKeys}
        return new Row(${join(generateInitial)});
      },
      copy: (row) => new Row(${join(({ field, name, key }) => (field.copy ? `${name}.copy(row[${key}])` : `row[${key}]`))}),
      assign(row, raw) {
        ${rejectUnknownKeys}
        ${join(({ key }) => `if (raw[${key}] !== undefined) row[${key}] = raw[${key}];`, '')}
      },
      copyLazily: Storage.copyLazily,
      commit: (raw, content) => ${generateGuarded(join(generateCommit, ''))},
      validate: (raw, content) => ${generateGuarded(join(generateValidate, ''))},
      parse: (raw, source, content) => ${generateGuarded(`return new Row(${join((property) => generateParse(property))});`)},
      parseColumns: (raw, rowCount, content, source = 'stored') => ${generateGuarded(`
        ${join(({ name, key }) => `const ${name}Column = raw[${key}];`, '')}
        const rows = [];
        for (let index = 0; index < rowCount; index++) {
          rows.push(new Row(${join((property) => generateParse(property, `key = ${property.key}, value = ${property.name}Column?.[index]`))}));
        }
        return rows;`)},
      encode: (raw) => ${generateGuarded(`return { ${join((property) => `${property.key}: (${readValue(property)}, ${property.name}.encode(value))`)} };`)},
    };`,
  );
}
