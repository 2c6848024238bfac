let functionCount = 0;

/**
 * Evaluates `source` as a function body, with the entries of `scope` as its variables. Code shared by every schema or
 * query would be megamorphic, so each gets its own. Only JSON-quoted field names and indices are interpolated.
 */
export function compileFunction<T>(scope: Record<string, unknown>, source: string): T {
  // Engines share type feedback between functions with identical source; the counter makes each source unique.
  const body = `'use strict'; ${source} // ${functionCount++}`;
  return new Function(...Object.keys(scope), body)(...Object.values(scope));
}
