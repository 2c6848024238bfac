import { type DataDirectory, encodeFileName } from './data-directory.ts';
import { replaceControlCharacters } from './terminal-io.ts';

/** A session's input and output. It is buffered from the start of the session until SCRIPT opens a file. */
export class Transcript {
  readonly #directory: DataDirectory;
  #buffer = '';
  #file?: string;

  constructor(directory: DataDirectory) {
    this.#directory = directory;
  }

  add(text: string): void {
    this.#buffer += replaceControlCharacters(text);
  }

  /** Appends the buffer to the file. If that throws, the file is closed. */
  flush(): void {
    const file = this.#file;
    if (!file || !this.#buffer) return;
    this.#file = undefined;
    this.#directory.append(file, this.#buffer);
    this.#buffer = '';
    this.#file = file;
  }

  start(name: string): string {
    const file = `transcripts/${encodeFileName(name || new Date().toISOString().slice(0, 19).replace(/\D/g, '-'))}.txt`;
    this.flush();
    this.#file = file;
    this.flush();
    return `The transcript is being kept in ${this.#directory.resolvePath(file)}. UNSCRIPT stops it.`;
  }

  stop(): string {
    if (!this.#file) return 'No transcript is being kept. SCRIPT starts one.';
    this.flush();
    this.#file = undefined;
    return 'The transcript is closed.';
  }
}
