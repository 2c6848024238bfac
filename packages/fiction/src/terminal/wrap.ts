/** Wraps plain text to `width` characters, at spaces where possible. wrap-ansi would add a third to start-up time. */
export function wrapLine(line: string, width: number): string[] {
  const rowPattern = new RegExp(`[^ ].{0,${width - 1}}(?= |$)|[^ ]{${width}}`, 'gsu');
  return line.match(rowPattern)?.map((row) => row.trimEnd()) ?? [''];
}
