import type { Action, RuleResult, Story, VerbDefinition } from '../content/types.ts';
import { getScope } from '../parser/scope.ts';
import { capitalise } from '../play/format.ts';
import { performWithPrefix } from '../play/perform.ts';
import { VERB_WORDS } from './synonyms.ts';

const { go: GO, look: LOOK, put: PUT, throw: THROW, turn: TURN } = VERB_WORDS;

/** Returns the grammar for `words` with one object, and with an optional tool. */
function withOptionalTool(words: string): string[] {
  return [`${words} [thing]`, `${words} [thing] with [thing]`];
}

/** Returns one pattern for each of `prepositions`, substituting it for `*` in `template`. */
function withEach(prepositions: string, template: string): string[] {
  return prepositions.split(' ').map((preposition) => template.replace('*', preposition));
}

function emptyContainer(story: Story, { object, target }: Action): RuleResult {
  if (!object || !story.is(object, 'container') || story.is(object, 'actor')) return 'That is not something to empty.';
  if (!story.is(object, 'open') && !story.is(object, 'surface')) return `${story.The(object)} is closed.`;
  const contents = story.contents(object).filter((id) => !story.is(id, 'hidden'));
  if (contents.length === 0) return `${story.The(object)} is empty already.`;
  for (const id of contents) {
    const prefix = `${capitalise(story.name(id))}: `;
    if (story.is(id, 'drinkable')) performWithPrefix(story, prefix, { verb: 'pour', object: id, target });
    else if (story.carries(id) || performWithPrefix(story, prefix, { verb: 'take', object: id })) {
      performWithPrefix(story, prefix, { verb: target ? 'put' : 'drop', object: id, target });
    }
  }
  return undefined;
}

function pour(story: Story, action: Action): RuleResult {
  const { object, target } = action;
  const isVessel = story.is(object, 'container') && !story.contents(object!).some((id) => story.is(id, 'drinkable'));
  if (isVessel) return story.redirect({ verb: 'empty', object, target });
  const isLiquid = story.is(object, 'drinkable') || story.is(object, 'container');
  return isLiquid ? 'You think better of wasting it.' : 'That does not pour.';
}

function findThing(story: Story, { object }: Action): string {
  if (!object) return 'You find nothing new.';
  if (story.carries(object)) return `You have ${story.the(object)} with you.`;
  const room = story.roomOf(object) ?? story.here;
  if (room !== story.here && !getScope(story).flat().includes(object)) {
    return `Look for ${story.the(object)} at: ${story.is(room, 'maze') ? 'somewhere in the maze' : story.title(room)}.`;
  }
  const parentId = story.placeOf(object);
  if (!parentId || parentId === room) return `You need look no further for ${story.the(object)}.`;
  return `You find ${story.the(object)} ${story.is(parentId, 'surface') ? 'on' : 'in'} ${story.the(parentId)}.`;
}

