import { defineEscalation, ShopClosed } from '@gloam/combat';
import { defineGame, type Game, on, type Run } from '@gloam/core';
import type { RecordOf } from '@gloam/haunt';
import { CHARACTER_IDS } from '../content/characters.ts';
import { curses } from '../content/curses.ts';
import { ENDINGS } from '../content/endings.ts';
import { FRIENDS } from '../content/friends.ts';
import { relics } from '../content/relics.ts';
import { SUGAR_RUSH } from '../content/statuses.ts';
import { TREATS } from '../content/treats/index.ts';
import { deck } from './combat.ts';
import { commands } from './commands.ts';
import { fightRules } from './fights.ts';
import { migrations } from './migrations.ts';
import { curseEffectPlugin, passivePlugin, toppingPlugin } from './perk-plugins.ts';
import { fightEndedRule, initializeStreet, runNextStep } from './progression.ts';
import { Doorstep, FightState, Foe, Night, Offer, Options, RunStats, runLog, Street } from './state.ts';
import { shop } from './swap-meet.ts';
import type { Command, View } from './view/types.ts';
import { createView } from './view/view.ts';

/** A finished night, as the run log keeps it. */
export type NightRecord = RecordOf<typeof runLog>;

/** How a night starts: the time, the earlier runs (oldest first), the date if it is a daily run, and the difficulty level (0 to 10). */
export type NightOptions = { now: number; log: NightRecord[]; daily: string; bedtime: number };

/** One playthrough. */
export type NightRun = Run<Command, View>;

/** Trick or Treat. The first command is `choose-character`; the outcomes are `won` and `lost`. */
export const game = defineGame({
  name: 'trick-or-treat',
  saveVersion: 2,
  migrations,
  rulesVersion: '2',
  options: Options,
  // Modifiers apply in this order: toppings, the costume, relics, curses, and last the minimum hand size.
  plugins: [
    deck.plugin,
    defineEscalation(SUGAR_RUSH),
    toppingPlugin,
    passivePlugin,
    relics.plugin,
    curses.plugin,
    curseEffectPlugin,
    shop.plugin,
    runLog.plugin,
  ],
  // Foes are in the combat package's category `tactic`, and toppings in its category `card-modifier`.
  content: {
    character: CHARACTER_IDS,
    ending: Object.keys(ENDINGS),
    friend: Object.keys(FRIENDS),
    treat: Object.keys(TREATS),
  },
  components: [Foe],
  resources: [Night, Street, Doorstep, Offer, FightState, RunStats],
  commands,
  rules: [...fightRules, fightEndedRule, on(ShopClosed, runNextStep)],
  start: initializeStreet,
  view: createView,
}) as Game<Command, View, NightOptions>;
