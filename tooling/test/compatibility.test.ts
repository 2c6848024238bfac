import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { BROWSER_CHECK_SCRIPT, MINIMUM_BROWSER_VERSIONS } from '../../packages/cli/src/vite/browser-check.ts';
import { checkCompatibility } from '../compatibility/check-files.ts';
import { compatData } from '../compatibility/compat-data.ts';

const UNSUPPORTED_SCRIPTS = [
  'new Uint8Array(1).toBase64();',
  'Uint8Array.fromBase64("");',
  'new Map<string, number>().keys().map(String);',
  '(function* () {})().toArray();',
  '(new Set() as ReadonlySet<number>).union(new Set());',
  'Promise.try(() => 1);',
  'const { escape: escapeText } = RegExp;',
  'new Float16Array(1);',
  'new Intl.DurationFormat();',
  'requestIdleCallback(() => {});',
  'window.requestIdleCallback(() => {});',
  'document.startViewTransition();',
  'document.body.setHTMLUnsafe("");',
  'URL.parse("a");',
  'addEventListener("scrollend", () => {});',
  '/(?i:a)b/.test("");',
  'String(`a { field-sizing: content; }`);',
  'String(`a { backdrop-filter: blur(1px); }`);',
];
const SUPPORTED_SCRIPTS = [
  '[1].map(String).toSorted();',
  'Object.groupBy([], String);',
  '({ union() {} }).union();',
  'document.startViewTransition?.();',
  'Promise.try(() => 1); // compat-ignore: a test of the comment',
  '',
  'String(`a { -webkit-backdrop-filter: blur(1px); backdrop-filter: blur(1px); }`);',
];
const UNSUPPORTED_STYLES = [
  'a { text-decoration: underline dotted; }',
  'a { color: light-dark(red, blue); }',
  'a { justify-content: safe center; }',
  'a { width: calc-size(auto, size); }',
  'a:open { top: 0; }',
  '@starting-style { a { top: 0; } }',
];
const SUPPORTED_STYLES = [
  'a { text-decoration: underline; backdrop-filter: blur(1px); }',
  'a:has(b) { color: color-mix(in srgb, red, blue); height: 100dvh; }',
  '@supports (field-sizing: content) { a { field-sizing: content; } }',
];

const directory = mkdtempSync(join(tmpdir(), 'gloam-compatibility-'));
afterAll(() => rmSync(directory, { recursive: true }));

test('the lint reports exactly the lines that a minimum browser version cannot run', () => {
  const files = {
    'a.ts': [...UNSUPPORTED_SCRIPTS, ...SUPPORTED_SCRIPTS, 'export {};'],
    'a.css': [...UNSUPPORTED_STYLES, ...SUPPORTED_STYLES],
  };
  for (const [name, lines] of Object.entries(files)) writeFileSync(join(directory, name), lines.join('\n'));
  const reportedLines = checkCompatibility(Object.keys(files).map((name) => join(directory, name))).map((message) => {
    const [, name, lineNumber] = /(a\.\w+):(\d+)/.exec(message);
    return files[name][lineNumber - 1];
  });
  expect(new Set(reportedLines)).toEqual(new Set([...UNSUPPORTED_SCRIPTS, ...UNSUPPORTED_STYLES]));
});

test("the browser check's probes first shipped in the minimum versions", () => {
  const { api, javascript } = compatData;
  const probes = {
    chrome: ['URL.canParse', api.URL.canParse_static],
    firefox: ['Intl.Segmenter', javascript.builtins.Intl.Segmenter],
    safari: ['Object.groupBy', javascript.builtins.Object.groupBy],
  };
  for (const [browser, [expression, feature]] of Object.entries(probes)) {
    expect(BROWSER_CHECK_SCRIPT).toContain(expression);
    expect([feature.__compat.support[browser]].flat()[0].version_added).toBe(MINIMUM_BROWSER_VERSIONS[browser]);
  }
});
