import { defineEvent, defineHook } from '@gloam/core';
import type { RoomId, ThingId } from '../ids.ts';

/** Those who trade blows with the player. */
export type Enemy = 'troll' | 'thief';

/** What one blow can do. */
export type BlowResult = 'miss' | 'stagger' | 'disarm' | 'light' | 'serious' | 'knockout' | 'kill';

/** A notable thing that is not a death, a defeat or a treasure. */
export type Incident =
  | 'skeleton-disturbed'
  | 'mirror-broken'
  | 'mirror-crossed'
  | 'bell-rung'
  | 'exorcism-failed'
  | 'reservoir-drained'
  | 'reservoir-filled'
  | 'bat-flight'
  | 'rainbow-made'
  | 'rainbow-unmade'
  | 'thief-appeared'
  | 'trap-door-barred'
  | 'barrow-opened';

/** The player has died in `room`, and is not yet revived. `cause` is a noun phrase, such as "a grue". */
export const Died = defineEvent<{ cause: string; room: string; final: boolean }>('died');

/** The player is up again after a death: alive, or as a ghost that must reach the altar. */
export const Revived = defineEvent<{ ghost: boolean }>('revived');

/** The troll or thief is dead, the cyclops has fled, or the ghosts are banished. */
export const Defeated = defineEvent<{ enemy: Enemy | 'cyclops' | 'ghosts' }>('defeated');

/** A blow was struck. */
export const Struck = defineEvent<{ attacker: Enemy | 'player'; defender: Enemy | 'player'; result: BlowResult }>(
  'struck',
);

/** The thief took these from the player's hands or from under their nose. */
export const Robbed = defineEvent<{ things: ThingId[] }>('robbed');

/** A treasure was picked up for the first time. */
export const TreasureFound = defineEvent<{ treasure: ThingId }>('treasure-found');

/** A treasure was counted in the trophy case for the first time. */
export const TreasureCased = defineEvent<{ treasure: string }>('treasure-cased');

/** Something notable happened. */
export const IncidentOccurred = defineEvent<{ incident: Incident }>('befell');

/** How much of the lamp's battery a lit turn uses (1). */
export const LampDrain = defineHook<number>('lamp-drain');

/** How many turns the boat stays in a stretch of the river. */
export const RiverTurns = defineHook<number, { room: RoomId }>('river-turns');

/** Whether the bat is awake to seize visitors (true). */
export const BatAwake = defineHook<boolean>('bat-awake');

/** The odds that the thief shows himself on meeting the player (0.3). */
export const ThiefBoldness = defineHook<number>('thief-boldness');

/** A fighter's strength, as the combat table sees it. */
export const Strength = defineHook<number, { fighter: Enemy | 'player' }>('strength');

/** The strength that a blow removes: 1 or 2 for a wound, all that is left for a kill. A fraction is rounded by chance. */
export const Wound = defineHook<number, { attacker: Enemy | 'player'; defender: Enemy | 'player' }>('wound');

/** Whether the player is lucky: true until a mirror is broken. */
export const Lucky = defineHook<boolean>('lucky');

/** What a treasure in the trophy case adds to the score. Call `recountCase` when the answer changes. */
export const CaseValue = defineHook<number, { treasure: ThingId }>('case-value');

/** What walking into the barrow brings. */
export const BarrowEnding = defineHook<{ outcome: 'won' | 'lost'; ending: string; text: string }>('barrow-ending');

/** The words ahead of the first room. */
export const Opening = defineHook<string>('opening');
