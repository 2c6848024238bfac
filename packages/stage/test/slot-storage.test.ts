import 'fake-indexeddb/auto';
import { createStore, keys } from 'idb-keyval';
import { expect, test } from 'vitest';
import { assertNoRunIsLost, createRunStore, game } from '../../core/test/run-store-model.ts';
import { BrowserSlotStorage } from '../src/storage/browser-slot-storage.ts';
import { FakeStorage } from './fake-storage.ts';

const openStore = (storage, storageId, listeners) =>
  createRunStore(new BrowserSlotStorage(storage.open(storageId)), listeners);
const createData = (save, savedAt = 1) => ({ save, summary: '', savedAt, status: 'played' });
const listSummaries = (store) => store.listRuns().map(({ metadata }) => metadata.summary);

function playMove(autosave, id) {
  autosave.run.send({ type: 'move', id });
  autosave.markChanged();
  autosave.flush();
  return autosave;
}

test('no sequence of new, load, save, reload, second tab, death and failed write loses a run', async () => {
  FakeStorage.forThisTest();
  let backendCount = 0;
  await assertNoRunIsLost(() => {
    const storage = new FakeStorage();
    const storageId = `model-${backendCount++}`;
    return {
      openStorage: () => new BrowserSlotStorage(storage.open(storageId)),
      setFailing: (isFailing) => Object.assign(storage, { quota: isFailing ? 0 : Infinity }),
    };
  }, 30);
});

test('a run with no move is replaced by the next run, and is not what Continue offers', async () => {
  const store = openStore(FakeStorage.forThisTest());
  playMove(store.createAutosave(await game.start()), 1);
  for (let seed = 0; seed < 3; seed++) store.createAutosave(await game.start({ seed })).flush();
  expect(listSummaries(store)).toEqual(['1;', '']);
  playMove(store.createAutosave(await game.start()), 2);
  expect(listSummaries(store)).toEqual(['2;', '1;']);
});

test('loading one save repeatedly adds one run, and keeps the later progress', async () => {
  const store = openStore(FakeStorage.forThisTest());
  const autosave = playMove(store.createAutosave(await game.start()), 1);
  store.writeSave('early', store.serializeRun(autosave.run));
  playMove(autosave, 2);
  for (let count = 0; count < 3; count++) (await store.loadSlot('early')).autosave.flush();
  expect(listSummaries(store)).toEqual(['1;', '1;2;']);
});

test('slots are listed newest first under any name, and are namespaced by storage id', () => {
  const storage = FakeStorage.forThisTest();
  const names = ['tab-1', 'previous', '1'];
  for (const [index, name] of names.entries()) openStore(storage, 'a').writeSave(name, createData('', 9 - index));
  openStore(storage, 'a:save').writeSave('3', createData(''));
  const store = openStore(storage, 'a');
  expect([store.listSlots().map(({ name }) => name), store.listRuns()]).toEqual([names, []]);
});

test('a slot with a newer format is copied before it is overwritten', async () => {
  const storage = FakeStorage.forThisTest();
  const newerText = JSON.stringify({ format: 9, ...createData('newer') });
  storage.items['gloam:wisps:save:1'] = newerText;
  const store = openStore(storage);
  store.writeSave('1', createData('new'));
  expect((await store.readSlot('1')).save).toBe('new');
  expect(Object.values(storage.items)).toContain(newerText);
});

test('saves work in memory while storage is denied, and are written when it is allowed again', async () => {
  const storage = FakeStorage.forThisTest();
  const errors = [];
  const store = openStore(storage, 'wisps', { onWriteError: (error) => errors.push(error.name) });
  storage.isDenied = true;
  expect((await store.writeSaveWithBackup('1', createData('first'), '1.bak')).isStored).toBe(false);
  expect([store.listSlots(), errors]).toMatchObject([[{ name: '1', isVolatile: true }], ['SecurityError']]);
  storage.isDenied = false;
  store.writeSave('2', createData('second'));
  expect((await openStore(storage).readSlot('1')).save).toBe('first');
});

test('200 saves, and one larger than the quota, are stored; deleting them leaves nothing', async () => {
  const storage = Object.assign(FakeStorage.forThisTest(), { quota: 1_000_000 });
  const store = openStore(storage, 'capacity');
  const saves = Array.from({ length: 201 }, (_, index) => `${index}`.padEnd(index === 100 ? 2_000_000 : 30_000, '.'));
  for (const [index, save] of saves.entries()) {
    expect((await store.writeSaveWithBackup(`${index}`, createData(save, index), 'backup')).isStored).toBe(true);
  }
  const reopenedStore = openStore(storage, 'capacity');
  for (const [index, save] of saves.entries()) {
    expect((await reopenedStore.readSlot(`${index}`)).save === save).toBe(true);
    reopenedStore.deleteSlot(`${index}`);
  }
  const listBlobKeys = async () =>
    (await keys(createStore('gloam', 'saves'))).filter((key) => key.includes('capacity'));
  await expect.poll(listBlobKeys, { timeout: 60_000 }).toEqual([]);
  expect(storage.items).toEqual({});
});
