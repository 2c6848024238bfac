import { messageOf } from '@gloam/core';
import { addMark, readCharacterRows } from '../grid/ascii.ts';
import type { Point, Rect } from '../grid/geometry.ts';
import { listFloorRegions } from './caves.ts';
import { createTileDraft, DOOR, FLOOR, type TileDraft, WALL } from './corridors.ts';
import { inflateRect, isUnused, MAX_PLACEMENT_FAILURES } from './room-layouts.ts';
import type { XorshiftRandom } from './xorshift-random.ts';

/** A room's characters, as `rows[y][x]`. */
type Template = readonly (readonly string[])[];

/** The result of `stampTemplates`. */
export interface StampedRooms {
  rooms: Rect[];
  entrances: number[][];
  marks: Record<string, Point[]>;
}

const isWall = (character: string | undefined): boolean => character === undefined || '# '.includes(character);

function isOnEdge(template: Template, x: number, y: number): boolean {
  return x === 0 || y === 0 || x === template[0]!.length - 1 || y === template.length - 1;
}

/** Returns whether (x, y) is on the template's edge, not at a corner, with floor behind it. */
function canBeEntrance(template: Template, x: number, y: number): boolean {
  const dx = Number(x === 0) - Number(x === template[0]!.length - 1);
  const dy = Number(y === 0) - Number(y === template.length - 1);
  return Math.abs(dx) + Math.abs(dy) === 1 && !isWall(template[y + dy]![x + dx]);
}

function listCharacters(template: Template): (Point & { character: string })[] {
  return template.flatMap((row, y) => row.map((character, x) => ({ x, y, character })));
}

/** Returns the `+` cells on the template's edge or, if it has none, every second `#` that can be an entrance. */
function listEntrances(template: Template): Point[] {
  const candidates = listCharacters(template).filter(({ x, y }) => canBeEntrance(template, x, y));
  const drawn = candidates.filter(({ character }) => character === '+');
  if (drawn.length > 0) return drawn;
  const alternate = candidates.filter(({ x, y }) => (x + y) % 2 === 1);
  return alternate.length > 0 ? alternate : candidates;
}

function validateTemplate(template: Template): void {
  const draft = createTileDraft(template[0]!.length, template.length);
  for (const { x, y, character } of listCharacters(template)) {
    if (isWall(character)) continue;
    if (!isOnEdge(template, x, y)) draft.tiles[y * draft.width + x] = FLOOR;
    else if (character !== '+' || !canBeEntrance(template, x, y)) {
      throw new Error(`"${character}" at (${x}, ${y}) is on its edge, which may hold only # and, next to floor, +.`);
    }
  }
  const regionCount = listFloorRegions(draft).length;
  if (regionCount !== 1) throw new Error(`expected one connected region of floor, found ${regionCount}.`);
  if (listEntrances(template).length === 0)
    throw new Error('no tile on its edge is next to floor, so it has no entrance.');
}

function parseTemplate(text: string, index: number): Template {
  try {
    const template = readCharacterRows(text);
    validateTemplate(template);
    return template;
  } catch (error) {
    throw new SyntaxError(`templates[${index}]: ${messageOf(error)}`);
  }
}

/** Returns the eight rotations and reflections of `template`. */
function listOrientations(template: Template): Template[] {
  const transposed = template[0]!.map((_, x) => template.map((row) => row[x]!));
  return [template, transposed]
    .flatMap((rows) => [rows, rows.toReversed()])
    .flatMap((rows) => [rows, rows.map((row) => row.toReversed())]);
}

function stampTemplate(draft: TileDraft, template: Template, bounds: Rect, result: StampedRooms): void {
  const getIndex = ({ x, y }: Point): number => (bounds.y + y) * draft.width + bounds.x + x;
  for (const { x, y, character } of listCharacters(template)) {
    const isSolid = isWall(character) || isOnEdge(template, x, y);
    draft.tiles[getIndex({ x, y })] = isSolid ? WALL : character === '+' ? DOOR : FLOOR;
    if (!'# .+'.includes(character)) addMark(result.marks, character, { x: bounds.x + x, y: bounds.y + y });
  }
  result.rooms.push(inflateRect(bounds, -1));
  result.entrances.push(listEntrances(template).map(getIndex));
}

/** Stamps up to `maxRooms` rooms: each template once, if it fits, and then random ones. */
export function stampTemplates(
  draft: TileDraft,
  generator: XorshiftRandom,
  texts: readonly string[],
  { maxRooms, rotate }: { maxRooms: number; rotate: boolean },
): StampedRooms {
  if (texts.length === 0)
    throw new RangeError('generateDungeon: the "templates" algorithm needs at least one template.');
  // A lane of rock is kept between each room and the border, so that a corridor can reach an entrance on any side.
  const [maxWidth, maxHeight] = [draft.width - 4, draft.height - 4];
  const variants = texts.map((text, index) => {
    const template = parseTemplate(text, index);
    const orientations = rotate ? listOrientations(template) : [template];
    const fitting = orientations.filter((rows) => rows[0]!.length <= maxWidth && rows.length <= maxHeight);
    if (fitting.length > 0) return fitting;
    const size = `${template[0]!.length}×${template.length}`;
    throw new RangeError(`templates[${index}] is ${size}, and the largest that fits is ${maxWidth}×${maxHeight}.`);
  });
  const result: StampedRooms = { rooms: [], entrances: [], marks: {} };
  const unplaced = generator.shuffle([...variants]);
  for (let failureCount = 0; result.rooms.length < maxRooms; failureCount++) {
    if (failureCount === MAX_PLACEMENT_FAILURES) {
      if (!unplaced.pop()) break;
      failureCount = 0;
    }
    const template = generator.pick(unplaced.at(-1) ?? generator.pick(variants));
    const [width, height] = [template[0]!.length, template.length];
    const x = 2 + generator.nextInRange(0, maxWidth - width);
    const bounds = { x, y: 2 + generator.nextInRange(0, maxHeight - height), width, height };
    if (!isUnused(draft, inflateRect(bounds, 1))) continue;
    stampTemplate(draft, template, bounds, result);
    unplaced.pop();
    failureCount = -1;
  }
  return result;
}
