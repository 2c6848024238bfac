import { type GameEvent, messageOf, type Run } from '@gloam/core';
import { readTextFile } from '@gloam/core/node';
import type { Autosave } from '@gloam/core/run-store';
import type { Passage } from '../content/types.ts';
import { playLine, type Request, STORY_AUTOSAVE, undoTurn } from '../front/requests.ts';
import { completions, recap, type StoryView } from '../front/view.ts';
import { Narrated } from '../model/events.ts';
import { MAX_LINE_LENGTH } from '../parser/words.ts';
import type { SayCommand } from '../story-plugin.ts';
import { DataDirectory } from './data-directory.ts';
import { type Flags, MAX_SEED } from './flags.ts';
import type { TerminalIo } from './terminal-io.ts';
import { DEFAULT_SAVE_NAME, TerminalSaves } from './terminal-saves.ts';
import type { TerminalStory } from './terminal-story.ts';
import { Transcript } from './transcript.ts';

type StoryRun = Run<SayCommand, StoryView>;

const STORY_ENDED_TEXT = 'The story is over. You can UNDO, RESTORE, RESTART or QUIT.';
const AUTOSAVE_WARNING = 'The game is not being autosaved';

/** The state of one terminal process: the current run, its autosave, and the execution of requests. */
export class TerminalSession {
  readonly #story: TerminalStory;
  readonly #flags: Flags;
  readonly #io: TerminalIo;
  readonly #directory: DataDirectory;
  readonly #saves: TerminalSaves;
  readonly #transcript: Transcript;
  readonly #printedWarnings = new Set<string>();
  #autosave!: Autosave;
  /** Whether the player has typed QUIT. */
  hasQuit = false;

