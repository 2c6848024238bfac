import { defineEvent } from '@gloam/core';
import type { Cue } from '../content/ids.ts';
import type { LandmarkId } from '../content/landmarks.ts';
import type { Point } from '../content/units.ts';
import type { Archetype, Ending, FigureKind, ItemId, Paper } from './types.ts';

/** Who a line comes from. */
export type Voice = 'narrator' | 'jeri' | 'amundsen' | 'choir' | 'whisper' | 'effigy' | 'double';

/** A line for the typewriter. `at` is where it sounds from, or null when it is everywhere. An urgent line interrupts. */
export const Said = defineEvent<{ voice: Voice; text: string; at: Point | null; isUrgent: boolean }>('said');

export type { Cue };

/** Something was heard; `text` is its caption. */
export const Heard = defineEvent<{ cue: Cue; text: string; at: Point }>('heard');

/** One wall that moved: the edge on the given side of a cell, and the middle of that edge in metres. */
export interface WallChange extends Point {
  column: number;
  row: number;
  side: 'east' | 'south';
  closed: boolean;
}

/** The corn moved. The grid has already changed. */
export const Shifted = defineEvent<{ walls: WallChange[]; witnessed: boolean; text: string }>('shifted');

/** A Weird Thing was picked up; `text` is its story. */
export const Found = defineEvent<{ archetype: Archetype; name: string; findings: number; text: string }>('found');

/** An item went into the inventory. */
export const Took = defineEvent<{ item: ItemId; text: string }>('took');

/** A paper was picked up, to be shown now. It stays in the journal. */
export const Read = defineEvent<Paper>('read');

/** The player walked into a landmark for the first time. */
export const Arrived = defineEvent<{ landmark: LandmarkId; name: string; text: string }>('arrived');

/** A scene was settled; `text` is what came of it. */
export const Chose = defineEvent<{ landmark: LandmarkId; choice: string; text: string }>('chose');

/** Something is in the player's face. The false exit's comes with the source 'gate'. */
export const Scared = defineEvent<{ source: FigureKind | 'false-exit' | 'gate'; fatal: boolean }>('scared');

/** The run is over. */
export const Terminated = defineEvent<Ending & { text: string }>('terminated');
