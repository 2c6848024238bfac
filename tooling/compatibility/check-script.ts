import type { Identifier } from '@mdn/browser-compat-data';
import * as ts from '@typescript/native/ast';
import { type Project, SymbolFlags, type Symbol as TsSymbol, type Type } from '@typescript/native/sync';
import { checkCss } from './check-css.ts';
import { compatData, getSubfeature, listSubfeatures, listUnsupportedBrowsers, type Violation } from './compat-data.ts';

const { builtins, regular_expressions: regularExpressions } = compatData.javascript as Record<string, Identifier>;

/** Every interface, namespace and global function, by the name that TypeScript's libraries give it. */
const globals = new Map<string, Identifier>(
  [compatData.api, builtins!, builtins!.Intl!].flatMap((group) => listSubfeatures(group)),
);
globals.set('IteratorObject', builtins!.Iterator!);

/** Names that are unsupported on at least one interface. Only these need the type checker, which dominates the time. */
const candidateNames = new Set<string>();
/** For each event name, the browsers that lack it on its most widely supported target. */
const unsupportedEvents = new Map<string, string[]>();
for (const [name, feature] of globals) {
  if (listUnsupportedBrowsers(feature).length > 0) candidateNames.add(name);
  for (const [memberName, member] of listSubfeatures(feature)) {
    const browsers = listUnsupportedBrowsers(member);
    if (browsers.length > 0) candidateNames.add(memberName.replace(/_static$/, ''));
    const eventName = /^(.+)_event$/.exec(memberName)?.[1];
    if (eventName && browsers.length < (unsupportedEvents.get(eventName)?.length ?? Infinity)) {
      unsupportedEvents.set(eventName, browsers);
    }
  }
}

// Without `automationRate`, assigning it has no effect other than a higher CPU cost.
candidateNames.delete('automationRate');

const CSS_RULE_PATTERN = /\{\s*[a-z-]+\s*:[^{};]+;/;

/** Returns the names of `type` and its base types. The data lists a mixin's members on each interface that includes it. */
function listTypeNames(type: Type): string[] {
  if (type.isUnionType() || type.isIntersectionType()) return type.getTypes().flatMap(listTypeNames);
  const baseTypes = (type.isTypeReference() ? type.getTarget() : type).getBaseTypes() ?? [];
  return [type.getSymbol()?.name ?? '', ...baseTypes.flatMap(listTypeNames)];
}

function findMember(typeName: string, memberName: string): Identifier | undefined {
  const name = typeName.replace(/^Readonly|Constructor$/, '');
  const owner = globals.get(name);
  return (
    getSubfeature(owner, memberName) ??
    getSubfeature(owner, `${memberName}_static`) ??
    (/\d(Clamped)?Array$/.test(name) ? getSubfeature(builtins!.TypedArray, memberName) : undefined)
  );
}

function isLibrarySymbol(symbol: TsSymbol | undefined): symbol is TsSymbol {
  return !!symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path));
}

/** Returns the feature that `node`, which resolves to `symbol`, refers to, if TypeScript's own libraries declare it. */
function findFeature({ checker }: Project, node: ts.Identifier, symbol: TsSymbol | undefined): Identifier | undefined {
  const { parent, text } = node;
  const isDestructured = ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent);
  const target = isDestructured ? checker.getTypeAtLocation(parent.parent)?.getProperty(text) : symbol;
  if (!isLibrarySymbol(target)) return undefined;
  const ownerName = target.getParent()?.name ?? 'Window';
  const member = findMember(ownerName, text);
  if (member) return member;
  if (target.flags & (SymbolFlags.Variable | SymbolFlags.Function)) return globals.get(text);
  if (globals.has(ownerName) || !ts.isPropertyAccessExpression(parent)) return undefined;
  // The owner is a mixin, or the anonymous type that holds an interface's static members.
  const receiverType = checker.getTypeAtLocation(parent.expression);
  const typeNames = [...(receiverType ? listTypeNames(receiverType) : []), parent.expression.getText()];
  return typeNames.map((typeName) => findMember(typeName, text)).find(Boolean);
}

/** Whether `node` is the callee of an optional call, which is safe where the function is missing. */
function isOptionalCallee({ parent }: ts.Identifier): boolean {
  return ts.isCallExpression(parent.parent) && parent.parent.expression === parent && !!parent.parent.questionDotToken;
}

/** Checks a module's built-ins, web APIs, event names, regular expressions and CSS strings. */
export function checkScript(project: Project, file: ts.SourceFile): Violation[] {
  const violations: Violation[] = [];
  const candidates: ts.Identifier[] = [];
  function report(node: ts.Node, feature: string, browsers: string[] = []): void {
    if (browsers.length > 0) violations.push({ offset: node.getStart(), feature, browsers });
  }
  function visit(node: ts.Node): void {
    if (ts.isImportDeclaration(node) || (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node))) return;
    if (ts.isIdentifier(node) && candidateNames.has(node.text) && !isOptionalCallee(node)) {
      candidates.push(node);
    } else if (ts.isRegularExpressionLiteral(node) && /(?<!\\)\(\?[ims-]+:/.test(node.text)) {
      report(node, 'a regular expression modifier', listUnsupportedBrowsers(regularExpressions!.modifier));
    } else if (ts.isStringLiteral(node) && ts.isCallExpression(node.parent)) {
      // Libraries' own emitters, such as three.js's, may reuse the name of a DOM event.
      if (
        node.parent.expression.getText().endsWith('addEventListener') &&
        unsupportedEvents.get(node.text)?.length &&
        isLibrarySymbol(project.checker.getSymbolAtLocation(node.parent.expression))
      ) {
        report(node, `the ${node.text} event`, unsupportedEvents.get(node.text));
      }
    } else if (
      (ts.isTemplateExpression(node) || ts.isNoSubstitutionTemplateLiteral(node)) &&
      CSS_RULE_PATTERN.test(node.getText())
    ) {
      // Substitutions become identifiers of equal length, which preserves offsets.
      const css = node
        .getText()
        .slice(1, -1)
        .replace(/\$\{[^}]*\}/g, (match) => 'x'.repeat(match.length));
      for (const violation of checkCss(css, false)) {
        violations.push({ ...violation, offset: node.getStart() + 1 + violation.offset });
      }
    }
    node.forEachChild(visit);
  }
  visit(file);
  const symbols = project.checker.getSymbolAtLocation(candidates);
  for (const [index, node] of candidates.entries()) {
    report(node, node.text, listUnsupportedBrowsers(findFeature(project, node, symbols[index])));
  }
  return violations;
}
