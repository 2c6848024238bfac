import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import type { Passage } from '@gloam/fiction';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { isObject } from '../storage/json.ts';

/** One input line, if any, and the passages printed in response. */
export interface Exchange {
  line?: string;
  passages: readonly Passage[];
  /** Whether this is the room description that is printed when a run is resumed. */
  isRecap?: boolean;
}

/** The number of exchanges that the page displays. Earlier ones are only in the downloaded transcript. */
export const MAX_DISPLAYED_EXCHANGES = 1000;

const EXCHANGES_PER_CHUNK = 200;
const MISSING_TEXT_NOTICE = '[The start of this story was told in an earlier visit.]\n\n';
const DAMAGED_CHUNK_NOTICE = '[Part of this transcript is damaged.]\n\n';

const formatExchange = ({ line, passages }: Exchange): string =>
  `${line === undefined ? '' : `> ${line}\n`}${passages.map(({ text }) => `${text}\n`).join('')}\n`;

const isPassage = (value: unknown): boolean =>
  isObject(value) && typeof value.text === 'string' && typeof value.kind === 'string';

const isExchange = (value: unknown): value is Exchange =>
  isObject(value) &&
  ['string', 'undefined'].includes(typeof value.line) &&
  Array.isArray(value.passages) &&
  value.passages.every(isPassage);

function decompressChunk(chunk: string): string {
  try {
    return strFromU8(inflateSync(fromBase64(chunk)));
  } catch {
    return DAMAGED_CHUNK_NOTICE;
  }
}

/** Every exchange of a run. Those beyond `MAX_DISPLAYED_EXCHANGES` are stored as compressed text. */
export class StoryHistory {
  readonly recentExchanges: Exchange[];
  /** Base64 of the deflated text of earlier exchanges, oldest first. */
  readonly #chunks: string[];
  readonly #isComplete: boolean;

  /** `memo` is a stored result of `toMemo`, if there is one. Without it, a resumed run's history is incomplete. */
  constructor(memo: unknown, isResumed: boolean) {
    const { recent, whole, chunks }: Record<string, unknown> = isObject(memo) ? memo : { whole: !isResumed };
    this.recentExchanges = Array.isArray(recent) ? recent.filter(isExchange) : [];
    this.#chunks = Array.isArray(chunks) ? chunks.filter((chunk) => typeof chunk === 'string') : [];
    this.#isComplete = whole === true;
  }

  add(exchange: Exchange): void {
    this.recentExchanges.push(exchange);
    if (this.recentExchanges.length < MAX_DISPLAYED_EXCHANGES + EXCHANGES_PER_CHUNK) return;
    const text = this.recentExchanges.splice(0, EXCHANGES_PER_CHUNK).map(formatExchange).join('');
    this.#chunks.push(toBase64(deflateSync(strToU8(text))));
  }

  /** Returns a JSON snapshot, which later calls to `add` do not change. */
  toMemo(): unknown {
    return { recent: [...this.recentExchanges], whole: this.#isComplete, chunks: [...this.#chunks] };
  }

  toText(): string {
    const parts = [...this.#chunks.map(decompressChunk), ...this.recentExchanges.map(formatExchange)];
    return (this.#isComplete ? '' : MISSING_TEXT_NOTICE) + parts.join('');
  }
}
