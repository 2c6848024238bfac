import { h } from '../widgets/dom.ts';
import { button } from '../widgets/menu.ts';

const MAX_HISTORY_LENGTH = 100;
const MAX_COMPLETIONS = 8;

/** The data and callbacks that the prompt needs. */
export interface PromptHost {
  /** Previously submitted lines, oldest first. */
  history: string[];
  getCompletions(line: string): string[];
  onSubmit(line: string): void;
}

/** The command input. Only history and Tab depend on key events, which on-screen keyboards do not dispatch. */
export class Prompt {
  readonly input = h('input', {
    name: 'command',
    'aria-label': 'Command',
    placeholder: 'What now?',
    autocomplete: 'off',
    autocapitalize: 'none',
    autocorrect: 'off',
    spellcheck: 'false',
    enterkeyhint: 'send',
  });
  readonly element = h('form', { class: 'story-prompt' }, this.input, h('button', { class: 'story-chip' }, 'Enter'));
  readonly completions = h('div', { class: 'story-completions', role: 'group', 'aria-label': 'Completions' });
  readonly #host: PromptHost;
  #completionWords: string[] = [];
  /** The position in the history, counted from the end. At 0 the input holds `#draft`. */
  #historyOffset = 0;
  #draft = '';

  constructor(host: PromptHost) {
    this.#host = host;
    this.element.addEventListener('submit', (event) => {
      event.preventDefault();
      this.#submitLine();
    });
    this.input.addEventListener('input', () => this.#renderCompletions());
    this.input.addEventListener('keydown', (event) => this.#handleKeyDown(event) && event.preventDefault());
  }

  /** Whether the input contains anything except white space. */
  get hasText(): boolean {
    return this.input.value.trim() !== '';
  }

  /** Appends `words` and a trailing space to the input. */
  appendWords(words: string): void {
    this.#setLine(`${this.input.value.trimEnd()} ${words} `.trimStart());
  }

  #submitLine(): void {
    const line = this.input.value.trim();
    const { history } = this.#host;
    if (line === '') return;
    if (line !== history.at(-1)) history.push(line);
    history.splice(0, history.length - MAX_HISTORY_LENGTH);
    this.#historyOffset = 0;
    this.#setLine('');
    this.#host.onSubmit(line);
  }

  #setLine(line: string): void {
    this.input.value = line;
    this.#renderCompletions();
  }

  #renderCompletions(): void {
    const line = this.input.value;
    const prefix = /\S*$/.exec(line)![0].toLowerCase();
    // One letter is often a whole command, such as N.
    const shouldComplete = prefix.length > 1 || (prefix !== '' && line.trim().includes(' '));
    const words = shouldComplete ? this.#host.getCompletions(line) : [];
    this.#completionWords = words.includes(prefix) ? [] : words.slice(0, MAX_COMPLETIONS);
    // Cancelling mousedown keeps focus in the input, so the on-screen keyboard stays open.
    const attributes = { class: 'story-chip', tabindex: -1, onmousedown: (event: Event) => event.preventDefault() };
    this.completions.replaceChildren(
      ...this.#completionWords.map((word) => button(word, () => this.#acceptCompletion(word), attributes)),
    );
  }

  #acceptCompletion(word: string): void {
    this.#setLine(`${this.input.value.replace(/[^\s,.;]*$/, '')}${word} `);
  }

  #handleKeyDown({ key, shiftKey, isComposing }: KeyboardEvent): boolean {
    if (isComposing || shiftKey) return false;
    if (key === 'ArrowUp' || key === 'ArrowDown') this.#navigateHistory(key === 'ArrowUp' ? 1 : -1);
    else if (key === 'Tab' && this.#completionWords[0]) this.#acceptCompletion(this.#completionWords[0]);
    else return false;
    return true;
  }

  #navigateHistory(step: number): void {
    const { history } = this.#host;
    if (this.#historyOffset === 0) this.#draft = this.input.value;
    this.#historyOffset = Math.max(0, Math.min(history.length, this.#historyOffset + step));
    this.#setLine(this.#historyOffset === 0 ? this.#draft : history.at(-this.#historyOffset)!);
  }
}
