import type { Entity } from '@gloam/core';
import { MESSAGES } from '@gloam/core/messages';
import { fogOf, gridOf, MazeCell, type Point } from '@gloam/maze';
import { h } from '@gloam/stage';
import { Item } from '../items/components.ts';
import { findPlayer } from '../turns/actors.ts';
import { type GridDirection, getMoveCommand, isSameCell, type MoveCommand } from '../turns/directions.ts';
import { findTravelPath } from '../turns/travel.ts';
import { GRID_ACTIONS, ITEM_ACTIONS } from './actions.ts';
import type { Camera } from './camera.ts';
import type { ViewContext } from './context.ts';
import { connectDirectionInput } from './direction-input.ts';
import { createItemBar, listCarriedItems, showInventoryDialog } from './inventory-panel.ts';
import { drawCellOutline, TargetingCursor } from './targeting.ts';
import { TravelController } from './travel-controller.ts';

type ButtonAction = 'wait' | 'explore' | 'pickUp' | 'inventory' | 'confirm' | 'cancel';

/** Turns keys, gamepad buttons, clicks and taps into commands. */
export class GridControls {
  /** The item bar and the buttons. */
  readonly element: HTMLElement;
  readonly cursor: TargetingCursor;
  readonly travel: TravelController;
  private readonly context: ViewContext;
  private readonly buttons = new Map<ButtonAction, HTMLElement>();
  private readonly prompt = h('span', { role: 'status' });
  private readonly directionInput: { flush(): void };
  /** The last move of a mouse that is over the map. */
  private hoverEvent: PointerEvent | undefined;

  constructor(context: ViewContext, canvas: HTMLCanvasElement, camera: Camera) {
    const { scene } = context;
    this.context = context;
    this.cursor = new TargetingCursor(context);
    this.travel = new TravelController(context);
    this.directionInput = connectDirectionInput(context, (directions) => this.step(directions));
    const useItem = (item: Entity): void => void this.useItem(item);
    this.addButton('wait', () => this.isIdle() && scene.send({ type: 'wait' }));
    this.addButton('explore', () => this.isIdle() && this.travel.start('unexplored'));
    this.addButton('pickUp', () => this.isIdle() && context.items && scene.send({ type: 'pick-up' }));
    this.addButton('inventory', () => this.isIdle() && context.items && showInventoryDialog(context, useItem));
    this.addButton('confirm', () => this.cursor.confirm());
    this.addButton('cancel', () => this.cursor.cancel());
    ITEM_ACTIONS.forEach((action, index) => {
      scene.onAction(action, () =>
        listCarriedItems(context)
          .slice(index, index + 1)
          .forEach(useItem),
      );
    });
    this.element = h(
      'div',
      // A button that took focus on a click would then receive Space and Enter in place of the game.
      { class: 'gloam-grid-controls', hidden: scene.replaying, onmousedown: (event) => event.preventDefault() },
      createItemBar(context, useItem),
      h('div', { class: 'gloam-grid-buttons' }, this.prompt, ...this.buttons.values()),
    );
    canvas.addEventListener('pointermove', (event) => {
      this.hoverEvent = event.pointerType === 'mouse' ? event : undefined;
      if (this.hoverEvent && this.cursor.cell) this.cursor.select(camera.getCellAt(event));
    });
    canvas.addEventListener('pointerleave', () => {
      this.hoverEvent = undefined;
    });
    canvas.addEventListener('click', (event) => this.selectCell(camera.getCellAt(event)));
    scene.onFrame(() => this.updateButtons());
  }

  /** Draws the travel route, the cell under the mouse and the targeting cursor. */
  draw(context: CanvasRenderingContext2D, camera: Camera): void {
    const dotSize = Math.ceil(camera.cellSize / 8);
    context.fillStyle = '#ffe9a888';
    for (const { x, y } of this.travel.path.filter((cell) => this.isSeenFloor(cell))) {
      const { left, top } = camera.toPixels({ x: x + 0.5, y: y + 0.5 });
      context.fillRect(left - dotSize / 2, top - dotSize / 2, dotSize, dotSize);
    }
    const hovered = this.hoverEvent && camera.getCellAt(this.hoverEvent);
    if (hovered && !this.cursor.cell && this.isSeenFloor(hovered)) drawCellOutline(context, camera, hovered, '#fff7');
    this.cursor.draw(context, camera);
  }

