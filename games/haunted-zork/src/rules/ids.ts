// Each file that defines rooms or things adds their ids to these interfaces by declaration merging. Rules are then
// checked against every id without importing any content.

/** An object type whose keys are the union `Id`. */
export type Ids<Id extends string> = Record<Id, true>;

/** The ids of the rooms that exist in every mode, as keys. */
export interface RoomIds extends Ids<never> {}

/** The ids of the things that exist in every mode, as keys. */
export interface ThingIds extends Ids<'me'> {}

/** The ids of the rooms that exist in Haunted and Nightmare, as keys. */
export interface HauntedRoomIds extends RoomIds {}

/** The ids of the things that exist in Haunted and Nightmare, as keys. */
export interface HauntedThingIds extends ThingIds {}

export type RoomId = keyof RoomIds;
export type ThingId = keyof ThingIds;
export type HauntedRoomId = keyof HauntedRoomIds;
export type HauntedThingId = keyof HauntedThingIds;
