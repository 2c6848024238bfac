import type { InkScript } from '../script.ts';

/** A container in ink's runtime format: its instructions, then null or an object of named children and attributes. */
type Container = readonly unknown[];

const MAX_LABEL_LENGTH = 60;
const INVISIBLE_CHOICE_FLAG = 8;
/** Names that the compiler generates from a container's position. */
const GENERATED_NAME = /^(\d+|[cg]-\d+|s\d*|b|\$r\d*)$/;

function getAttributes(container: Container): Record<string, unknown> {
  return (container.at(-1) ?? {}) as Record<string, unknown>;
}

function listChildren(container: Container): [name: string, child: Container][] {
  const inline = container.slice(0, -1).map((child, index): [string, unknown] => {
    const name = Array.isArray(child) ? getAttributes(child)['#n'] : undefined;
    return [String(name ?? index), child];
  });
  const children = [...inline, ...Object.entries(getAttributes(container))];
  return children.filter((entry): entry is [string, Container] => Array.isArray(entry[1]));
}

/** Returns the literal text in `node`, at any depth. */
function getText(node: unknown): string {
  if (typeof node === 'string') return node.startsWith('^') ? node.slice(1) : '';
  if (!Array.isArray(node)) return '';
  return [...node.slice(0, -1), ...Object.values(getAttributes(node))].map(getText).join('');
}

/** Resolves the target `path` of an instruction in the container at `names`. */
function resolvePath(names: readonly string[], path: string): string {
  if (!path.startsWith('.')) return path;
  const components = path.split('.').slice(1);
  const parentCount = components.filter((name) => name === '^').length;
  return [...names.slice(0, names.length + 1 - parentCount), ...components.slice(parentCount)].join('.');
}

/**
 * Computes a key for each knot, stitch, label, choice and counted container. ink identifies most of these by position,
 * which any insertion changes, so a key consists of the enclosing knot and the container's own text.
 */
export function indexContainers(root: Container): Pick<InkScript, 'containerKeys' | 'choicePaths'> {
  const containerKeys: Record<string, string> = {};
  const choicePaths: string[] = [];
  const choiceTexts = new Map<string, string>();
  const keyCounts = new Map<string, number>();

  function collectChoices(container: Container, names: readonly string[]): void {
    let text = '';
    for (const instruction of container.slice(0, -1)) {
      const { '*': target, flg: flags = 0 } = instruction as { '*'?: string; flg?: number };
      text = instruction === '\n' ? '' : text + (Array.isArray(instruction) ? '' : getText(instruction));
      if (target === undefined) continue;
      const path = resolvePath(names, target);
      choiceTexts.set(path, getText(getAttributes(container).s) + text);
      if (!(flags & INVISIBLE_CHOICE_FLAG)) choicePaths.push(path);
      text = '';
    }
    for (const [name, child] of listChildren(container)) collectChoices(child, [...names, name]);
  }

  function getKey(container: Container, names: readonly string[]): string | undefined {
    const path = names.join('.');
    const knotDepth = names.findIndex((name) => GENERATED_NAME.test(name));
    if (knotDepth < 0) return path;
    const knot = names.slice(0, knotDepth).join('.');
    const formatLabel = (text: string): string => text.trim().slice(0, MAX_LABEL_LENGTH).toWellFormed();
    if (choiceTexts.has(path)) return `${knot}: ${formatLabel(choiceTexts.get(path)!)}`;
    if (!GENERATED_NAME.test(names.at(-1)!)) return `${knot} (${names.at(-1)})`;
    // '#f' holds the flags of a container whose visits are counted.
    const isReferenced = path === '0' || '#f' in getAttributes(container);
    return isReferenced ? `${knot} {${formatLabel(getText(container))}}` : undefined;
  }

  function collectKeys(container: Container, names: readonly string[]): void {
    for (const [name, child] of listChildren(container)) {
      if (name === 'global decl') continue;
      const childNames = [...names, name];
      const key = getKey(child, childNames);
      if (key !== undefined) {
        const count = (keyCounts.get(key) ?? 0) + 1;
        keyCounts.set(key, count);
        containerKeys[childNames.join('.')] = count === 1 ? key : `${key} #${count}`;
      }
      collectKeys(child, childNames);
    }
  }

  collectChoices(root, []);
  collectKeys(root, []);
  return { containerKeys, choicePaths };
}
