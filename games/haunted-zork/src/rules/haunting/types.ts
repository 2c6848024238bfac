import { defineEvent } from '@gloam/core';

/** How hard the haunting presses. Classic has none of it. */
export type Mode = 'classic' | 'haunted' | 'nightmare';

/** From 75, 50, 25 and 0 sanity up. The bar is green, yellow, red and purple. */
export type Band = 'stable' | 'unsettled' | 'disturbed' | 'broken';

/** A curse is moderate from its 21st turn, and severe from its 51st. */
export type CurseStage = 'minor' | 'moderate' | 'severe';

/** How a run can end. `hollow` is Nightmare's barrow without the souls, and is not a win. */
export type Ending = 'original' | 'halloween' | 'perfect' | 'hollow';

/** The curse that the player bears. `remaining` is null when time will not lift it. */
export interface CurseView {
  stage: CurseStage;
  age: number;
  remaining: number | null;
}

/** The moon's present phase, which lasts `length` turns in all. */
export interface MoonView {
  up: boolean;
  remaining: number;
  length: number;
}

/** Souls ever `collected` count towards the `goal`; the view's `souls` are those left to spend. */
export interface SoulsView {
  collected: number;
  goal: number;
  milestones: { id: string; name: string; at: number; reached: boolean }[];
}

/** Something worth boasting of, and whether this run has done it. */
export interface AchievementView {
  id: string;
  name: string;
  description: string;
  earned: boolean;
}

/** The final fight, while it lasts. */
export interface BossView {
  name: string;
  health: number;
  maxHealth: number;
  playerHealth: number;
  playerMaxHealth: number;
  /** The current phase, numbered from 1 to 3. */
  phase: { number: number; name: string };
  /** What he will do when this turn ends. */
  intent: { name: string; text: string };
}

/** The haunted part of the game's view. Each part is null when its mechanic is switched off. */
export interface HauntingView {
  mode: Mode;
  /** 0 to 100, and always 100 when switched off. */
  sanity: number;
  band: Band | null;
  cursed: boolean;
  /** Also null while the player is not cursed. */
  curse: CurseView | null;
  /** The ids of carried things that the curse has tarnished. */
  tarnished: string[];
  bloodMoon: boolean;
  moon: MoonView | null;
  /** Souls in hand, to spend. */
  souls: number;
  soulCount: SoulsView | null;
  /** The turns for which the summoned ghost will stay; 0 without one. */
  allyTurns: number;
  /** Empty in Classic. */
  achievements: AchievementView[];
  boss: BossView | null;
}

/** What a notification is about. */
export type NoticeKind =
  | 'sanity-lost'
  | 'sanity-restored'
  | 'madness'
  | 'cursed'
  | 'curse-worsened'
  | 'curse-lifted'
  | 'moonrise'
  | 'moonset'
  | 'souls'
  | 'souls-spent'
  | 'achievement';

/**
 * A moment for a toast, a sound or a flash. `label` is such as "Your sanity slips..." and `amount` is its number, or 0.
 * The story has told it already, so the event has no `text`.
 */
export const Notified = defineEvent<{ kind: NoticeKind; label: string; amount: number }>('notified');
