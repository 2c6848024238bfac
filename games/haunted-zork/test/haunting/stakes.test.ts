import { describe, expect, test } from 'vitest';
import { ghosts } from '../../src/content/haunting/ghosts.ts';
import { shades } from '../../src/content/haunting/shades.ts';
import { isTreasure } from '../../src/rules/classic/score.ts';
import { startScenario } from './helpers.ts';

describe('madness', () => {
  async function goMad(options) {
    const driver = await startScenario({
      at: 'round-room',
      sanity: 1,
      checked: true,
      holding: ['torch', 'chalice'],
      ...options,
    });
    let output = '';
    while (!output.includes('Madness takes you')) output = driver.pass(1);
    return { driver, output };
  }

  test('carries a held treasure, but no light, to a named cursed room, where it can be taken without a curse', async () => {
    const { driver, output } = await goMad();
    expect(output).toContain('gone off with the chalice, and left it in the Family Plot');
    expect(driver.view.carrying).toEqual(['lamp', 'torch']);
    for (const line of ['status', 'hint'])
      expect(driver.say(line)).toContain('The chalice is waiting in the Family Plot.');
    driver.setSanity(80);
    driver.moveTo('graveyard');
    expect(driver.say('take chalice')).toContain('a treasure won back');
    expect(driver.view).toMatchObject({ cursed: false, carrying: ['lamp', 'torch', 'chalice'] });
    expect(driver.say('status')).not.toContain('waiting');
  });

  test('can be made good for 10 souls', async () => {
    const { driver } = await goMad({ souls: 20 });
    driver.say('redeem chalice');
    expect([driver.story.placeOf('chalice'), driver.view.souls]).toEqual([driver.view.room, 20 - 3 - 10]);
    expect(driver.notices('redeem', 'souls-spent')).toEqual([]);
  });
});

test.each(Object.keys(shades))('the souls in %s exist only below 50 sanity, and pay once', async (room) => {
  const driver = await startScenario({ at: room, sanity: 60 });
  expect(driver.say('look') + driver.say('listen') + driver.say('x shades')).not.toMatch(/LISTEN|souls drawn/);
  driver.setSanity(45);
  expect(driver.story.description()).toContain('LISTEN');
  expect([driver.notices('listen to shades', 'souls'), driver.notices('listen', 'souls')]).toEqual([[2], []]);
});

test.each(Object.entries(ghosts))(
  '%s says what it wants and where that is, and leaves 3 souls for it',
  async (id, { nouns: [noun], wish }) => {
    const driver = await startScenario({ at: 'forest-path', holding: [wish.thing], sanity: false });
    driver.edit((story) => story.move(id, 'forest-path'));
    expect(isTreasure(wish.thing)).toBe(false);
    expect(driver.say(`talk to ${noun}`)).toContain(wish.plea);
    expect(driver.say(`ask about ${wish.topic.split('/')[0]}`)).toContain(wish.clue);
    expect(driver.say(`give brass lantern to ${noun}`)).toContain('That is not it');
    expect(driver.notices(`give ${driver.story.name(wish.thing)} to ${noun}`, 'souls')).toEqual([3]);
    expect(driver.view.carrying).toEqual(['lamp']);
  },
);

test('sleeping through the moon costs 5 souls, or else a treasure, and sleeping until it rises is free', async () => {
  const driver = await startScenario({ at: 'kitchen', moon: true, souls: 7 });
  driver.edit((story) => story.move('chalice', 'trophy-case'));
  const sleep = () => [driver.say('sleep'), driver.view.souls, driver.story.placeOf('chalice')].slice(1);
  expect([sleep(), sleep(), sleep()]).toEqual([
    [2, 'trophy-case'],
    [2, 'trophy-case'],
    [2, 'graveyard'],
  ]);
});
