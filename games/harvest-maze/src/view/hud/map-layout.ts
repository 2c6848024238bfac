import type { Rect } from '@gloam/maze';

/** The geometry of the map. `x`, `y` and `scale` position the sheet on screen; all else is in the sheet's own units. */
export interface MapLayout extends Rect {
  scale: number;
  /** The frame of the cells near the player. */
  detail: Rect;
  /** The square frame of the whole field. */
  overview: Rect;
  /** The area of the legend and the objective. */
  notes: Rect;
  hasTitle: boolean;
}

/** Height in pixels that is left below the sheet for a caption, a message and the map button. See play.css. */
const STRIP_HEIGHT = 84;
const SCREEN_MARGIN = 4;
const FULL_SIZE = { width: 860, height: 560 };
/** At this scale, the smallest labels are 11 pixels tall. A smaller screen gets a smaller sheet instead. */
const MIN_SCALE = 0.8;
const PADDING = 16;
const GAP = 10;

type SheetLayout = Omit<MapLayout, 'x' | 'y' | 'scale'>;

const FULL_LAYOUT: SheetLayout = {
  ...FULL_SIZE,
  detail: { x: 24, y: 24, width: 512, height: 512 },
  overview: { x: 560, y: 110, width: 276, height: 276 },
  notes: { x: 560, y: 396, width: 276, height: 140 },
  hasTitle: true,
};

function createPortraitLayout(width: number, height: number): SheetLayout {
  const innerWidth = width - 2 * PADDING;
  const notes = { x: PADDING, y: height - PADDING - 76, width: innerWidth, height: 76 };
  const size = Math.min(innerWidth, (notes.y - PADDING) * 0.58);
  const overview = { x: (width - size) / 2, y: notes.y - GAP - size, width: size, height: size };
  const detail = { x: PADDING, y: PADDING, width: innerWidth, height: overview.y - GAP - PADDING };
  return { width, height, detail, overview, notes, hasTitle: false };
}

function createLandscapeLayout(width: number, height: number): SheetLayout {
  const innerHeight = height - 2 * PADDING;
  const size = Math.min(innerHeight, width * 0.45);
  const overview = { x: width - PADDING - size, y: (height - size) / 2, width: size, height: size };
  const notes = { x: PADDING, y: height - PADDING - 76, width: overview.x - GAP - PADDING, height: 76 };
  const detail = { x: PADDING, y: PADDING, width: notes.width, height: notes.y - GAP - PADDING };
  return { width, height, detail, overview, notes, hasTitle: false };
}

/** Computes the layout for a screen of `screenWidth` × `screenHeight` CSS pixels. */
export function computeMapLayout(screenWidth: number, screenHeight: number): MapLayout {
  const [maxWidth, maxHeight] = [screenWidth - 2 * SCREEN_MARGIN, screenHeight - STRIP_HEIGHT - 2 * SCREEN_MARGIN];
  const fitScale = Math.min(maxWidth / FULL_SIZE.width, maxHeight / FULL_SIZE.height, 1.4);
  const scale = Math.max(MIN_SCALE, fitScale);
  const createCompactLayout = maxWidth < maxHeight * 1.1 ? createPortraitLayout : createLandscapeLayout;
  const sheet = fitScale >= MIN_SCALE ? FULL_LAYOUT : createCompactLayout(maxWidth / scale, maxHeight / scale);
  return {
    ...sheet,
    scale,
    x: (screenWidth - sheet.width * scale) / 2,
    y: SCREEN_MARGIN + (maxHeight - sheet.height * scale) / 2,
  };
}
