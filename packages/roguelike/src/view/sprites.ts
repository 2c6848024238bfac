import type { Entity, GameEvent, WorldReader } from '@gloam/core';
import { cellOf, distanceBetween, fogOf, GridReplaced, MazeCell, type Point, towards } from '@gloam/maze';
import { Item } from '../items/components.ts';
import { Actor, Player } from '../turns/actors.ts';
import { Bumped } from '../turns/stepping.ts';
import { type Appearance, drawAppearance, type GridStyle } from './appearance.ts';
import type { Camera } from './camera.ts';
import { drawGlow } from './effects.ts';

/** Minimum speed of a sprite, in cells per second. */
const STEP_SPEED = 9;
/** A move of more cells than this is drawn as a teleport. */
const MAX_GLIDE_DISTANCE = 4;
const LUNGE_SECONDS = 0.16;
const FADE_SECONDS = 0.25;

interface Sprite {
  appearance: Appearance;
  /** Draw order: fixtures, items, actors, and then the player. */
  layer: number;
  cell: Point;
  /** The drawn position of the cell's corner, which trails `cell`. */
  position: Point;
  isMirrored: boolean;
  isRemoved: boolean;
  opacity: number;
  /** The direction of the last bump, and its progress from 0 to 1; it starts when the progress reaches 0. */
  lunge: { x: number; y: number; progress: number };
}

const ACTOR_LAYER = 2;

/** The animated pictures of the entities that the player sees, and of the fixtures and items on remembered cells. */
export class SpriteLayer {
  private readonly sprites = new Map<Entity, Sprite>();
  private readonly style: GridStyle;

  constructor(style: GridStyle) {
    this.style = style;
  }

  /** Returns the drawn centre of an entity, in cells. */
  getCentre(entity: Entity | undefined): Point | undefined {
    const position = this.sprites.get(entity ?? 0)?.position;
    return position && { x: position.x + 0.5, y: position.y + 0.5 };
  }

  /** Returns the cells that show an entity's glyph, which replaces the terrain's. */
  listGlyphCells(): Point[] {
    return [...this.sprites.values()]
      .filter(({ appearance, isRemoved }) => appearance.frame === undefined && !isRemoved)
      .map(({ cell }) => cell);
  }

  /** Reads the world after a command that emitted `events`. */
  update(world: WorldReader, events: readonly GameEvent[]): void {
    const { sprites } = this;
    if (events.some(GridReplaced.is)) sprites.clear();
    for (const sprite of sprites.values()) sprite.isRemoved = true;
    for (const entity of world.query(MazeCell)) {
      const cell = cellOf(world.peek(entity, MazeCell));
      const state = fogOf(world).state(cell.x, cell.y);
      const layer = [Item, Actor, Player].findLastIndex((component) => world.has(entity, component)) + 1;
      const isShown =
        state === 'visible' || (state === 'remembered' && layer < ACTOR_LAYER) || world.has(entity, Player);
      const appearance = isShown ? this.style.appearance(world, entity) : undefined;
      if (!appearance) continue;
      const sprite = sprites.get(entity) ?? {
        cell,
        position: cell,
        isMirrored: false,
        opacity: 0,
        lunge: { x: 0, y: 0, progress: 1 },
      };
      const isMirrored = cell.x === sprite.cell.x ? sprite.isMirrored : cell.x < sprite.cell.x;
      const position = distanceBetween(sprite.cell, cell) > MAX_GLIDE_DISTANCE ? cell : sprite.position;
      sprites.set(entity, { ...sprite, appearance, layer, cell, position, isMirrored, isRemoved: false });
    }
    for (const { entity, target } of events.filter(Bumped.is)) {
      const [sprite, targetSprite] = [sprites.get(entity), sprites.get(target)];
      if (!sprite || !targetSprite) continue;
      const [x, y] = [Math.sign(targetSprite.cell.x - sprite.cell.x), Math.sign(targetSprite.cell.y - sprite.cell.y)];
      // Other actors lunge after the player does.
      sprite.lunge = { x, y, progress: world.has(entity, Player) ? 0 : -0.7 };
      if (x !== 0) sprite.isMirrored = x < 0;
    }
  }

  /** Advances the animations by `delta` seconds. Infinity completes them. */
  animate(delta: number): void {
    for (const [entity, sprite] of this.sprites) {
      const speed = STEP_SPEED * Math.max(1, distanceBetween(sprite.position, sprite.cell) ** 2);
      sprite.position = towards(sprite.position, sprite.cell, speed * delta);
      sprite.lunge.progress += delta / LUNGE_SECONDS;
      sprite.opacity = Math.min(1, sprite.opacity + ((sprite.isRemoved ? -1 : 2) * delta) / FADE_SECONDS);
      if (sprite.opacity <= 0 && sprite.isRemoved) this.sprites.delete(entity);
    }
  }

  draw(context: CanvasRenderingContext2D, camera: Camera): void {
    const size = camera.cellSize;
    const sprites = this.listInView(camera).sort((a, b) => a.layer - b.layer || a.position.y - b.position.y);
    for (const { appearance, position, opacity } of sprites) {
      const { glow, color = '#fff' } = appearance;
      const { left, top } = camera.toPixels(position);
      if (glow) drawGlow(context, { x: left + size / 2, y: top + size / 2 }, glow * size, color, opacity * 0.4);
    }
    for (const sprite of sprites) {
      const { appearance, position, cell, lunge } = sprite;
      const reach = lunge.progress > 0 && lunge.progress < 1 ? Math.sin(lunge.progress * Math.PI) * 0.4 : 0;
      const hop = Math.sin(Math.min(1, distanceBetween(position, cell)) * Math.PI) * 0.1;
      const { left, top } = camera.toPixels({ x: position.x + lunge.x * reach, y: position.y + lunge.y * reach - hop });
      const isFlipped = sprite.isMirrored && appearance.frame !== undefined;
      context.save();
      context.globalAlpha = sprite.opacity * (appearance.opacity ?? 1);
      context.setTransform(isFlipped ? -1 : 1, 0, 0, 1, isFlipped ? left + size : left, top);
      drawAppearance(context, this.style, appearance, { left: 0, top: 0, size });
      context.restore();
    }
  }

  /** Draws the health bars, which lighting does not affect. */
  drawHealthBars(context: CanvasRenderingContext2D, camera: Camera): void {
    const size = camera.cellSize;
    for (const { appearance, position, isRemoved } of this.listInView(camera)) {
      const { health = 1 } = appearance;
      const { left, top } = camera.toPixels(position);
      if (health >= 1 || isRemoved) continue;
      const unit = Math.ceil(size / 32);
      context.fillStyle = '#14080c';
      context.fillRect(left + 3 * unit, top - 4 * unit, size - 6 * unit, 4 * unit);
      context.fillStyle = '#f0524f';
      context.fillRect(left + 4 * unit, top - 3 * unit, (size - 8 * unit) * Math.max(0, health), 2 * unit);
    }
  }

  private listInView(camera: Camera): Sprite[] {
    const { x, y, width, height } = camera.getVisibleRect();
    return [...this.sprites.values()].filter(
      ({ cell }) => cell.x >= x && cell.y >= y && cell.x < x + width && cell.y < y + height,
    );
  }
}
