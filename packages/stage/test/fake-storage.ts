import { onTestFinished } from 'vitest';
import { LocalStore, type StorageErrorKind } from '../src/storage/local-store.ts';

/** An in-memory `localStorage` with a quota. Constructing one installs it as the global. */
export class FakeStorage {
  readonly items: Record<string, string> = {};
  readonly reportedErrors: StorageErrorKind[] = [];
  /** In characters. */
  quota = Infinity;
  isDenied = false;

  constructor() {
    const methods: Record<PropertyKey, unknown> = {
      getItem: (key: string) => this.items[key] ?? null,
      removeItem: (key: string) => delete this.items[key],
      setItem: (key: string, text: string): void => {
        const length = this.usedLength - (this.items[key]?.length ?? 0) + text.length;
        if (length > this.quota) throw new DOMException('Quota exceeded', 'QuotaExceededError');
        this.items[key] = text;
      },
    };
    const get = (_: unknown, name: PropertyKey): unknown => {
      if (this.isDenied) throw new DOMException('Access denied', 'SecurityError');
      return methods[name];
    };
    Object.defineProperty(globalThis, 'localStorage', { value: new Proxy(this.items, { get }), configurable: true });
  }

  /** Creates one, and removes the global when the current test finishes. */
  static forThisTest(): FakeStorage {
    onTestFinished(() => void Reflect.deleteProperty(globalThis, 'localStorage'));
    return new FakeStorage();
  }

  get usedLength(): number {
    return Object.values(this.items).reduce((total, text) => total + text.length, 0);
  }

  /** Returns the store of a new tab. */
  open(storageId = 'wisps'): LocalStore {
    return new LocalStore(storageId, (kind) => this.reportedErrors.push(kind));
  }
}
