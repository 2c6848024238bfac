import type { RuleResult } from '@gloam/fiction';
import { die } from '../../../rules/classic/death.ts';
import { isStealable } from '../../../rules/classic/score.ts';
import { defineClassicChapter, type ZorkAction, type ZorkStory } from '../../../rules/classic/zork.ts';
import type { ThingId } from '../../../rules/ids.ts';
import { launch } from './current.ts';

declare module '../../../rules/ids.ts' {
  interface ThingIds extends Ids<'folded-boat' | 'inflated-boat' | 'punctured-boat' | 'boat-label'> {}
}

function puncture(story: ZorkStory, blade: ThingId): RuleResult {
  const wasAboard = story.vehicle !== undefined;
  // Only valuables roll clear. The rest is wrapped in the wreck until it is mended.
  const spilled = story.contents('inflated-boat').filter((id) => isStealable(story, id));
  if (wasAboard) for (const id of ['player' as const, ...spilled]) story.move(id, story.here);
  story.replace('inflated-boat', 'punctured-boat');
  const words = `${story.The(blade)} touches the boat, just once. There is a long, disappointed sigh.`;
  return story.is(story.here, 'water')
    ? die(story, 'drowning', `${words} The water is even colder than it looked, and deeper.`)
    : words;
}

function inflate(story: ZorkStory, { target }: ZorkAction): string {
  if (story.placeOf('folded-boat') !== story.here) return 'Spread it on the ground first.';
  if (target === 'lungs') return 'You blow until you see stars. The plastic stirs slightly. This needs a pump.';
  if (target !== 'pump') return 'That will not get any air into it.';
  story.replace('folded-boat', 'inflated-boat');
  return `The plastic heaves, unfolds and stands up as a boat.${story.placeOf('boat-label') === 'inflated-boat' ? ' There is a tan label inside.' : ''}`;
}

function patch(story: ZorkStory, tool: ThingId | undefined): string {
  if (tool !== 'putty') return 'That would not keep the air in. Something sticky might.';
  story.replace('punctured-boat', 'folded-boat');
  return 'The gunk seals the hole. The boat is as good as new, and as flat.';
}

function steer(story: ZorkStory, { direction }: ZorkAction): RuleResult {
  if (!direction) return false;
  const { here } = story;
  const exit = story.exit(direction);
  const to = exit && story.isOpen(exit) ? exit.to : undefined;
  let refusal: string | undefined;
  if (!story.vehicle) refusal = story.is(to, 'water') ? 'You would need a boat.' : undefined;
  else if (!story.is(here, 'water')) refusal = 'The boat does not do land. LAUNCH it, or get out.';
  else if (!['land', 'east', 'west', ...(here === 'reservoir' ? ['north', 'south'] : [])].includes(direction))
    refusal = 'The current sees to that. You can only steer for a bank: EAST, WEST or LAND.';
  if (refusal) story.interrupt();
  return refusal;
}

export const boat = defineClassicChapter({
  name: 'boat',
  verbs: {
    inflate: {
      grammar: [
        'inflate [thing] with [?tool]',
        'blow up [thing] with [?tool]',
        'pump up [thing] with [?tool]',
        'pump [thing] with [?tool]',
      ],
      run: 'It is as big as it is going to get.',
    },
    pump: {
      grammar: ['pump up [thing]', 'pump [thing]'],
      run: (story, { object }) =>
        story.holds('pump')
          ? story.redirect({ verb: 'inflate', object, target: 'pump' })
          : 'You are not holding a pump.',
    },
    breathe: {
      grammar: ['blow in [thing]'],
      run: (story, { object }) => story.redirect({ verb: 'inflate', object, target: 'lungs' }),
    },
    deflate: { grammar: ['deflate [thing]'], run: 'You say something cutting, but it keeps its shape.' },
    launch: { grammar: ['launch', 'launch [?vehicle]'], run: launch },
  },
  things: {
    'folded-boat': {
      name: 'pile of plastic',
      nouns: ['boat', 'pile', 'plastic', 'valve'],
      adjectives: ['inflatable'],
      start: 'dam-base',
      traits: ['takeable', 'burnable'],
      size: 20,
      listing: 'A pile of folded plastic lies here, with a valve sticking out.',
      description: 'With enough air in it, it would be a boat.',
      instead: {
        'inflate fill': inflate,
        'blast open use': 'There is a good deal of it to fill. INFLATE it WITH something that pumps.',
        'board go-through': 'It needs inflating first.',
      },
    },
    'inflated-boat': {
      name: 'magic boat',
      nouns: ['boat', 'raft'],
      adjectives: ['inflatable', 'plastic', 'seaworthy'],
      traits: ['takeable', 'open', 'burnable', 'vehicle'],
      size: 20,
      capacity: 100,
      description: 'A plump little boat, one sharp object away from being a pile of plastic.',
      instead: {
        inflate: 'Any more and it would be a balloon.',
        board(story) {
          const blade = story.held.find((id) => story.is(id, 'weapon'));
          return blade && puncture(story, blade);
        },
        deflate(story) {
          if (story.vehicle) return 'Get out of it first.';
          if (story.placeOf('inflated-boat') !== story.here) return 'Put it on the ground first.';
          story.replace('inflated-boat', 'folded-boat');
          return 'You open the valve and lean on the boat until it stops complaining.';
        },
      },
    },
    'punctured-boat': {
      name: 'punctured boat',
      nouns: ['boat', 'pile', 'plastic'],
      adjectives: ['plastic', 'puncture', 'large'],
      traits: ['takeable', 'burnable'],
      size: 20,
      description: 'It has a neat hole in it, which something sticky might mend.',
      instead: {
        inflate: 'The air goes in at the valve and straight out at the hole.',
        plug: (story, { target }) => patch(story, target),
      },
      asTarget: { 'put put-on': (story, { object }) => patch(story, object) },
    },
    'boat-label': {
      name: 'tan label',
      nouns: ['label', 'fineprint', 'print'],
      adjectives: ['fine'],
      start: 'inflated-boat',
      traits: ['takeable', 'readable', 'burnable'],
      size: 2,
      text: 'YOUR MAGIC BOAT\n\nTo set off, get in and say LAUNCH. To stop, say LAND, or name the bank you want. Do not hold anything sharp while boarding, or wave it about once aboard; stow it first. The makers accept no liability for waterfalls.',
    },
  },
  before: {
    go: steer,
    'drop put attack damage'(story, { verb, object, target }) {
      const blade = verb === 'attack' || verb === 'damage' ? target : object;
      const isNearHull = story.vehicle !== undefined && (verb !== 'put' || target === story.vehicle);
      return isNearHull && story.is(blade, 'weapon') && puncture(story, blade!);
    },
  },
  instead: {
    disembark: (story) =>
      story.is(story.here, 'water') && 'You put one foot over the side, and it comes back with advice. Land first.',
  },
  puzzles: {
    boat: {
      rooms: ['dam-base'],
      ready: (story) => story.visited('dam-top'),
      solved: (story) => story.visited('river-1'),
      hints: [
        'The pile of plastic below the dam is a boat.',
        'There is a pump on the north shore of the reservoir. Sharp things and boats do not mix.',
        'In {dam-base}: INFLATE PLASTIC WITH PUMP. Put any blades, and the sceptre, in the boat. Then BOARD BOAT, LAUNCH.',
      ],
    },
  },
});
