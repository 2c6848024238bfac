import { findUnexaminableNouns } from '@gloam/fiction';
import { expect, test } from 'vitest';
import { game } from '../../src/index.ts';
import { hauntedRooms, startScenario } from './helpers.ts';

/** Words that the check reports but that name nothing solid in their room: abstractions, verbs and absent things. */
const NOT_PRESENT = new Set(
  `agree apart asks ball beat begging black bleeding blue boat body care charge clearer climbs clot coffin conviction
  curse dissection distinctive donation dry echo fewer fifth fourth game give go goes going great hang hangs happy hers
  image itch judgement key leaving living loves lying narrower news nightmare opens overhead owner pace party pay person
  points prayer pruning race real red relief repair rescue row run scene sceptre second session sideways smallest
  spadefuls spoilsport squeeze standing swim tiptoe touch useful wade walking wanting welcome whole worn written yellow`.split(
    /\s+/,
  ),
);

const listMissing = (world, getTexts) =>
  findUnexaminableNouns(world, getTexts).filter(({ noun }) => !NOT_PRESENT.has(noun));

test.each(['classic', 'haunted'])('every solid thing in a %s description can be examined', async (mode) => {
  expect(listMissing((await game.start({ options: { mode }, checked: false })).world)).toEqual([]);
});

test('every solid thing in a disturbed description can be examined', async () => {
  const { run } = await startScenario({ moon: true });
  expect(listMissing(run.world, (room) => [hauntedRooms[room].disturbed.replace('{exits}', '')])).toEqual([]);
});

test('what the moon adds to a description is present only under the moon', async () => {
  const driver = await startScenario({ at: 'clearing', moon: true });
  expect(driver.say('x dew')).toContain('dries brown');
  driver.moveTo('kitchen');
  expect(driver.say('x dew')).toContain('no dew here');
});
