import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data';
import { MINIMUM_BROWSER_VERSIONS } from '../../packages/cli/src/vite/browser-check.ts';

export const compatData: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** A use of a feature that a minimum browser version lacks. */
export interface Violation {
  /** The character offset in the checked text. */
  offset: number;
  feature: string;
  browsers: string[];
}

const isAtMost = (version: string, limit: string): boolean =>
  version.replace('≤', '').localeCompare(limit, 'en', { numeric: true }) <= 0;

/** Returns the minimum browser versions that lack `feature`. With `allowPrefix`, vendor-prefixed support counts. */
export function listUnsupportedBrowsers(feature: Identifier | undefined, allowPrefix = false): string[] {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return Object.entries(MINIMUM_BROWSER_VERSIONS)
    .filter(
      ([browser, minimum]) =>
        ![support[browser as keyof typeof MINIMUM_BROWSER_VERSIONS] ?? []]
          .flat()
          .some(
            ({ version_added: added, version_removed: removed, flags, prefix, alternative_name: alias }) =>
              added &&
              isAtMost(added, minimum) &&
              !(removed && isAtMost(removed, minimum)) &&
              !flags &&
              !alias &&
              (allowPrefix || !prefix),
          ),
    )
    .map((entry) => entry.join(' '));
}

/** Returns the subfeatures of `feature` by name. */
export function listSubfeatures(feature: Identifier): [name: string, subfeature: Identifier][] {
  return Object.entries(feature).filter(([name]) => name !== '__compat') as [string, Identifier][];
}

/** Returns the own property `name` of `feature`, so that names such as "constructor" do not match inherited ones. */
export function getSubfeature(feature: Identifier | undefined, name: string): Identifier | undefined {
  return feature && Object.hasOwn(feature, name) ? feature[name] : undefined;
}
