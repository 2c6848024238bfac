import type { Identifier } from '@mdn/browser-compat-data';
import { type CssNode, type Declaration, parse, type WalkContext, walk } from 'css-tree';
import { compatData, getSubfeature, listSubfeatures, listUnsupportedBrowsers, type Violation } from './compat-data.ts';

const { properties, selectors, types, 'at-rules': atRules } = compatData.css as Record<string, Identifier>;

/** CSS functions by name. The data nests them under the type that they produce. */
const functions = new Map<string, Identifier>();
for (const level of [
  types!,
  types!.color!,
  types!.gradient!,
  types!.image!,
  types!['basic-shape']!,
  types!['easing-function']!,
]) {
  for (const [name, feature] of listSubfeatures(level)) if (!functions.has(name)) functions.set(name, feature);
}

/** Features whose absence changes neither layout nor legibility. Vendor-prefixed names are exempt for the same reason. */
const COSMETIC_FEATURE = /^(:?-(webkit|moz)-|scrollbar-(width|color)|text-wrap: (balance|pretty)$)/;
const TEXT_DECORATION_LINE = /^(none|underline|overline|line-through|inherit|initial|unset|revert)$/;

function hasPrefixedSibling({ block }: WalkContext, property: string): boolean {
  return !!block?.children.some((node) => node.type === 'Declaration' && node.property === `-webkit-${property}`);
}

/** Whether a `text-decoration` value sets a colour, style or thickness, which Safari accepts only with a prefix. */
function isTextDecorationShorthand({ property, value }: Declaration): boolean {
  return (
    property === 'text-decoration' &&
    value.type === 'Value' &&
    value.children.some((node) => node.type !== 'Identifier' || !TEXT_DECORATION_LINE.test(node.name))
  );
}

function findFeature(node: CssNode, context: WalkContext): [name: string, feature: Identifier | undefined] | undefined {
  switch (node.type) {
    case 'Atrule':
      return [`@${node.name}`, getSubfeature(atRules, node.name)];
    case 'Feature':
      return [`media feature ${node.name}`, getSubfeature(atRules!.media, node.name)];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return [`:${node.name}`, getSubfeature(selectors, node.name)];
    case 'Declaration':
      if (context.atrule?.name === 'font-face') return undefined;
      if (isTextDecorationShorthand(node)) {
        return [
          'text-decoration with a colour, style or thickness',
          properties![node.property]!['includes_color-and-style'],
        ];
      }
      return [node.property, getSubfeature(properties, node.property)];
    case 'Function':
      return [`${node.name}()`, functions.get(node.name)];
    case 'Dimension':
      return [`the unit ${node.unit}`, getSubfeature(types!.length, node.unit)];
    case 'Identifier': {
      const property = context.declaration?.property ?? '';
      return [`${property}: ${node.name}`, getSubfeature(getSubfeature(properties, property), node.name)];
    }
    default:
      return undefined;
  }
}

/**
 * Checks the properties, keywords, functions, units, selectors and at-rules of a style sheet, outside `@supports`.
 * `isAutoprefixed` is true for CSS files, to which the build adds vendor prefixes, and false for CSS in strings.
 */
export function checkCss(text: string, isAutoprefixed: boolean): Violation[] {
  const violations: Violation[] = [];
  walk(parse(text, { positions: true }), function (node) {
    if (node.type === 'Atrule' && node.name === 'supports') return walk.skip;
    const [name, feature] = findFeature(node, this) ?? [];
    const property = node.type === 'Declaration' ? node.property : (this.declaration?.property ?? '');
    const allowPrefix = (isAutoprefixed || hasPrefixedSibling(this, property)) && !name?.startsWith('text-decoration ');
    const browsers = listUnsupportedBrowsers(feature, allowPrefix);
    if (browsers.length === 0 || COSMETIC_FEATURE.test(name!)) return undefined;
    violations.push({ offset: node.loc!.start.offset, feature: name!, browsers });
    return walk.skip;
  });
  return violations;
}