  constructor(story: TerminalStory, flags: Flags, io: TerminalIo) {
    this.#story = story;
    this.#flags = flags;
    this.#io = io;
    this.#directory = new DataDirectory(flags.dataDirectory);
    this.#transcript = new Transcript(this.#directory);
    this.#saves = new TerminalSaves({
      directory: this.#directory,
      game: story.game,
      describeRun: (run) => this.getStatusFields(run as StoryRun).join(' | '),
      onAutosaveError: (error) => this.#warnOnce(AUTOSAVE_WARNING, error),
      onConflict: () => this.#printDiagnostic('This game was played in another terminal. Both are kept: see SAVES.'),
    });
  }

  get #run(): StoryRun {
    return this.#autosave.run as StoryRun;
  }

  /** Opens the `--load` file, continues an autosave or starts a new run, according to the flags. */
  async start(): Promise<void> {
    const { loadPath, shouldContinue, seed, choices } = this.#flags;
    if (loadPath !== undefined) {
      const { autosave } = await this.#saves.runStore.loadSave(readTextFile(loadPath));
      return this.#resumeRun(autosave, `Opened ${loadPath}.`);
    }
    const matchesFlags = (run: Run): boolean =>
      (seed ?? run.seed) === run.seed &&
      Object.entries(choices).every(([name, value]) => this.#getOption(run, name) === value);
    const isContinuing = shouldContinue ?? this.#io.isInteractive;
    let latest: Autosave | undefined;
    let selected: Autosave | undefined;
    for await (const autosave of this.#loadAutosaves()) {
      latest ??= autosave;
      if (isContinuing && matchesFlags(autosave.run)) selected = autosave;
      if (selected || !isContinuing) break;
    }
    if (shouldContinue) selected ??= latest;
    if (selected) return this.#resumeRun(selected, 'Carrying on where you left off. RESTART begins again.');
    if (latest) {
      this.#printDiagnostic(`An unfinished game is kept. RESTORE ${latest.slotName?.toUpperCase()} returns to it.`);
    }
    await this.#startNewRun(choices);
  }

  /** Plays `line`. An error is printed, ends the line's command chain, and does not end the session. */
  async handleLine(line: string): Promise<void> {
    const echoedLine = line.trim().slice(0, MAX_LINE_LENGTH);
    if (!echoedLine && !this.#io.isInteractive) return;
    this.#io.echoLine(echoedLine);
    this.#transcript.add(`> ${echoedLine}\n`);
    try {
      for (let pendingLine: string | undefined = line; pendingLine !== undefined;) {
        const { events, request, remainingLine } = playLine(this.#run, pendingLine);
        if (events.length > 0) this.#autosave.markChanged();
        this.#printEvents(events);
        this.#tryOperation('Could not keep the records', () =>
          this.#story.onEvents?.(events, this.#run, this.#directory),
        );
        if (!request && this.#run.outcome !== undefined) this.#printMessage(STORY_ENDED_TEXT);
        pendingLine = request && (await this.#handleRequest(request)) ? remainingLine : undefined;
      }
    } catch (error) {
      this.#printMessage(`That did not work. ${messageOf(error)}`);
    }
  }

  /** Writes the transcript, and the autosave of a run that has a move in it. */
  flush(): void {
    this.#tryOperation('The transcript has stopped', () => this.#transcript.flush());
    if (this.#autosave.hasMove) this.#tryOperation(AUTOSAVE_WARNING, () => this.#autosave.flush());
  }

  end(): void {
    this.flush();
    this.#saves.runStore.retryPendingWrites();
    const goodbyeText = `Goodbye.${this.#isResumable() ? ' Your place is kept.' : ''}`;
    this.#printMessage(this.#io.isInteractive ? goodbyeText : this.getStatusFields().join(' | '));
  }

  getStatusFields(run: StoryRun = this.#run): string[] {
    const view = run.view();
    return [view.title, ...(this.#story.status?.(view) ?? [`Score: ${view.score}`, `Turn: ${view.turn}`])];
  }

  getCompletions(line: string): string[] {
    return completions(this.#run.world, line);
  }

  /** Returns whether the commands chained after the request should be played. */
  async #handleRequest({ request, name }: Request): Promise<boolean> {
    switch (request) {
      case 'save':
        this.#printMessage(await this.#saves.saveRun(this.#run, name || DEFAULT_SAVE_NAME));
        return true;
      case 'saves': {
        this.flush();
        const deletedName = /^delete (.+)$/.exec(name)?.[1]?.replace(/^["'“‘]/, '');
        const saves = this.#saves;
        this.#printMessage(deletedName ? saves.deleteSlot(deletedName, this.#autosave) : saves.describeSlots());
        return true;
      }
      case 'restore':
        return this.#restoreSave(name);
      case 'undo':
        return this.#undoTurn();
      case 'restart':
        await this.#restartRun();
        return true;
      case 'script':
        this.#printMessage(this.#transcript.start(name));
        return true;
      case 'unscript':
        this.#printMessage(this.#transcript.stop());
        return true;
      case 'quit':
        this.hasQuit = true;
        return false;
    }
  }

  #undoTurn(): boolean {
    const isUndone = undoTurn(this.#run);
    if (isUndone) {
      this.#autosave.markChanged();
      this.#printRecap('Undone.');
    } else this.#printMessage('There is nothing to undo.');
    return isUndone;
  }

  async #restoreSave(name: string): Promise<boolean> {
    this.flush();
    const slotName = this.#saves.resolveName(name || DEFAULT_SAVE_NAME, this.#autosave);
    if (slotName === undefined) {
      this.#printMessage(name ? this.#saves.describeMissingSlot(name) : this.#saves.describeSlots());
      return false;
    }
    const { autosave } = await this.#saves.runStore.loadSlot(slotName);
    this.#resumeRun(autosave, `Restored "${name || slotName}".`);
    return true;
  }

  async #restartRun(): Promise<void> {
    this.flush();
    if (this.#isResumable())
      this.#printMessage('Starting again. RESTORE PREVIOUS returns to the game that you have left.');
    const optionNames = Object.keys(this.#story.choices ?? {});
    await this.#startNewRun(Object.fromEntries(optionNames.map((name) => [name, this.#getOption(this.#run, name)])));
  }

  async #startNewRun(choices: Record<string, unknown>): Promise<void> {
    const options = this.#tryOperation('Could not read the records', () => this.#story.startOptions?.(this.#directory));
    const seed = this.#flags.seed ?? Math.floor(Math.random() * MAX_SEED);
    const run = await this.#story.game.start({ seed, options: { ...options, ...choices } });
    this.#setAutosave(this.#saves.runStore.createAutosave(run));
    this.#printEvents(run.openingEvents);
  }

  /** Yields the autosaves that can be continued, most recent first. */
  async *#loadAutosaves(): AsyncGenerator<Autosave> {
    const { runStore } = this.#saves;
    for (const { name } of this.#tryOperation('Could not list the saves', () => runStore.listRuns()) ?? []) {
      const loaded = await runStore.loadSlot(name).catch((error: unknown) => {
        this.#printDiagnostic(`An autosave cannot be opened, and is kept as "${name}". ${messageOf(error)}`);
      });
      const run = loaded?.autosave.run;
      if (loaded && (run?.outcome === undefined || run.canUndo)) yield loaded.autosave;
    }
  }

  #isResumable(): boolean {
    return this.#autosave.isStored && this.#run.outcome === undefined;
  }

  #getOption(run: Run, name: string): unknown {
    return (run.world.peek(this.#story.game.options!) as Record<string, unknown>)[name];
  }

  #setAutosave(autosave: Autosave): void {
    this.#autosave = autosave;
    autosave.options = STORY_AUTOSAVE;
  }

  #resumeRun(autosave: Autosave, message: string): void {
    this.#setAutosave(autosave);
    this.#printRecap(message);
  }

  #printRecap(message: string): void {
    this.#printMessage(message);
    if (this.#run.outcome !== undefined) this.#printMessage(STORY_ENDED_TEXT);
    else for (const passage of recap(this.#run.world)) this.#printPassage(passage);
  }

  /** Calls a non-essential `operation`. If it throws, prints `warning` once and returns undefined. */
  #tryOperation<Result>(warning: string, operation: () => Result): Result | undefined {
    try {
      return operation();
    } catch (error) {
      this.#warnOnce(warning, error);
      return undefined;
    }
  }

  #warnOnce(warning: string, error: unknown): void {
    if (!this.#printedWarnings.has(warning)) this.#printDiagnostic(`${warning}: ${messageOf(error)}`);
    this.#printedWarnings.add(warning);
  }

  /** Prints text that depends on disk state. When input is piped it goes to stderr, so stdout stays reproducible. */
  #printDiagnostic(text: string): void {
    if (this.#io.isInteractive) this.#printMessage(text);
    else this.#io.printError(text);
  }

  #printEvents(events: readonly GameEvent[]): void {
    for (const passage of events.filter(Narrated.is)) this.#printPassage(passage);
  }

  #printMessage(text: string): void {
    this.#printPassage({ kind: 'system', text });
  }

  #printPassage(passage: Passage): void {
    this.#io.printPassage(passage);
    this.#transcript.add(`${passage.text}\n${passage.kind === 'title' ? '' : '\n'}`);
  }
}
