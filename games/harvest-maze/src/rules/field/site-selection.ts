import { clamp, type Random } from '@gloam/core';
import { distanceBetween } from '@gloam/maze';
import { CHAIN, type LandmarkId } from '../../content/landmarks.ts';
import { FIELD } from '../../content/tuning.ts';
import { REGION } from '../../content/units.ts';
import type { GridPoint } from '../coordinates.ts';

/** A landmark and its centre, in cells. */
export type Site = GridPoint & { id: LandmarkId };

/** Regions from the start of an inherited path to the entrance, and from its end to the Crossroads. */
const ENTRANCE_OFFSET = 2;
const CROSSROADS_OFFSET = 3;
/** A distance from earlier landmarks beyond this many regions does not improve a site's score. */
const MAX_USEFUL_SPACING = 9;

const toRegion = ({ x, y }: GridPoint): GridPoint => ({ x: Math.floor(x / REGION), y: Math.floor(y / REGION) });
const toCentre = ({ x, y }: GridPoint): GridPoint => ({ x: (x + 0.5) * REGION, y: (y + 0.5) * REGION });
const getChebyshevDistance = (a: GridPoint, b: GridPoint): number => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

export const getManhattanDistance = (a: GridPoint, b: GridPoint): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** The regions of the square of `FIELD.span` cells, or of the whole field if that is smaller, round the region `centre`. */
function listRegions(regionCount: number, centre: GridPoint): GridPoint[] {
  const span = Math.min(regionCount, FIELD.span / REGION);
  const getStart = (middle: number): number => clamp(middle - (span >> 1), 0, regionCount - span);
  return Array.from({ length: span * span }, (_, index) => ({
    x: getStart(centre.x) + (index % span),
    y: getStart(centre.y) + Math.floor(index / span),
  }));
}

/**
 * Chooses the landmarks' sites, and lists the centres of the other regions near them. A first run starts at the south
 * edge. A later run starts beside `inheritedPath`, whose cells no landmark covers.
 */
export function chooseSites(
  random: Random,
  size: number,
  inheritedPath: readonly GridPoint[],
): { sites: Site[]; freeCentres: GridPoint[] } {
  const regionCount = Math.floor(size / REGION);
  const scale = Math.min(1, size / FIELD.span);
  const reserved = inheritedPath.map(toRegion);
  const southEntrance = { x: regionCount >> 1, y: regionCount - 1 };
  const regions = listRegions(regionCount, reserved[0] ?? southEntrance);
  const chosen: Site[] = [];

  /** Adds the free region that is about `distance` regions from `from`, and farthest from `avoided`. */
  function addSite(id: LandmarkId, from: GridPoint, distance: number, avoided: readonly GridPoint[]): void {
    const [best] = regions
      // The entrance opens to the north and the gate to the south, so the first and last rows are excluded.
      .filter((region) => region.y > 0 && region.y < regionCount - 1)
      .filter((region) => reserved.every((other) => getChebyshevDistance(region, other) > 0))
      .filter((region) => chosen.every((other) => getChebyshevDistance(region, other) > 1))
      .map((region) => {
        const spacing = Math.min(MAX_USEFUL_SPACING * scale, ...avoided.map((other) => distanceBetween(region, other)));
        const error = Math.abs(getManhattanDistance(region, from) - distance);
        return { region, score: spacing - 4 * error + random.between(0, 2) };
      })
      .sort((a, b) => b.score - a.score);
    chosen.push({ id, ...best!.region });
  }

  const pathEnd = reserved.at(-1);
  if (pathEnd) addSite('entrance', reserved[0]!, ENTRANCE_OFFSET, [pathEnd]);
  else chosen.push({ id: 'entrance', ...southEntrance });
  for (const [index, id] of CHAIN.entries()) {
    const distance = index === 0 ? FIELD.firstLeg : random.int(...FIELD.legRegions);
    if (index === 0 && pathEnd) addSite(id, pathEnd, CROSSROADS_OFFSET, [chosen[0]!, reserved[0]!]);
    else addSite(id, chosen[index]!, Math.round(distance * scale), chosen.slice(0, index));
  }
  // The decoy stands beside the middle of the journey.
  const [shed, clearing] = [chosen[2]!, chosen[3]!];
  addSite('false-exit', { x: (shed.x + clearing.x) / 2, y: (shed.y + clearing.y) / 2 }, 3 * scale, chosen);
  return {
    sites: chosen.map((site) => ({ id: site.id, ...toCentre(site) })),
    freeCentres: regions
      .filter((region) => chosen.every((site) => getChebyshevDistance(region, site) > 0))
      .map(toCentre),
  };
}
