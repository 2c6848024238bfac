import { messageOf } from '@gloam/core';
import { executeSave, type Passage, playLine, type Request, recap, undoTurn } from '@gloam/fiction';
import type { Exchange } from './history.ts';
import type { StoryScene, StoryStage } from './types.ts';

const DEFAULT_SAVE_NAME = 'my game';
const STORY_ENDED_TEXT = 'The story is over. You can UNDO, RESTORE or RESTART.';

/** The page operations that requests need. */
export interface RequestHost {
  stage: StoryStage;
  scene: StoryScene;
  addExchange(exchange: Exchange): void;
  restartStory(): unknown;
  downloadTranscript(): unknown;
}

/** A line to play. `isChained` marks the rest of a line that is already in the transcript. */
interface QueuedLine {
  text: string;
  isChained?: boolean;
}

interface RequestResult {
  passages: Passage[];
  /** Whether the commands chained after the request are played. */
  continuesChain?: boolean;
}

/** A RESTORE in progress, by stage. It outlives its page, because loading a save builds a new one. */
const pendingRestores = new WeakMap<StoryStage, { exchange: Exchange; queue: QueuedLine[] }>();

/** Quotation marks keep typed names distinct from the stage's own slot names, such as `auto`. */
const getSlotName = (name: string): string => (/^[1-3]$/.test(name) ? name : `“${name || DEFAULT_SAVE_NAME}”`);

const createMessage = (text: string): Passage[] => [{ kind: 'system', text }];

/** Plays lines in order, and executes their requests. Lines that arrive during SAVE or RESTORE wait for it. */
export class LineProcessor {
  readonly #host: RequestHost;
  readonly #queue: QueuedLine[] = [];
  #isBusy = false;

  constructor(host: RequestHost) {
    this.#host = host;
  }

  /** If this page was loaded by RESTORE, returns that exchange, and schedules the lines that were waiting for it. */
  takeRestoreExchange(): Exchange | undefined {
    const restore = pendingRestores.get(this.#host.stage);
    pendingRestores.delete(this.#host.stage);
    this.#queue.push(...(restore?.queue.splice(0) ?? []));
    // Deferred until every listener has received the scene's first update.
    queueMicrotask(() => this.#processQueue());
    return restore?.exchange;
  }

  enqueueLine(text: string): void {
    this.#queue.push({ text });
    this.#processQueue();
  }

  /** Synchronous until it reaches an asynchronous request. */
  #processQueue(): void {
    while (!this.#isBusy && this.#queue.length > 0 && !this.#host.scene.signal.aborted) {
      const pendingRequest = this.#processLine(this.#queue.shift()!);
      if (!pendingRequest) continue;
      this.#isBusy = true;
      pendingRequest.finally(() => {
        this.#isBusy = false;
        this.#processQueue();
      });
    }
  }

  #processLine({ text, isChained }: QueuedLine): Promise<void> | undefined {
    const { scene } = this.#host;
    const { outcome } = scene.run;
    const { events, request, remainingLine } = playLine({ send: scene.send, outcome }, text);
    // A line that was sent is added to the transcript by the scene's update.
    const line = events.length > 0 || isChained ? undefined : text;
    if (!request) {
      if (outcome !== undefined) this.#host.addExchange({ line, passages: createMessage(STORY_ENDED_TEXT) });
      return undefined;
    }
    const chain: QueuedLine[] = remainingLine === undefined ? [] : [{ text: remainingLine, isChained: true }];
    const slotName = getSlotName(request.name);
    if (request.request === 'restore' && this.#host.stage.savedSlots().includes(slotName)) {
      return this.#restoreSave(slotName, line, chain);
    }
    const finishRequest = ({ passages, continuesChain }: RequestResult): void => {
      if (continuesChain) this.#queue.unshift(...chain);
      this.#host.addExchange({ line, passages });
      scene.refresh();
    };
    if (request.request === 'save') return this.#saveRun(request.name).then(finishRequest);
    finishRequest(this.#handleRequest(request));
    return undefined;
  }

  async #saveRun(name: string): Promise<RequestResult> {
    const { stage } = this.#host;
    let isNameValid = false;
    try {
      const { isStored, replacementText } = await executeSave(name || DEFAULT_SAVE_NAME, (saveName, backupName) => {
        isNameValid = true;
        return stage.saveWithBackup(getSlotName(saveName), getSlotName(backupName));
      });
      const text = isStored
        ? `Saved as ${getSlotName(name)}. ${`RESTORE ${name}`.trim()} brings it back.${replacementText}`
        : 'This browser will not keep that save. Type SAVES, and export it as a file.';
      return { passages: createMessage(text), continuesChain: isStored };
    } catch (error) {
      if (isNameValid) throw error;
      return { passages: createMessage(`Not saved. ${messageOf(error)}`) };
    }
  }

  async #restoreSave(slotName: string, line: string | undefined, chain: QueuedLine[]): Promise<void> {
    const { stage, scene } = this.#host;
    this.#queue.unshift(...chain);
    pendingRestores.set(stage, {
      exchange: { line, passages: createMessage(`Restored ${slotName}.`) },
      queue: this.#queue,
    });
    if (await stage.loadFrom(slotName)) return;
    pendingRestores.delete(stage);
    this.#queue.length = 0;
    if (!scene.signal.aborted)
      this.#host.addExchange({ line, passages: createMessage(`${slotName} was not restored.`) });
  }

  /** Executes a synchronous request, or a RESTORE whose save does not exist. */
  #handleRequest({ request, name }: Request): RequestResult {
    const { stage, scene } = this.#host;
    switch (request) {
      case 'undo':
        return undoTurn(scene.run)
          ? { passages: [...createMessage('Undone.'), ...recap(scene.run.world)], continuesChain: true }
          : { passages: createMessage('There is nothing left to undo.') };
      case 'script':
        this.#host.downloadTranscript();
        return { passages: createMessage('The story so far is on its way to your downloads.'), continuesChain: true };
      case 'unscript': {
        const text = 'There is nothing to stop: SCRIPT downloads the story so far, whenever you like.';
        return { passages: createMessage(text), continuesChain: true };
      }
      case 'restart':
        this.#host.restartStory();
        return { passages: [] };
      case 'quit':
        stage.showTitle();
        return { passages: [] };
      default:
        if (request === 'restore' && name) {
          return { passages: createMessage(`Nothing is saved as ${getSlotName(name)}. SAVES lists what there is.`) };
        }
        stage.showSaves();
        return { passages: [] };
    }
  }
}