  /** Completes pending input and stops travel. Returns whether the player may now send a command. */
  private isIdle(): boolean {
    const { scene } = this.context;
    this.directionInput.flush();
    this.travel.stop();
    return !this.cursor.cell && !scene.replaying && scene.run.outcome === undefined;
  }

  private isSeenFloor({ x, y }: Point): boolean {
    const fog = fogOf(this.context.scene.run.world);
    return fog.state(x, y) !== 'unseen' && !fog.isSolid(x, y);
  }

  private addButton(action: ButtonAction, handler: () => unknown): void {
    const attributes = { type: 'button', class: 'gloam-button', 'data-action': action, onclick: () => void handler() };
    this.buttons.set(action, h('button', attributes, GRID_ACTIONS[action].label, h('kbd', { 'aria-hidden': true })));
    this.context.scene.onAction(action, handler);
  }

  private updateButtons(): void {
    const { scene, stage, items } = this.context;
    const isTargeting = this.cursor.cell !== undefined;
    const isShown: Record<ButtonAction, boolean> = {
      wait: !isTargeting,
      explore: !isTargeting,
      pickUp: !isTargeting && !!items && scene.run.refusal({ type: 'pick-up' }) === undefined,
      inventory: !isTargeting && !!items,
      confirm: isTargeting,
      cancel: isTargeting,
    };
    setText(this.prompt, isTargeting ? MESSAGES.gridTargetRequired : '');
    for (const [action, button] of this.buttons) {
      button.hidden = !isShown[action];
      setText(button.lastElementChild!, stage.input.label(action));
    }
  }

  /** Moves the cursor, or the player in the first of `directions` that is legal. Returns whether a held key repeats. */
  private step(directions: GridDirection[]): boolean {
    this.travel.stop();
    if (this.cursor.cell) {
      this.cursor.move(directions[0]!);
      return true;
    }
    const command = directions
      .map((direction): MoveCommand => ({ type: 'move', direction }))
      .find((candidate) => this.context.scene.run.refusal(candidate) === undefined);
    return !command || this.travel.sendMove(command);
  }

  private async useItem(item: Entity): Promise<void> {
    const { scene, items } = this.context;
    if (this.cursor.cell) return this.cursor.cancel();
    if (!this.isIdle() || !scene.run.world.has(item, Item)) return;
    const { range } = items!.getKind(scene.run.world.peek(item, Item).kind);
    const target = range === undefined ? null : await this.cursor.open(range);
    if (target !== undefined) scene.send({ type: 'use', item, target });
  }

  private selectCell(cell: Point): void {
    const { scene } = this.context;
    const { cursor, travel } = this;
    if (cursor.cell) {
      // A mouse has already moved the cursor by hovering; a finger selects with one tap and confirms with another.
      if (isSameCell(cell, cursor.cell)) cursor.confirm();
      else cursor.select(cell);
      return;
    }
    const wasTravelling = travel.path.length > 0;
    if (!this.isIdle()) return;
    const { world } = scene.run;
    const origin = world.maybe(findPlayer(world) ?? 0, MazeCell);
    if (!origin) return;
    if (isSameCell(cell, origin)) {
      if (!wasTravelling) scene.send({ type: 'wait' });
    } else if (gridOf(world).contains(cell.x, cell.y) && this.isSeenFloor(cell) && findTravelPath(world, cell)) {
      travel.start(cell);
    } else if (!wasTravelling) {
      this.step([getMoveCommand(origin, snapToOctant(origin, cell)).direction]);
    }
  }
}

/** Returns the cell adjacent to `origin` that is closest in angle to `cell`. */
function snapToOctant(origin: Point, cell: Point): Point {
  const [dx, dy] = [cell.x - origin.x, cell.y - origin.y];
  const length = Math.max(Math.abs(dx), Math.abs(dy));
  return { x: origin.x + Math.round(dx / length), y: origin.y + Math.round(dy / length) };
}

function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
