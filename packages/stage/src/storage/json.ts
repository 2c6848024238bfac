import { LIMITS } from '@gloam/core';

/** Parses `text` as a JSON object. Returns undefined if it is invalid, exceeds `LIMITS` or is not an object. */
export function parseObject(text: string): Record<string, unknown> | undefined {
  if (text.length > LIMITS.fileLength) return undefined;
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) && isWithinDepth(value, 2 * LIMITS.nesting) ? value : undefined;
  } catch {
    return undefined;
  }
}

function isWithinDepth(value: unknown, maxDepth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return maxDepth > 0 && Object.values(value).every((child) => isWithinDepth(child, maxDepth - 1));
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
