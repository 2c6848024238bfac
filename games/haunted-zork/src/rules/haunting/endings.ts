import { modify, on, type WorldReader } from '@gloam/core';
import { Arrived } from '@gloam/fiction';
import { BarrowEnding } from '../classic/events.ts';
import { defineHauntedChapter, getHauntedStory, readHauntedStory } from './haunted.ts';
import { endings } from './messages.ts';
import { isEnabled, isNightmare } from './options.ts';
import { souls } from './souls/currency.ts';
import type { Ending } from './types.ts';

function getBarrowEnding(world: WorldReader): Ending {
  if (readHauntedStory(world).is('registrar', 'beaten')) return 'perfect';
  const lacksSouls = isNightmare(world) && isEnabled(world, 'souls') && !souls.reached(world, 'deaths-apprentice');
  return lacksSouls ? 'hollow' : 'original';
}

/** What the barrow holds depends on what was done for the dead. The Halloween ending is the Registrar's door. */
export const barrowEndings = defineHauntedChapter({
  name: 'barrow-endings',
  rules: [
    modify(BarrowEnding, (world) => {
      const ending = getBarrowEnding(world);
      return { outcome: ending === 'hollow' ? 'lost' : 'won', ending, text: endings[ending] } as const;
    }),
    on(Arrived, (world, { room }) => {
      if (room !== 'stone-barrow' || getBarrowEnding(world) !== 'hollow') return;
      getHauntedStory(world).say(
        'From inside comes the sound of a waiting room. Without 100 souls, this will end badly.',
        'system',
      );
    }),
  ],
});
