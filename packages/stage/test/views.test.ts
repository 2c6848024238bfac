import { createNoticeList, createReconciler } from '@gloam/stage';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createLoopGroup } from '../src/audio/loop-group.ts';

test('a reconciler keeps the view of each surviving key, and destroys every other view once', async () => {
  const property = fc.property(fc.array(fc.array(fc.nat(8))), (lists) => {
    const liveViews = new Set();
    const { views, sync } = createReconciler({
      key: (item) => item.id,
      create: ({ id }) => [...liveViews.add({ id })].at(-1),
      update: (view, item) => Object.assign(view, { revision: item.revision }),
      destroy: (view) => expect(liveViews.delete(view)).toBe(true),
    });
    for (const [revision, ids] of [...lists, []].entries()) {
      const previousViews = new Map(views);
      sync(ids.map((id) => ({ id, revision })));
      expect(liveViews).toEqual(new Set([...new Set(ids)].map((id) => ({ id, revision }))));
      for (const id of ids) expect(views.get(id)).toBe(previousViews.get(id) ?? views.get(id));
    }
  });
  await fc.assert(property, { seed: 1 });
});

test('a notice expires after its latest timeout, and the oldest is evicted beyond maxCount', async () => {
  const visibleNames = new Set();
  const timeouts = [];
  const screen = { wait: () => new Promise((resolve) => timeouts.push(resolve)) };
  const list = createNoticeList(screen, { append: ({ name }) => visibleNames.add(name) }, { maxCount: 2 });
  const [a, b, c] = [...'abc'].map((name) => ({
    name,
    style: { setProperty() {} },
    remove: () => visibleNames.delete(name),
  }));
  for (const notice of [a, b, c, b]) list.show(notice);
  expect([...visibleNames]).toEqual(['b', 'c']);
  for (const resolve of timeouts.slice(0, 3)) await resolve();
  expect([...visibleNames]).toEqual(['b']);
  await timeouts[3]();
  expect(visibleNames.size).toBe(0);
});

test('a loop group starts each loop once, and stops those that are omitted or inaudible', () => {
  const calls = [];
  const startLoop = (sound) => {
    calls.push(`start ${sound}`);
    return { setVolume() {}, stop: (fade) => calls.push(`stop ${sound} ${fade}`) };
  };
  const loops = createLoopGroup(startLoop, 2);
  for (const sounds of [['wind'], ['wind', 'rain'], ['rain']]) loops.playOnly(sounds);
  expect(loops.setVolume('rain', 0.5)).toBeDefined();
  expect(loops.setVolume('rain', 0.01)).toBeUndefined();
  expect(calls).toEqual(['start wind', 'start rain', 'stop wind 2', 'stop rain 2']);
});
