import { clearScreenDown, createInterface, cursorTo, type Interface, moveCursor } from 'node:readline';
import { styleText } from 'node:util';
import type { Passage, PassageKind } from '../content/types.ts';
import { wrapLine } from './wrap.ts';

const PROMPT = '> ';
const MAX_WIDTH = 100;
const MIN_WIDTH = 20;
const HISTORY_SIZE = 500;

/** Replaces control characters with U+FFFD, so that typed or loaded text cannot inject escape sequences. */
export function replaceControlCharacters(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, '\uFFFD');
}

const STYLES: { [Kind in PassageKind]?: Parameters<typeof styleText>[0] } = {
  title: ['bold', 'yellow'],
  parser: 'green',
  system: 'cyan',
};

/** Line input and passage output. When stdout is not a TTY, output is unstyled and unwrapped. */
export class TerminalIo {
  /** Whether stdin is a TTY. */
  readonly isInteractive = process.stdin.isTTY === true;
  readonly #isLineEditing = this.isInteractive && process.stdout.isTTY === true && process.env.TERM !== 'dumb';
  #reader?: Interface;
  #isClosed = false;

  printPassage({ kind, text }: Passage): void {
    const wrapped = this.#wrapText(text);
    process.stdout.write(`${styleText(STYLES[kind] ?? [], wrapped)}\n${kind === 'title' ? '' : '\n'}`);
  }

  /** Writes `text` to stderr. */
  printError(text: string): void {
    console.error(replaceControlCharacters(text));
  }

  /** Prints `line` with its prompt, unless the terminal's own echo is still on screen. */
  echoLine(line: string): void {
    if (this.#isLineEditing) this.#eraseRows(0);
    if (this.#isLineEditing || !this.isInteractive)
      process.stdout.write(`${styleText('bold', this.#wrapText(PROMPT + line))}\n`);
  }

  /** Yields input lines until stdin ends or `close` is called. */
  async *readLines(
    getStatusFields: () => string[],
    getCompletions: (line: string) => string[],
  ): AsyncGenerator<string> {
    const reader = createInterface({
      input: process.stdin,
      output: this.isInteractive ? process.stdout : undefined,
      terminal: this.#isLineEditing,
      crlfDelay: Number.POSITIVE_INFINITY,
      historySize: HISTORY_SIZE,
      removeHistoryDuplicates: true,
      completer: (line: string) => [
        getCompletions(line).map((word) => `${word} `),
        /[^\s,.;]*$/.exec(line)![0].toLowerCase(),
      ],
    });
    this.#reader = reader;
    let queuedLineCount = 0;
    const showPrompt = (): void => {
      if (!this.isInteractive || this.#isClosed || queuedLineCount > 0) return;
      reader.setPrompt(`${this.#formatStatusBar(getStatusFields())}\n${PROMPT}`);
      reader.prompt(true);
    };
    reader.on('line', (line) => {
      queuedLineCount++;
      if (!this.#isLineEditing) return;
      // The status bar is part of the prompt. Both are erased after input, so the scrollback has only the transcript.
      const promptRowCount = reader.getPrompt().split('\n').length;
      const inputLength = line.length + (promptRowCount > 1 ? PROMPT.length : 0);
      this.#eraseRows(promptRowCount + Math.floor(inputLength / this.#columnCount));
      reader.setPrompt('');
    });
    reader.on('SIGINT', () => this.close());
    reader.on('close', () => {
      this.#isClosed = true;
      if (this.isInteractive && queuedLineCount === 0) process.stdout.write('\n\n');
    });
    showPrompt();
    for await (const line of reader) {
      yield line;
      queuedLineCount--;
      showPrompt();
    }
  }

  close(): void {
    this.#reader?.close();
    process.stdin.destroy();
  }

  get #columnCount(): number {
    return process.stdout.columns || 80;
  }

  get #wrapWidth(): number {
    return Math.max(MIN_WIDTH, Math.min(this.#columnCount - 1, MAX_WIDTH));
  }

  #wrapText(text: string): string {
    if (!process.stdout.isTTY) return replaceControlCharacters(text);
    const wrapIndentedLine = (line: string): string => {
      const indent = /^ */.exec(line)![0].slice(0, MIN_WIDTH / 2);
      return wrapLine(line, this.#wrapWidth - indent.length)
        .map((row) => indent + row)
        .join('\n');
    };
    return replaceControlCharacters(text).split('\n').map(wrapIndentedLine).join('\n');
  }

  #formatStatusBar(fields: string[]): string {
    // Spaces inside a field become non-breaking, so that wrapping occurs only between fields.
    const text = fields.map((field) => replaceControlCharacters(field).replaceAll(' ', '\u00a0')).join('\u00a0| ');
    const rows = wrapLine(text, this.#wrapWidth - 2).map((row) => row.replaceAll('\u00a0', ' '));
    return rows.map((row) => styleText('inverse', ` ${row.replace(/ \|$/, '')}`.padEnd(this.#wrapWidth))).join('\n');
  }

  #eraseRows(rowsAbove: number): void {
    moveCursor(process.stdout, 0, -rowsAbove);
    cursorTo(process.stdout, 0);
    clearScreenDown(process.stdout);
  }
}
