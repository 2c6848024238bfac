import { definePlugin } from '@gloam/core';
import { curseEffects } from '../../rules/haunting/curse/effects.ts';
import { jewellery } from '../../rules/haunting/curse/jewellery.ts';
import { rites } from '../../rules/haunting/curse/rites.ts';
import { trespasses } from '../../rules/haunting/curse/trespasses.ts';
import { echoes } from '../../rules/haunting/echoes.ts';
import { barrowEndings } from '../../rules/haunting/endings.ts';
import { lostTreasures } from '../../rules/haunting/lost-treasures.ts';
import { moon } from '../../rules/haunting/moon/cycle.ts';
import { moonEffects } from '../../rules/haunting/moon/effects.ts';
import { registrar } from '../../rules/haunting/registrar/registrar.ts';
import { relicRules } from '../../rules/haunting/relics.ts';
import { delusions } from '../../rules/haunting/sanity/delusions.ts';
import { resting } from '../../rules/haunting/sanity/resting.ts';
import { sanityTriggers } from '../../rules/haunting/sanity/triggers.ts';
import { souls } from '../../rules/haunting/souls/currency.ts';
import { soulSources } from '../../rules/haunting/souls/sources.ts';
import { spending } from '../../rules/haunting/souls/spending.ts';
import { appearances } from './appearances.ts';
import { captiveSouls } from './captive-souls.ts';
import { darkMagic } from './dark-magic.ts';
import { hiddenPlaces } from './hidden-places.ts';
import { guidance } from './hints.ts';
import { relicThings } from './relics.ts';
import { roamingGhosts } from './roaming-ghosts.ts';
import { shadeSouls } from './shades.ts';

/**
 * All that Haunted and Nightmare add to Classic. The order matters to hooks and turns: descriptions are chosen before
 * the moon and the mind add to them, and sanity comes last, so that madness follows all of a turn's losses.
 */
export const theHaunting = definePlugin({
  name: 'the-haunting',
  requires: [
    appearances,
    hiddenPlaces,
    relicThings,
    relicRules,
    moon.plugin,
    moonEffects,
    souls.plugin,
    soulSources,
    captiveSouls,
    shadeSouls,
    lostTreasures,
    spending,
    darkMagic,
    rites,
    trespasses,
    roamingGhosts,
    curseEffects,
    jewellery,
    registrar,
    barrowEndings,
    echoes,
    resting,
    guidance,
    delusions,
    sanityTriggers,
  ],
});
