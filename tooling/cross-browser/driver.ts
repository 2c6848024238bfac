/** The operations that the cross-browser tests need, on one browser with an empty profile. */
export interface Driver {
  open(url: string): Promise<void>;
  /** Directs later calls to the page's first iframe, until the next `open`. */
  enterFrame(): Promise<void>;
  /** Waits until a second tab exists, and directs later calls to it. */
  enterNewTab(): Promise<void>;
  /** Evaluates a JavaScript expression, and awaits its value, which must be JSON. */
  evaluate<Value>(expression: string): Promise<Value>;
  click(selector: string): Promise<void>;
  /** `key` is a character, "Enter" or "Escape". */
  setKey(key: string, state: 'down' | 'up'): Promise<void>;
  /** Returns a PNG. */
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}

export const VIEWPORT = { width: 900, height: 560 };
export const POLL_OPTIONS = { timeout: 120_000, interval: 200 };
