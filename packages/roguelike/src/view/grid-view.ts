import { MESSAGES } from '@gloam/core/messages';
import { cellOf, centreOf, fogOf, GridReplaced, MazeCell, type Point, Viewer } from '@gloam/maze';
import { addStyles, type Child, h, type Playable, type Scene, type Stage } from '@gloam/stage';
import { ItemUsed } from '../items/components.ts';
import type { Items } from '../items/define-items.ts';
import { findPlayer } from '../turns/actors.ts';
import type { GridAction } from './actions.ts';
import type { GridStyle } from './appearance.ts';
import { Camera } from './camera.ts';
import type { ViewContext } from './context.ts';
import { GridControls } from './controls.ts';
import { EffectLayer } from './effects.ts';
import { Lighting } from './lighting.ts';
import { createMessageLog } from './message-log.ts';
import { createMinimap } from './minimap.ts';
import { SpriteLayer } from './sprites.ts';
import { GRID_STYLES } from './styles.ts';
import { drawTerrain } from './terrain.ts';

/** Options for `createGridView`. */
export interface GridViewOptions extends GridStyle {
  /** The result of `defineItems`. Adds the item bar and the inventory dialog. */
  items?: Items;
  /** Content for the panel in the top left corner, such as a health meter. */
  status?: Child;
  /** Whether to show a map of the seen cells. Default true. */
  minimap?: boolean;
}

/** The result of `createGridView`. */
export interface GridView {
  readonly element: HTMLElement;
  /** Appends a line to the message log. The `text` of every event is appended automatically. */
  log(text: string): void;
  /** Shows `text`, such as a damage number, rising from `cell` if it is visible. */
  showText(cell: Point, text: string | number, color?: string): void;
  /** Shows the targeting cursor. Resolves to a visible cell within `range` cells, or undefined if cancelled. */
  pickTarget(range?: number): Promise<Point | undefined>;
  /** Walks the player to `cell`, as a click does. */
  travelTo(cell: Point): void;
}

/** Shows a game that uses `defineTurns`, and sends its commands. The stage must declare `GRID_ACTIONS`. */
export function createGridView<G extends Playable>(
  stage: Pick<Stage<G, GridAction>, 'input' | 'dialog'>,
  gameScene: Scene<G, GridAction>,
  options: GridViewOptions,
): GridView {
  addStyles(GRID_STYLES);
  const scene = gameScene as unknown as ViewContext['scene'];
  const { items, status, minimap = true } = options;
  const { element: logElement, log } = createMessageLog({ scene, items });
  const viewContext: ViewContext = { stage, scene, style: options, items, log };
  const canvas = h('canvas', { class: 'gloam-grid-map', role: 'img', 'aria-label': MESSAGES.gridMapLabel });
  const context = canvas.getContext('2d', { alpha: false })!;
  const camera = new Camera(canvas);
  const controls = new GridControls(viewContext, canvas, camera);
  const [sprites, lighting, effects] = [new SpriteLayer(options), new Lighting(), new EffectLayer()];
  const element = h(
    'div',
    { class: 'gloam-grid' },
    canvas,
    h(
      'div',
      { class: 'gloam-grid-top' },
      h('div', { class: 'gloam-grid-status' }, status),
      minimap && createMinimap(viewContext),
    ),
    h('div', { class: 'gloam-grid-bottom' }, logElement, controls.element),
  );
  scene.root.append(element);

  scene.onUpdate((events) => {
    const { world } = scene.run;
    sprites.update(world, events);
    if (events.some(GridReplaced.is)) lighting.reset();
    for (const event of events.filter(ItemUsed.is)) {
      effects.addProjectile(world.maybe(event.entity, MazeCell) ?? event, event, '#ffb45a');
    }
  });

  scene.onDraw(({ delta, time }) => {
    const { world } = scene.run;
    const { reducedMotion, reducedFlashes } = scene.comfort;
    const player = findPlayer(world);
    // A frame with no duration is drawn while paused, and must show the final state.
    sprites.animate(reducedMotion || delta === 0 ? Infinity : delta);
    camera.resize(options);
    const playerCell = world.maybe(player ?? 0, MazeCell);
    camera.centre = sprites.getCentre(player) ?? (playerCell ? centreOf(playerCell) : camera.centre);
    const flicker = reducedFlashes || reducedMotion ? 0 : Math.sin(time * 7) * Math.sin(time * 2.3) * 0.05;
    const lightRadius = Math.min(12, world.maybe(player ?? 0, Viewer)?.radius || 8) * (0.8 + flicker);
    context.fillStyle = '#000';
    context.fillRect(0, 0, canvas.width, canvas.height);
    drawTerrain(context, world, options, camera, sprites.listGlyphCells());
    sprites.draw(context, camera);
    lighting.draw(context, camera, fogOf(world), camera.centre, lightRadius, delta || Infinity);
    sprites.drawHealthBars(context, camera);
    controls.draw(context, camera);
    effects.draw(context, camera, delta);
  });

  return {
    element,
    log,
    showText(cell, text, color = '#fff') {
      if (fogOf(scene.run.world).state(cell.x, cell.y) === 'visible') effects.addText(cell, String(text), color);
    },
    pickTarget(range = Infinity) {
      controls.travel.stop();
      return controls.cursor.open(range);
    },
    travelTo: (cell) => controls.travel.start(cellOf(cell)),
  };
}
