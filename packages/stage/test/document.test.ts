import { expect, test, vi } from 'vitest';
import { openDocument } from '../src/storage/document.ts';
import { FakeStorage } from './fake-storage.ts';

test('a document gains new fields, and migrates from an earlier version', () => {
  const store = FakeStorage.forThisTest().open();
  openDocument(store, 'log', { deaths: 0 }).set({ deaths: 3 });
  expect(openDocument(store, 'log', { deaths: 0, wins: 1 }).get()).toEqual({ deaths: 3, wins: 1 });
  const migrate = (old: unknown): number[] => [(old as { deaths: number }).deaths];
  expect(openDocument<number[]>(store, 'log', [], { version: 2, migrate }).get()).toEqual([3]);
});

test('a document with a newer version is never overwritten', () => {
  const storage = FakeStorage.forThisTest();
  openDocument(storage.open(), 'log', 0, { version: 2 }).set(7);
  const older = openDocument(storage.open(), 'log', 0);
  older.update((count) => count + 1);
  older.update((count) => count + 1);
  expect([older.get(), storage.reportedErrors[0]]).toEqual([2, 'newer']);
  expect(openDocument(storage.open(), 'log', 0, { version: 2 }).get()).toBe(7);
});

test.each([
  ['a field of the wrong type', '{"version":2,"value":{"runs":5}}'],
  ['null', '{"version":2,"value":null}'],
  ['excessive nesting', `{"version":2,"value":{"runs":${'['.repeat(1e5)}${']'.repeat(1e5)}}}`],
  ['a value that its migration cannot read', '{"version":1}'],
])('a document holding %s is reset, and its text is backed up', (_, text) => {
  const storage = FakeStorage.forThisTest();
  const consoleError = vi.spyOn(console, 'error').mockImplementation(() => {});
  storage.items['gloam:wisps:document:log'] = text;
  const migrate = (old: unknown): { runs: number[] } => ({ runs: [...(old as number[])] });
  const log = openDocument(storage.open(), 'log', { runs: [0] }, { version: 2, migrate });
  log.update(({ runs }) => ({ runs: [...runs, 1] }));
  consoleError.mockRestore();
  expect([log.get(), storage.reportedErrors[0]]).toEqual([{ runs: [0, 1] }, 'damaged']);
  expect(Object.values(storage.items)).toContain(text);
});

test('a document refuses a value that it could not read back', () => {
  const best = openDocument<{ score: number | null }>(FakeStorage.forThisTest().open(), 'best', { score: 0 });
  expect(() => best.set({ score: null })).toThrow('"best": value must have the same types');
});
