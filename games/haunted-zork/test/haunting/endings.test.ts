import { describe, expect, test } from 'vitest';
import { defeatRegistrar, startAtDesk } from './boss-helpers.ts';
import { startScenario } from './helpers.ts';

function enterBarrow(it) {
  it.edit((story) => story.award(350 - story.score));
  it.moveTo('kitchen');
  it.say('rest');
  it.moveTo('west-of-house');
  const said = it.say('southwest') + it.say('enter barrow');
  return [it.run.outcome, it.view.ending, said];
}

describe('endings', () => {
  test('350 points alone is the Original', async () => {
    expect(enterBarrow(await startScenario())).toEqual(['won', 'original', expect.stringContaining('Original ending')]);
  });

  test('the door behind the Registrar is the Halloween ending, once he is beaten', async () => {
    const it = await startAtDesk();
    it.say('south');
    expect(it.run.outcome).toBeUndefined();
    defeatRegistrar(it);
    it.setSanity(10);
    expect(it.say('south')).toContain('This is the Halloween ending. The treasures of the house are another story');
    expect([it.run.outcome, it.view.ending]).toEqual(['won', 'halloween']);
  });

  test.each(['haunted', 'nightmare'])('both together are the Perfect in %s', async (mode) => {
    const it = await startAtDesk({ mode });
    defeatRegistrar(it);
    expect(enterBarrow(it)).toEqual(['won', 'perfect', expect.stringContaining('the true one')]);
  });

  test("Nightmare's barrow without the souls is hollow, and the player is warned", async () => {
    const said = expect.stringMatching(/Without 100 souls[\s\S]*hollow ending/);
    expect(enterBarrow(await startScenario({ mode: 'nightmare', souls: 99 }))).toEqual(['lost', 'hollow', said]);
  });
});
