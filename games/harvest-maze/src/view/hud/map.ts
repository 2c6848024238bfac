import { fogOf, type Rect } from '@gloam/maze';
import { drawFogMap, type Hud } from '@gloam/stage-3d/hud';
import { Graphics, Rectangle, type Text } from 'pixi.js';
import { CELL, type Point } from '../../content/units.ts';
import type { HarvestView } from '../../rules/types.ts';
import type { ViewContext } from '../view-context.ts';
import { createLabel } from './label.ts';
import { computeMapLayout, type MapLayout } from './map-layout.ts';

/** Side length of a cell in the detail frame, in sheet units. */
const DETAIL_CELL_SIZE = 18.9;
const INK = 0x3a2412;
const RED_INK = 0xb02418;
const UNSEEN = 0x4a4a2a;
const FLOORS = { remembered: 0xd6c08c, visible: 0xfff3cf };

/** Converts a point of the field to sheet coordinates, or returns undefined if it is outside the frame. */
type Projection = (point: Point) => Point | undefined;

function drawSheet(graphics: Graphics, { width, height, detail, overview }: MapLayout): void {
  graphics.clear().roundRect(4, 5, width, height, 6).fill({ color: 0, alpha: 0.45 });
  graphics.roundRect(0, 0, width, height, 6).fill(0xe6d3a3);
  graphics.rect(8, 8, width - 16, height - 16).stroke({ color: RED_INK, width: 3 });
  for (const frame of [detail, overview])
    graphics.rect(frame.x, frame.y, frame.width, frame.height).fill(UNSEEN).stroke({ color: INK, width: 2 });
  // Unexplored cells show this pattern of corn.
  for (let row = 0, y = detail.y + 24; y < detail.y + detail.height - 4; row++, y += 28)
    for (let x = detail.x + 12 + (row % 2) * 12; x < detail.x + detail.width - 8; x += 28)
      graphics
        .moveTo(x - 5, y - 8)
        .lineTo(x, y - 2)
        .lineTo(x + 5, y - 8)
        .moveTo(x, y)
        .lineTo(x, y - 13);
  graphics.stroke({ color: 0x666434, width: 1.5 });
}

/** Draws the cells of `area`, with their landmarks and marks, centred in `frame`. */
function drawFrame(graphics: Graphics, context: ViewContext, frame: Rect, area: Rect, wall?: number): Projection {
  const cell = Math.min(frame.width / area.width, frame.height / area.height);
  const [left, top] = [
    frame.x + (frame.width - area.width * cell) / 2,
    frame.y + (frame.height - area.height * cell) / 2,
  ];
  graphics.clear().position.set(left, top);
  drawFogMap(graphics, fogOf(context.scene.run.world), { area, cell, ...FLOORS, wall });
  const project: Projection = (point) => {
    const [x, z] = [point.x / CELL - area.x, point.z / CELL - area.y];
    return Math.min(x, z) < 0 || x > area.width || z > area.height
      ? undefined
      : { x: left + x * cell, z: top + z * cell };
  };
  const { landmarks, marks } = context.getView();
  for (const landmark of landmarks) {
    const at = landmark.known && project(landmark);
    if (at)
      graphics
        .circle(at.x - left, at.z - top, 3 + cell * 0.4)
        .fill(landmark.done ? INK : RED_INK)
        .stroke({ color: 0xfff3cf, width: 1.5 });
  }
  for (const mark of marks) {
    const at = project(mark);
    if (at)
      graphics
        .star(at.x - left, at.z - top, 4, 4 + cell * 0.3)
        .fill(mark.kind === 'weird-thing' ? 0xa040e0 : 0x1f7f8a)
        .stroke({ color: 0xfff3cf, width: 1 });
  }
  return project;
}

/** Positions `label` near `point` and inside `frame`, at the first offset where it overlaps none of `occupied`, and appends its bounds. */
function positionLabel(label: Text, point: Point, frame: Rect, occupied: Rectangle[]): void {
  const { width, height } = label;
  const x = Math.max(frame.x, Math.min(frame.x + frame.width - width, point.x - width / 2));
  const candidates = [-24, 6, -40, 22, -56, 38]
    .map((offset) => new Rectangle(x, point.z + offset, width, height - 4))
    .filter(({ top, bottom }) => top >= frame.y && bottom <= frame.y + frame.height);
  const bounds =
    candidates.find((candidate) => !occupied.some((other) => other.intersects(candidate))) ?? candidates[0]!;
  label.position.set(bounds.x, bounds.y);
  occupied.push(bounds);
}

