import { modify, type WorldReader } from '@gloam/core';
import { HelpText } from '@gloam/fiction';
import { formatRoomName, HintInsertion } from '../../rules/classic/hints.ts';
import { isCursed } from '../../rules/haunting/curse/curses.ts';
import { defineHauntedChapter, getEntries, type HauntedStory } from '../../rules/haunting/haunted.ts';
import { describeLostTreasures } from '../../rules/haunting/lost-treasures.ts';
import { isMoonDown, moon } from '../../rules/haunting/moon/cycle.ts';
import { isEnabled, isNightmare, MECHANICS, type Mechanic } from '../../rules/haunting/options.ts';
import { getSanityBand } from '../../rules/haunting/sanity/sanity.ts';
import { souls } from '../../rules/haunting/souls/currency.ts';
import { getPrice } from '../../rules/haunting/souls/spending.ts';
import { formatStatusLines, formatTurnCount } from '../../rules/haunting/status-lines.ts';
import { getHauntingView } from '../../rules/haunting/view.ts';
import { captives } from './captives.ts';
import { shades } from './shades.ts';

const HELP: Record<Mechanic, string> = {
  sanity:
    'Sanity: horrors and the underground wear it down; puzzles and treasures build it up. REST in the kitchen or attic. Below 50 you see souls that the sane cannot; at 0 you lose a treasure.',
  curse: 'Curses: PRAY before you take from the dead, and examine things before you open or wear them.',
  moon: 'The blood moon doubles every loss of sanity, but some things need it. SLEEP in a safe room until it turns; sleeping while it is up costs 5 souls, or a treasure goes astray.',
  souls:
    'Souls are trapped in mirrors, portraits and worse, and each ghost wants something: TALK to it. SOULS lists what they buy; 100 open another ending.',
};

function formatCurseAdvice(world: WorldReader): string {
  const bought = isEnabled(world, 'souls') ? `; or CLEANSE for ${getPrice(world, 'curse')} souls` : '';
  const time = isNightmare(world) ? 'Time will not lift it.' : 'Otherwise it wears off in the end.';
  return `To break the curse: DRINK holy water (there is some in the temple), hold the temple's ceremony, banish the dead from their gate, or SACRIFICE jewellery at the altar${bought}. The altar takes a treasure too, but keeps it, and with it the full score and the barrow. ${time}`;
}

/** What is most pressing comes ahead of the puzzle's hint. */
function advise(story: HauntedStory): void {
  const { world } = story;
  const band = getSanityBand(world);
  if (band === 'disturbed' || band === 'broken') {
    story.say(
      'To mend your mind: REST in the kitchen or attic, eat blessed bread, or light the cursed lantern from the graves. EXITS never lies.',
    );
  }
  story.say(describeLostTreasures(story).join(' '));
  if (isCursed(world)) story.say(formatCurseAdvice(world));
}

/** Where more souls are to be had, for HINT SOULS. */
function formatSoulHint(story: HauntedStory): string {
  const { world } = story;
  if (souls.reached(world, 'deaths-apprentice'))
    return 'You have souls enough. The Registrar is in the Realm of Eternal Torment.';
  const left = getEntries(captives).filter(([id]) => !story.is(id, 'freed'));
  const passedBy = left.find(([, { room }]) => story.visited(room))?.[1];
  if (passedBy) return `You left souls in the ${passedBy.name}, at ${story.title(passedBy.room)}.`;
  if (souls.reached(world, 'necromancer') && !story.visited('crypt'))
    return 'UNSEAL the slab among the graves, southwest of the garden.';
  if (souls.reached(world, 'soul-reaper') && !(story.visited('gibbet-hill') && story.visited('lost-shift'))) {
    return "Hidden paths lead northwest from Hangman's Wood, and north from the Pithead.";
  }
  const shadeRoom = getEntries(shades).find(([room]) => story.visited(room) && !story.is(room, 'shade-freed'))?.[0];
  const shadeHint =
    shadeRoom && isEnabled(world, 'sanity')
      ? ` Below 50 sanity, you could see someone in ${formatRoomName(story, shadeRoom)}.`
      : '';
  return `Souls come of ghosts given what they want, slain monsters, the rites of the temple, altar and gate, the drained lake and the bone maze. The sealed doors in the attic and the Drowned Court hide more than they cost.${shadeHint}`;
}

function formatStatus(story: HauntedStory): string {
  return (
    [...formatStatusLines(getHauntingView(story.world)), ...describeLostTreasures(story)].join('\n') ||
    'Nothing is haunting you.'
  );
}

function listAchievements({ world }: HauntedStory): string {
  return (
    getHauntingView(world)
      .achievements.map(({ name, description, earned }) => `[${earned ? 'x' : ' '}] ${name}: ${description}`)
      .join('\n') || 'There is nothing to boast of in this story but finishing it.'
  );
}

/** HELP, HINT, STATUS and ACHIEVEMENTS, as the haunting extends them. */
export const guidance = defineHauntedChapter({
  name: 'guidance',
  verbs: {
    status: { grammar: ['status/sanity'], free: true, run: formatStatus },
    achievements: { grammar: ['achievements'], free: true, run: listAchievements },
    hint: { grammar: ['hint/hints/clue [text]'] },
  },
  before: {
    hint: (story, { text = '' }) =>
      /soul/.test(text) && isEnabled(story.world, 'souls') ? formatSoulHint(story) : advise(story),
  },
  rules: [
    modify(HintInsertion, (world, _, { slot }) => {
      if (slot === 'pray') return isEnabled(world, 'curse') ? "PRAY (for the owner's leave), " : '';
      if (slot === 'moonrise') return isMoonDown(world) ? 'SLEEP (to see the moon up), ' : '';
      const turnCount = formatTurnCount(moon.at(world).remaining);
      return isEnabled(world, 'moon') ? ` The moon will turn the maze in ${turnCount}; ask again then.` : '';
    }),
    modify(HelpText, (world, text) => {
      const lines = MECHANICS.filter((mechanic) => isEnabled(world, mechanic)).map((mechanic) => `  ${HELP[mechanic]}`);
      return [text, 'The haunting (STATUS, ACHIEVEMENTS, HINT SOULS):', ...lines].join('\n');
    }),
  ],
});
