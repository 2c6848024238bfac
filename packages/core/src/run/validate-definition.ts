import type { Stored } from '../define/component.ts';
import type { AnyPlugin, Feature } from '../define/plugin.ts';
import { AuthorError, formatValue } from '../errors.ts';
import { type ContentResolver, isObject, ValidationError } from '../schema/field.ts';

type Predicate = (entry: Record<string, unknown>) => boolean;

/** For each array of a feature: the function that creates its entries, and a test for one. */
const ENTRY_TYPES: Record<string, readonly [creator: string, isValid: Predicate]> = {
  components: ['defineComponent', ({ role }) => role === 'component'],
  resources: ['defineResource', ({ role }) => role === 'resource'],
  commands: ['defineCommand, with a `run` function', ({ schema, run }) => !!schema && typeof run === 'function'],
  systems: ['defineSystem, with a `run` function', ({ run }) => typeof run === 'function'],
  rules: ['on, modify, onAdd or onRemove', ({ subject, apply }) => !!subject && typeof apply === 'function'],
};

export function validatePluginEntry(plugin: AnyPlugin, index: number): void {
  if (typeof plugin === 'function') {
    throw new AuthorError(`"${(plugin as AnyPlugin).name}" is a function that returns a plugin: call it.`);
  }
  if (typeof plugin?.name === 'string' && !('plugin' in plugin)) return;
  const advice = isObject(plugin) && 'plugin' in plugin ? 'List its `.plugin`.' : 'Create one with definePlugin.';
  throw new AuthorError(`Entry ${index + 1} of \`plugins\` is not a plugin. ${advice}`);
}

function validateEntries(feature: Feature): void {
  for (const [key, [creator, isValid]] of Object.entries(ENTRY_TYPES)) {
    const entries: unknown = feature[key as keyof Feature] ?? [];
    if (!Array.isArray(entries)) {
      throw new AuthorError(`In "${feature.name}", \`${key}\` must be an array, not ${formatValue(entries)}.`);
    }
    const index = entries.findIndex((entry) => !entry || !isValid(entry));
    if (index < 0) continue;
    throw new AuthorError(`In "${feature.name}", entry ${index + 1} of \`${key}\` must be a result of ${creator}.`);
  }
}

/** TypeScript accepts an async function as a void one, but whatever it did after an await would not be recorded. */
function rejectAsyncRules({ name, start, commands = [], systems = [], rules = [] }: Feature): void {
  const functions: (readonly [description: string, run: object | undefined])[] = [
    ['`start`', start],
    ...commands.map(({ type, run }) => [`the command "${type}"`, run] as const),
    ...systems.map((system) => [`the system "${system.name}"`, system.run] as const),
    ...rules.map(({ apply }) => ['one of the `rules`', apply] as const),
  ];
  const [description] = functions.find(([, run]) => run?.constructor.name === 'AsyncFunction') ?? [];
  if (!description) return;
  throw new AuthorError(
    `In "${name}", ${description} is async, but rules must be synchronous. Await in the scene, or fetch in \`load\`.`,
  );
}

function validateVersions({ name, saveVersion = 1, migrations = {} }: Feature): void {
  if (!Number.isInteger(saveVersion) || saveVersion < 1) {
    throw new AuthorError(`In "${name}", saveVersion must be a positive integer, not ${formatValue(saveVersion)}.`);
  }
  const unreachable = Object.keys(migrations).find((version) => !(Number(version) < saveVersion));
  if (unreachable === undefined) return;
  throw new AuthorError(
    `In "${name}", migrations[${unreachable}] would never run, because saveVersion = ${saveVersion}. Increment saveVersion.`,
  );
}

/** Throws an `AuthorError` if a game or plugin is malformed. */
export function validateFeature(feature: Feature): void {
  if (typeof feature.name !== 'string') {
    throw new AuthorError(`Expected \`name\` to be a string, received ${formatValue(feature.name)}.`);
  }
  validateEntries(feature);
  rejectAsyncRules(feature);
  validateVersions(feature);
}

/** Throws an `AuthorError` if a field's default violates that field's own type, range or content ids. */
export function validateDefaults({ role, name, schema }: Stored, content: ContentResolver): void {
  try {
    schema.validateDefault();
    if (schema.categories?.length) schema.validate(schema.create(), content);
  } catch (thrown) {
    if (!(thrown instanceof ValidationError)) throw thrown;
    throw new AuthorError(`The ${role} "${name}" has an invalid default: ${thrown.message}.`);
  }
}
