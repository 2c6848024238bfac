import { createRandom, type Random } from '@gloam/core';
import { choice, slider } from '@gloam/stage';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Bindings } from '../src/input/bindings.ts';
import { createSettings } from '../src/settings/settings.ts';
import { BrowserSlotStorage } from '../src/storage/browser-slot-storage.ts';
import { openDocument } from '../src/storage/document.ts';
import { FakeStorage } from './fake-storage.ts';
import fixture from './fixtures/settings-1.json' with { type: 'json' };

const RUN_COUNT = Number(process.env.FUZZ_RUNS ?? 3000);
const VALUES = [
  'null',
  '[]',
  '{}',
  '1e999',
  '-1',
  '2',
  '""',
  'true',
  '[null]',
  '"constructor"',
  '{"__proto__":{"fog":1}}',
];
const GAME_SETTINGS = { glow: slider('Glow', 0.5), fog: choice('Fog', 'thin', { thin: 'Thin', thick: 'Thick' }) };
const ACTIONS = { ring: { label: 'Ring', bindings: ['Space'] } };
const SLOT = JSON.stringify({ format: 1, save: 'a save', summary: 'A summary', savedAt: 1e12, memo: { lines: [1] } });

/** Truncates, corrupts or duplicates part of `text`, or replaces one JSON value while keeping the syntax valid. */
function mutate(text: string, random: Random): string {
  const offset = random.int(0, text.length);
  const kind = random.int(0, 5);
  if (kind === 0) return text.slice(0, offset);
  if (kind === 1) return text.slice(0, offset) + String.fromCharCode(random.int(0, 127)) + text.slice(offset + 1);
  if (kind === 2) return text.slice(0, offset) + text.slice(random.int(0, text.length));
  const valueMatches = [...text.matchAll(/(?<=:)(?=([\d.]+|true|"[^"]*"|\[.*?\]|\{.*?\}))/g)];
  if (valueMatches.length === 0) return text;
  const { index, 1: oldValue } = random.pick(valueMatches);
  return text.slice(0, index) + random.pick(VALUES) + text.slice(index + oldValue!.length);
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

test('mutated settings, bindings and slots give usable values or are reported, and their text is never lost', () => {
  vi.stubGlobal('matchMedia', () => ({ matches: false, addEventListener() {} }));
  vi.stubGlobal('addEventListener', () => {});
  onTestFinished(() => void vi.unstubAllGlobals());
  FakeStorage.forThisTest();
  const random = createRandom(1);
  let reported = 0;

  for (let run = 0; run < RUN_COUNT; run++) {
    const storage = new FakeStorage();
    for (const [key, text] of Object.entries({ ...fixture, 'gloam:wisps:save:1': SLOT })) {
      storage.items[key] = random.chance(0.7) ? mutate(text, random) : mutate(mutate(text, random), random);
    }
    const texts = Object.values(storage.items);
    const store = storage.open();
    const settings = createSettings<Record<string, unknown>>(GAME_SETTINGS, openDocument(store, 'gloam-settings', {}));
    const { masterVolume, glow, fog, captions } = settings.values;
    const settingsReported = storage.reportedErrors.length > 0;
    const bindings = new Bindings(ACTIONS, openDocument(store, 'gloam-bindings', {}));
    const labels = bindings.getBindings('ring').map((binding) => bindings.getDisplayName(binding));
    const slots = new BrowserSlotStorage(store);
    const { metadata } = slots.getSlot('1')!;
    settings.set('glow', 1);
    bindings.rebind('ring', 'KeyB');
    slots.writeSlot('1', { save: '', summary: '', savedAt: 1, status: 'played' });

    const invariants = {
      sliders: [masterVolume, glow].every((value) => typeof value === 'number' && value >= 0 && value <= 1),
      others: (fog === 'thin' || fog === 'thick') && typeof captions === 'boolean',
      labels: labels.every((label) => typeof label === 'string'),
      slot: !metadata || new Date(metadata.savedAt).toJSON() !== null,
      reported: settingsReported || isJson(texts[0]!),
      changes: settings.values.glow === 1 && bindings.getBindings('ring').includes('KeyB'),
      kept: texts.every((text) => isJson(text) || Object.values(storage.items).includes(text)),
    };
    const violations = Object.entries(invariants).flatMap(([name, isSatisfied]) => (isSatisfied ? [] : [name]));
    expect(violations, texts.join('\n')).toEqual([]);
    if (settingsReported) reported++;
  }
  // The test is only meaningful if both outcomes are frequent.
  expect(reported / RUN_COUNT).toBeGreaterThan(0.2);
  expect(reported / RUN_COUNT).toBeLessThan(0.8);
});
