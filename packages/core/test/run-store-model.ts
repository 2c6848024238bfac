import { defineCommand, defineGame, defineResource, t } from '@gloam/core';
import { isAutosaveName, RunStore } from '@gloam/core/run-store';
import * as fc from 'fast-check';
import { expect } from 'vitest';

// Each move appends a unique id to `path`, so one state is later progress of another exactly when it extends its path.
const Progress = defineResource('progress', { path: t.string('') });
const move = defineCommand({
  type: 'move',
  fields: { id: 0 },
  offer: () => [],
  run: (world, { id }) => void Object.assign(world.get(Progress), { path: `${world.peek(Progress).path}${id};` }),
});
const die = defineCommand({ type: 'die', run: (world) => world.end('lost') });
export const game = defineGame({
  name: 'paths',
  resources: [Progress],
  commands: [move, die],
  view: (world) => world.peek(Progress).path,
});

let clock = 0;

export function createRunStore(storage, listeners = {}) {
  const defaults = { onWriteError() {}, onConflict() {} };
  return new RunStore({
    storage,
    game,
    describeRun: (run) => run.view(),
    getTime: () => ++clock,
    ...defaults,
    ...listeners,
  });
}

/** Returns the path of every run that `store` can load. */
async function loadRunPaths(store) {
  const paths = [];
  for (const { name } of store.listRuns()) paths.push((await store.loadSlot(name)).autosave.run.view());
  return paths;
}

const OPERATIONS = 'new new move move move move move save load load load reload die undo delete toggleFailure'.split(
  ' ',
);
const operationSequences = fc.array(
  fc.record({ type: fc.constantFrom(...OPERATIONS), tabIndex: fc.nat(1), choice: fc.nat(999) }),
  { minLength: 10, maxLength: 40, size: 'max' },
);

/** `backend` has `openStorage()`, which returns one tab's `SlotStorage`, and `setFailing(isFailing)`. */
async function runOperations(backend, operations, canUndo) {
  const openTab = () => ({
    store: createRunStore(backend.openStorage()),
    autosave: undefined,
    volatilePaths: new Set(),
  });
  const tabs = [openTab(), openTab()];
  /** Paths reported as stored. Each must remain a prefix of a stored run. */
  const storedPaths = new Set();
  let isFailing = false;

  function forgetPrefixes(path) {
    for (const paths of [storedPaths, ...tabs.map(({ volatilePaths }) => volatilePaths)]) {
      for (const prefix of paths) if (path.startsWith(prefix)) paths.delete(prefix);
    }
  }
  function flushTab({ autosave, volatilePaths }, choice) {
    const wasDirty = autosave.isDirty;
    autosave.options = canUndo ? { undo: (run) => run.undo() } : {};
    // A long memo makes the browser backend move older slots to IndexedDB.
    autosave.flush(choice % 4 === 0 ? 'x'.repeat(260_000) : undefined);
    const path = autosave.run.view();
    if (!wasDirty || path === '') return;
    if (autosave.run.outcome && !canUndo) return forgetPrefixes(path);
    if (!isFailing) expect(autosave.isStored).toBe(true);
    (autosave.isStored ? storedPaths : volatilePaths).add(path);
  }

  for (const [id, { type, tabIndex, choice }] of operations.entries()) {
    const tab = tabs[tabIndex];
    const { store, autosave } = tab;
    const slots = store.listSlots();
    const slot = slots[choice % slots.length];
    const isPlaying = autosave !== undefined && autosave.run.outcome === undefined;
    if (type === 'new' || (type === 'move' && !autosave)) tab.autosave = store.createAutosave(await game.start());
    else if (type === 'load' && slot) tab.autosave = (await store.loadSlot(slot.name)).autosave;
    else if (type === 'reload') tabs[tabIndex] = openTab();
    else if (type === 'toggleFailure') {
      isFailing = !isFailing;
      backend.setFailing(isFailing);
    } else if (type === 'save' && isPlaying) store.writeSave(`slot ${choice % 2}`, store.serializeRun(autosave.run));
    else if (type === 'delete' && slot) {
      if (isAutosaveName(slot.name)) forgetPrefixes(slot.metadata.summary);
      store.deleteSlot(slot.name);
    } else if ((type === 'move' || type === 'die') && isPlaying) {
      autosave.run.send(type === 'move' ? { type, id } : { type });
      autosave.markChanged();
    } else if (type === 'undo' && autosave?.run.outcome && canUndo) {
      expect(autosave.run.undo()).toBe(true);
      autosave.markChanged();
    }
    if (tabs[tabIndex].autosave) flushTab(tabs[tabIndex], choice);

    const expectations = [{ store: openTab().store, volatilePaths: storedPaths }, ...tabs];
    for (const { store, volatilePaths: expectedPaths } of expectations.filter((each) => each.volatilePaths.size > 0)) {
      const paths = await loadRunPaths(store);
      const lostPaths = [...expectedPaths].filter((expected) => !paths.some((path) => path.startsWith(expected)));
      expect(lostPaths, `after operation ${id} (${type})`).toEqual([]);
      expect(store.listRuns()[0].metadata.status).not.toBe('new');
    }
  }
}

/** Asserts that no sequence of operations in two tabs loses a run that the player did not delete or finish. */
export async function assertNoRunIsLost(createBackend, runCount) {
  const property = fc.asyncProperty(operationSequences, fc.boolean(), (operations, canUndo) =>
    runOperations(createBackend(), operations, canUndo),
  );
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.RUN_STORE_RUNS ?? runCount) });
}
