import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';

/** Japanese dates have no Latin letters, so a date in another language is detected. */
const PSEUDO_LANGUAGE = 'ja';

/** A Vite plugin that adds a language to a template, in which every engine message is enclosed in ⟦ and ⟧. */
export const pseudoLocalePlugin = {
  name: 'pseudo-locale',
  enforce: 'pre',
  transform(code, id) {
    if (!id.endsWith('/src/main.ts')) return undefined;
    return `import { ENGLISH_MESSAGES } from '@gloam/core/messages';
      const mark = (message) => typeof message === 'string' ? '⟦' + message + '⟧' : (...args) => mark(message(...args));
      const pseudo = Object.fromEntries(Object.entries(ENGLISH_MESSAGES).map(([key, message]) => [key, mark(message)]));
      ${code.replace('createStage({', `createStage({ languages: { en: {}, ${PSEUDO_LANGUAGE}: pseudo },`)}`;
  },
};

/** Runs in the page. Returns every text node and accessible name, except for diagnostics and the names of languages. */
function listPageTexts() {
  const attributes = ['aria-label', 'aria-valuetext', 'aria-description', 'title', 'alt', 'placeholder'];
  return [...document.querySelectorAll('.gloam *:not([translate=no], [name=language] *)')].flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ...attributes.map((name) => element.getAttribute(name) ?? ''),
  ]);
}

/** Returns the words of the template's own string literals, levels and scripts. */
function readTemplateWords(template) {
  const directory = join(import.meta.dirname, '../templates', template, 'src');
  const literals = readdirSync(directory, { recursive: true })
    .filter((name) => /\.(ts|ink|tmx)$/.test(name))
    .flatMap((name) => {
      const source = readFileSync(join(directory, name), 'utf8');
      return name.endsWith('.ink') ? source : (source.replace(/^\s*(\/\/|\/?\*).*/gm, '').match(/(['"`]).*?\1/g) ?? []);
    });
  return new Set(literals.join(' ').match(/\p{L}+/gu));
}

/** Switches a run in progress to the pseudo-locale, visits the shell's screens, and expects no unmarked engine text. */
export async function checkTranslation(page, template, winningRecording) {
  const templateWords = readTemplateWords(template);
  const untranslated = new Set();

  async function inspectScreen(expectedText) {
    await page.waitForFunction((text) => document.body.textContent.includes(text), `⟦${expectedText}`);
    for (const text of await page.evaluate(listPageTexts)) {
      let unmarked = text;
      while (/⟦[^⟦⟧]*⟧/.test(unmarked)) unmarked = unmarked.replace(/⟦[^⟦⟧]*⟧/g, '');
      if (unmarked.match(/[A-Za-z]{2,}/g)?.some((word) => !templateWords.has(word))) untranslated.add(text);
    }
  }
  /** Clicks the last button labelled `label`, then inspects the screen that shows `expectedText`. */
  async function clickButton(label, expectedText) {
    await page.evaluate((text) => {
      [...document.querySelectorAll('button')].findLast((button) => button.textContent.startsWith(text)).click();
    }, `⟦${label}⟧`);
    if (expectedText) await inspectScreen(expectedText);
  }
  const dropFile = (text) =>
    page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], '1'));
      gloam.stage.element.dispatchEvent(new DragEvent('drop', { dataTransfer }));
    }, text);

  const hash = await page.evaluate(async () => {
    await gloam.stage.newRun();
    gloam.stage.showSettings();
    return gloam.run.hash();
  });
  await page.selectOption('[name=language]', PSEUDO_LANGUAGE, { force: true });
  await inspectScreen('Restore defaults');
  expect(
    await page.evaluate(() => [gloam.run.hash(), document.documentElement.lang, document.activeElement.name]),
  ).toEqual([hash, PSEUDO_LANGUAGE, 'language']);
  await clickButton('Restore defaults', 'Are you sure');
  await clickButton('Cancel');
  await page.evaluate(() => document.querySelector('.gloam-key').click());
  await inspectScreen('Press a key');
  await clickButton('Close');
  await page.evaluate(() => gloam.stage.pause());
  await inspectScreen('Paused');
  await clickButton('Saves', 'Slot');
  await clickButton('Save', 'Saved⟧');
  await clickButton('Delete', 'Are you sure');
  await dropFile('gloam-save/1/AAAA');
  await inspectScreen('That save could not be opened');
  await dropFile('{"gloamRecording": 1}');
  await inspectScreen('That recording could not be opened');
  await page.evaluate(() => document.querySelector('.gloam-surface').dispatchEvent(new Event('webglcontextlost')));
  await inspectScreen('The picture was lost');

  await page.evaluate(async (recording) => {
    await gloam.stage.play(await gloam.stage.game.replay(recording));
    gloam.frames(12, 250);
  }, winningRecording);
  await inspectScreen('Play again');
  await page.evaluate((recording) => gloam.stage.watch(recording), winningRecording);
  await inspectScreen('Replay');
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    gloam.stage.saveTo('2');
    gloam.stage.showTitle();
  });
  await inspectScreen('Storage is full');
  await clickButton('Saves', 'Or drop one');
  await page.evaluate(() => dispatchEvent(new ErrorEvent('error', { error: new Error('A test error') })));
  await inspectScreen('Something went wrong');
  expect([...untranslated]).toEqual([]);
}
