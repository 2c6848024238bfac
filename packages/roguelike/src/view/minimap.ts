import { fogOf, gridOf, MazeCell } from '@gloam/maze';
import { h } from '@gloam/stage';
import { Item } from '../items/components.ts';
import { Actor, findPlayer, listVisibleActors } from '../turns/actors.ts';
import { GridDoor } from '../turns/doors.ts';
import type { ViewContext } from './context.ts';

/** Maximum width and height of the mapped area, in cells. */
const MAX_SIZE = 64;

/** Creates a map of the seen cells around the player, one pixel per cell. */
export function createMinimap({ scene, style }: ViewContext): HTMLElement {
  const canvas = h('canvas', { class: 'gloam-grid-minimap', 'aria-hidden': true });
  const context = canvas.getContext('2d')!;
  scene.onUpdate(() => {
    const { world } = scene.run;
    const player = findPlayer(world);
    if (player === undefined) return;
    const [grid, fog, centre] = [gridOf(world), fogOf(world), world.peek(player, MazeCell)];
    const [width, height] = [Math.min(grid.width, MAX_SIZE), Math.min(grid.height, MAX_SIZE)];
    const left = Math.max(0, Math.min(grid.width - width, centre.x - (width >> 1)));
    const top = Math.max(0, Math.min(grid.height - height, centre.y - (height >> 1)));
    Object.assign(canvas, { width, height });
    const drawCell = ({ x, y }: { x: number; y: number }, color: string): void => {
      if (fog.state(x, y) === 'unseen') return;
      context.fillStyle = color;
      context.fillRect(x - left, y - top, 1, 1);
    };
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) drawCell({ x, y }, fog.isSolid(x, y) ? '#6b6a8e' : '#24243a');
    }
    for (const entity of world.query(MazeCell)) {
      const appearance = !world.has(entity, Actor) && style.appearance(world, entity);
      const defaultColor = world.has(entity, Item) ? '#ffd27a' : world.has(entity, GridDoor) ? '#8a6238' : '#8fe3ff';
      if (appearance) drawCell(world.peek(entity, MazeCell), appearance.color ?? defaultColor);
    }
    for (const actor of listVisibleActors(world)) drawCell(world.peek(actor, MazeCell), '#ff5d5d');
    drawCell(centre, '#fff');
  });
  return canvas;
}