/** Verbs that act on things. By default most only respond, so that no puzzle is broken until a rule allows it. */
export const physicalVerbs: Record<string, VerbDefinition> = {
  cut: {
    grammar: [
      ...withOptionalTool('cut/slice/slash/chop/carve/saw/snip/hack/pierce/sever/trim/prune'),
      ...withEach('down up off with in', 'cut/slice/chop/saw/hack * [thing]'),
      ...withEach('down up off with', 'cut/slice/chop/saw/hack * [thing] with [thing]'),
    ],
    response: 'Cutting {it} would get you nowhere.',
  },
  damage: {
    grammar: [
      ...withOptionalTool(
        'break/smash/destroy/damage/shatter/crush/crack/snap/wreck/tear/rip/bend/split/burst/puncture',
      ),
      ...withEach('down up off apart in', 'break/smash/tear/rip/snap * [thing]'),
      'break/smash down [thing] with [thing]',
      'take/pull apart [thing]',
      'dismantle/disassemble [thing]',
      ...withEach('on against', 'break/smash/bang [thing] * [thing]'),
    ],
    response: 'You would gain nothing by damaging {it}.',
  },
  burn: {
    grammar: [
      ...withOptionalTool('burn/ignite/incinerate/scorch/torch'),
      'light [thing] with [thing]',
      'light [thing] from [thing]',
      'burn down [thing]',
      'burn up [thing]',
      'burn [thing] in [thing]',
    ],
    run: (story, { object }) =>
      story.is(object, 'light') ? story.redirect({ verb: 'switch-on', object }) : 'You decide against starting a fire.',
  },
  heat: {
    grammar: [
      ...withOptionalTool('cook/heat/warm/boil/bake/roast/fry'),
      ...withEach('in on over', 'cook/heat/warm/boil/bake/roast/fry [thing] * [thing]'),
    ],
    response: '{It} would be no better for heating.',
  },
  melt: { grammar: withOptionalTool('melt/thaw'), response: '{It} shows no sign of melting.' },
  tie: {
    grammar: [
      ...withOptionalTool('tie/fasten/secure/attach/bind/knot/tape'),
      ...withEach(
        'to on around',
        'tie/fasten/secure/attach/bind/knot/tape/connect/join/link/hook/clip/stick/loop/wrap [thing] * [thing]',
      ),
      'connect/join/link [thing]',
      'connect/join/link [thing] with [thing]',
      'tie up [thing]',
      'tie up [thing] with [thing]',
    ],
    response: 'You find no useful way to fasten {it}.',
  },
  untie: {
    grammar: ['', ' from [thing]'].map(
      (suffix) => `untie/free/release/unfasten/unhook/unbind/detach/disconnect/unplug [thing]${suffix}`,
    ),
    response: '{It} is not fastened to anything.',
  },
  plug: {
    grammar: [
      'plug/block [thing]',
      'plug/block [thing] with [thing]',
      'plug in [thing]',
      'plug [thing] in [thing]',
      'plug in [thing] to [thing]',
    ],
    response: '{It} needs no plugging.',
  },
  repair: {
    grammar: withOptionalTool('repair/fix/mend/patch/glue/sharpen/heal'),
    response: 'You see no way to improve {it}.',
  },
  fill: {
    grammar: [
      ...withOptionalTool('fill/refill'),
      ...withEach('from at in', 'fill/refill [thing] * [thing]'),
      'fill up [thing]',
    ],
    response: 'You have nothing suitable to fill {it} with.',
  },
  empty: {
    grammar: [
      'empty/unpack/unload/drain [thing]',
      'empty/tip/dump out [thing]',
      ...withEach('in on over', 'empty/tip/dump [thing] * [thing]'),
    ],
    run: emptyContainer,
  },
  pour: {
    grammar: [
      'pour/spill [thing]',
      'pour/spill out [thing]',
      'pour away [thing]',
      ...withEach('in down from', 'pour/spill [thing] * [thing]'),
    ],
    run: pour,
  },
  'pour-on': {
    grammar: [
      ...withEach('on over', 'pour/spill/splash/sprinkle [thing] * [thing]'),
      'splash/douse/soak [target] with [thing]',
    ],
    response: 'You think better of pouring {it} there.',
  },
  water: { grammar: withOptionalTool('water/wet/soak/flush'), response: '{It} does not need water.' },
  'drink-from': {
    grammar: ['drink/sip from [thing]', 'drink/sip out [thing]'],
    run(story, { object }) {
      const liquid = object && [object, ...story.contents(object)].find((id) => story.is(id, 'drinkable'));
      return liquid ? story.redirect({ verb: 'drink', object: liquid }) : 'There is nothing there to drink.';
    },
  },
  spray: {
    grammar: [...withOptionalTool('spray/squirt'), ...withEach('on at', 'spray/squirt [thing] * [thing]')],
    response: 'You have nothing that sprays.',
  },
  dig: {
    grammar: [
      'dig',
      ...withOptionalTool('dig/excavate'),
      'dig up [thing]',
      'dig with [thing]',
      'dig in [thing] with [thing]',
      'dig under [thing]',
      'dig for [text]',
    ],
    response: 'Digging turns up nothing here.',
  },
  bury: { grammar: ['bury/plant [thing]'], response: 'This is no place to bury {it}.' },
  brush: {
    grammar: [
      ...withOptionalTool('clean/brush/wash/wipe/scrub/polish/dust/sweep/mop/rinse/dry/scrape/erase/vacuum'),
      ...withEach('off up', 'clean/brush/wash/wipe/scrape * [thing]'),
      ...withEach('in on off from', 'clean/wash/rinse/wipe/scrape [thing] * [thing]'),
      'wash',
    ],
    response: '{It} is clean enough.',
  },
  lubricate: { grammar: withOptionalTool('oil/grease/lubricate'), response: '{It} does not need oiling.' },
  cover: {
    grammar: [
      ...withOptionalTool('cover/wrap/paint/colour/color/stamp/mark'),
      'wrap [thing] in [thing]',
      'cover/wrap up [thing]',
    ],
    response: '{It} is better as it is.',
  },
  fold: {
    grammar: [
      'fold/peel/crumple/stretch/stir/shuffle/inflate/deflate/pump/smoke/hang/copy [thing]',
      'fold/hang up [thing]',
      'peel off [thing]',
      'stir/inflate [thing] with [thing]',
    ],
    response: 'That would do nothing useful to {it}.',
  },
  combine: {
    grammar: ['combine/mix [many]', 'combine/mix [thing] with [thing]', 'mix [thing] in [thing]'],
    response: 'You see no way to combine {it} with anything.',
  },
  kick: {
    grammar: ['kick/stomp [thing]', 'stomp/stamp/tread on [thing]', 'kick down [thing]', 'kick at [thing]'],
    response: 'Kicking {it} achieves nothing.',
  },
  knock: {
    grammar: [
      ...withEach('on at', 'knock/rap/tap/bang/pound * [thing]'),
      'knock/tap/bang [thing]',
      'tap [thing] with [thing]',
      'knock',
    ],
    response: 'There is no answer.',
  },
  shake: { grammar: ['shake/rattle/rock [thing]'], response: 'Nothing comes loose.' },
  squeeze: { grammar: ['squeeze/squash/pinch/wring [thing]'], response: 'Squeezing {it} achieves nothing.' },
  lick: { grammar: ['lick/suck [thing]'], response: '{It} tastes much as you would expect.' },
  raise: {
    grammar: ['raise/lift/hoist [thing]', 'raise/lift/hold up [thing]'],
    response: 'Raising {it} achieves nothing.',
  },
  lower: {
    grammar: ['lower [thing]', ...withEach('in down', 'lower [thing] * [thing]')],
    response: 'Lowering {it} achieves nothing.',
  },
  spin: { grammar: ['spin/twirl [thing]', 'spin'], response: 'Spinning achieves nothing.' },
  wind: { grammar: ['wind [thing]', 'wind up [thing]'], response: '{It} does not need winding.' },
  ring: { grammar: withOptionalTool('ring/peal/toll'), response: '{It} does not ring.' },
  play: {
    grammar: ['play/strum [thing]', ...withEach('with on', 'play * [thing]'), 'play [text] on [thing]', 'play'],
    response: 'This is no time for playing.',
  },
  blow: {
    grammar: ['blow [thing]', ...withEach('on in with up', 'blow * [thing]'), 'breathe on [thing]'],
    response: 'You blow on {it}, to no effect.',
  },
  wave: {
    grammar: ['wave/brandish [take held]', 'wave/brandish [take held] at [thing]', 'wave [take held] over [thing]'],
    response: 'You wave {it} about.',
  },
  swing: {
    grammar: ['swing [thing]', 'swing [thing] at [thing]', ...withEach('on from', 'swing/hang * [thing]')],
    response: 'Swinging achieves nothing.',
  },
  point: {
    grammar: [
      ...withEach('at to', 'point/aim * [thing]'),
      ...withEach('at to on in', 'point/aim/shine [thing] * [thing]'),
      'point/aim/shine [thing]',
      'point [direction]',
      'point/aim [thing] [direction]',
      'point',
    ],
    response: 'You point, and nothing comes of it.',
  },
  shoot: {
    grammar: [
      ...withOptionalTool('shoot/fire/zap'),
      'shoot/fire at [thing]',
      'shoot/fire [target] at [thing]',
      'shoot/fire',
    ],
    response: 'There is no call for shooting.',
  },
  photograph: {
    grammar: withOptionalTool('photograph/film/record').concat('record'),
    response: 'You will have to rely on your memory.',
  },
  reach: {
    grammar: ['reach [thing]', 'reach to [thing]', 'reach [direction]', 'reach/stretch'],
    response: 'You stretch, and gain nothing by it.',
  },
  pick: {
    grammar: withOptionalTool('pick'),
    run: (story, { object, target }) =>
      !target && story.is(object, 'takeable') ? story.redirect({ verb: 'take', object }) : 'That cannot be picked.',
  },
  'set-to': {
    grammar: [
      `${TURN}/tune/dial/adjust/change/rotate/twist [thing] to [text]`,
      'turn/rotate/twist [thing] [direction]',
      'dial/tune/change [thing]',
      'dial [text]',
    ],
    response: '{It} has no such setting.',
  },
  'push-to': {
    grammar: [
      'push/pull/move/drag/roll/slide/shove [thing] [direction]',
      ...withEach('to on off', 'push/pull/move/drag/roll/slide/shove [thing] * [thing]'),
    ],
    response: '{It} stays where it is.',
  },
  'put-behind': {
    grammar: withEach('behind under beside against near', `${PUT}/slide/push/lean/prop [held many] * [thing]`),
    response: 'There is no good reason to put {it} there.',
  },
  'throw-off': {
    grammar: [...withEach('off over out across', `${THROW} [held] * [thing]`), `${THROW} [held] [direction]`],
    response: 'You would rather keep {it}.',
  },
  write: {
    grammar: [
      ...withEach('on in', 'write/draw/type/enter/scribble/sketch [text] * [thing]'),
      ...withEach('on in with', 'write/draw/type/scribble * [thing]'),
      'write on [thing] with [thing]',
      'write/type/sketch/note/spell/sign [text]',
      'draw',
    ],
    response: 'You have nothing to set down.',
  },
  buy: {
    grammar: [
      'buy/purchase/rent/hire [thing]',
      ...withEach('from with', 'buy/purchase [thing] * [thing]'),
      'pay [?actor]',
      'pay for [thing]',
      'buy/purchase/order/bid [text]',
    ],
    response: 'Nothing is for sale.',
  },
  sell: {
    grammar: [
      'sell/trade/swap/barter [thing]',
      ...withEach('to for with', 'sell/trade/swap/barter [thing] * [thing]'),
      'trade/barter with [thing]',
    ],
    response: 'Nobody is buying.',
  },
  make: { grammar: ['make/build/create/craft [text]'], response: 'You lack the materials.' },
  count: { grammar: ['count [text]'], response: 'Counting tells you nothing new.' },
  find: {
    grammar: ['find/locate/seek/where/wheres/see [distant]', `${LOOK}/search/hunt/check for [distant]`, 'search'],
    run: findThing,
  },
  follow: {
    grammar: ['follow/pursue/chase', 'follow/pursue/chase/track [thing]', `${GO} after [thing]`],
    response: 'Name a direction. EXITS lists them.',
  },
  cross: {
    grammar: ['cross/ford [thing]', ...withEach('across along past', `${GO} * [thing]`)],
    run: (story, { object }) => (object ? story.redirect({ verb: 'go-through', object }) : 'Name a direction.'),
  },
  'walk-around': {
    grammar: withEach('around behind under', `${GO}/crawl * [thing]`),
    response: 'You find nothing new by going round {it}.',
  },
  hide: {
    grammar: [
      'hide',
      ...withEach('behind under in', 'hide/crouch/duck * [thing]'),
      'hide from [thing]',
      'hide/conceal [thing]',
    ],
    response: 'You see no need for hiding.',
  },
  lean: { grammar: withEach('on against over out', 'lean * [thing]'), response: 'You lean for a moment.' },
  jump: {
    grammar: [
      'jump/leap/hop/dive',
      'jump/leap/dive [direction]',
      'jump/vault [thing]',
      ...withEach('over across in from off to with down', 'jump/leap/dive/vault * [thing]'),
      `${GO}/climb over [thing]`,
    ],
    response: 'You jump on the spot.',
  },
  swim: {
    grammar: ['swim/bathe/wade', ...withEach('in across to with', 'swim/bathe/wade * [thing]')],
    response: 'This is no place for a swim.',
  },
  kiss: { grammar: ['kiss [?actor]'], response: 'This is not the moment.' },
  hug: {
    grammar: ['hug/embrace/cuddle/comfort [?actor]', 'help/rescue [thing]'],
    response: 'It is a kind thought, and changes nothing.',
  },
  wake: {
    grammar: ['wake/awake/awaken', 'wake up', 'wake/awake/awaken/rouse [thing]', 'wake up [thing]'],
    response: 'Nobody here is asleep.',
  },
};