function createArrow(scale: number): Graphics {
  return new Graphics({ scale })
    .poly([0, -10, 7, 8, 0, 4, -7, 8])
    .fill(0x1458d0)
    .stroke({ color: 0xffffff, width: 1.5 });
}

const getShortName = ({ name }: HarvestView['landmarks'][number]): string => name.replace(/^The /, '');

/** Toggles the map on its action, and closes it on Escape. Returns a getter for whether it is open. */
function bindMapInput({ scene }: ViewContext): () => boolean {
  const { classList } = scene.root;
  const isOpen = (): boolean => classList.contains('map-open');
  scene.onAction('map', () => classList.toggle('map-open'));
  scene.onUpdate(() => scene.run.outcome && classList.remove('map-open'));
  scene.root.addEventListener('pauserequest', (event) => {
    if (isOpen()) event.preventDefault();
    classList.remove('map-open');
  });
  return isOpen;
}

/** Adds the souvenir map: the cells near the player and the whole field, as last seen. It does not pause the run. */
export function addMap(context: ViewContext, hud: Hud): void {
  const { player, getStatus, getView } = context;
  const isOpen = bindMapInput(context);
  const [paper, detail, overview] = [new Graphics(), new Graphics(), new Graphics()];
  const arrows = [createArrow(1.3), createArrow(0.8)];
  const title = createLabel('Jeri’s Happy Funtime\nSOUVENIR MAP', 23, {
    fontFamily: 'Rye',
    fill: RED_INK,
    align: 'center',
  });
  const legend = createLabel('▲ north  ● landmark  ✦ detour', 14, { fill: INK });
  const objective = createLabel('', 25, { fontFamily: 'Caveat', fill: RED_INK, wordWrap: true, lineHeight: 24 });
  const names = getView().landmarks.map((landmark) =>
    createLabel(getShortName(landmark), 14, { stroke: { color: 0x22220f, width: 4, join: 'round' } }),
  );
  const effigies = getView().marks.filter(({ name }) => name);
  const effigyNames = effigies.map(({ name }) =>
    createLabel(name, 14, { fill: 0xbfe6ff, stroke: { color: 0x10222c, width: 4, join: 'round' } }),
  );
  title.anchor.x = 0.5;
  let layout: MapLayout;
  let projections: Projection[] = [];

  const sheet = hud.panel(
    () => isOpen() || undefined,
    () => {
      layout = computeMapLayout(hud.width, hud.height);
      sheet.scale.set(layout.scale);
      sheet.position.set(layout.x, layout.y);
      drawSheet(paper, layout);
      title.visible = layout.hasTitle;
      title.position.set(layout.overview.x + layout.overview.width / 2, 32);
      legend.position.set(layout.notes.x, layout.notes.y);
      objective.position.set(layout.notes.x, layout.notes.y + 22);
      objective.style.wordWrapWidth = layout.notes.width;
    },
  );
  sheet.addChild(paper, detail, overview, ...names, ...effigyNames, ...arrows, title, legend, objective);

  const getMapState = () => {
    if (!isOpen()) return undefined;
    const {
      player: { x, z },
      seconds,
    } = getStatus();
    return { column: Math.floor(x / CELL), row: Math.floor(z / CELL), second: Math.floor(seconds) };
  };
  hud.panel(getMapState, ({ column, row }) => {
    const { maze, landmarks } = getView();
    const [width, height] = [
      Math.floor(layout.detail.width / DETAIL_CELL_SIZE),
      Math.floor(layout.detail.height / DETAIL_CELL_SIZE),
    ];
    const nearby = { x: column - (width >> 1), y: row - (height >> 1), width, height };
    projections = [
      drawFrame(detail, context, layout.detail, nearby, INK),
      drawFrame(overview, context, layout.overview, { x: 0, y: 0, ...maze }),
    ];
    objective.text = getStatus().objective;
    const occupied: Rectangle[] = [];
    for (const [index, landmark] of landmarks.entries()) {
      names[index]!.visible = landmark.known;
      if (landmark.known) positionLabel(names[index]!, projections[1]!(landmark)!, layout.overview, occupied);
    }
    for (const [index, effigy] of effigies.entries()) {
      const detailPoint = projections[0]!(effigy);
      const frame = detailPoint ? layout.detail : layout.overview;
      positionLabel(effigyNames[index]!, detailPoint ?? projections[1]!(effigy)!, frame, occupied);
    }
  });

  const getPose = () => (isOpen() ? { ...getStatus().player, heading: Math.round(player.heading) } : undefined);
  hud.panel(getPose, (pose) => {
    for (const [index, arrow] of arrows.entries()) {
      const { x, z } = projections[index]!(pose)!;
      arrow.position.set(x, z);
      arrow.angle = pose.heading;
    }
  });
}
