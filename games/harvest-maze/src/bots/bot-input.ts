import type { WorldReader } from '@gloam/core';
import { headingTo, headingToCompass } from '@gloam/maze';
import type { GridPoint } from '../rules/coordinates.ts';
import { playerAt } from '../rules/figures.ts';
import type { HarvestCommand } from '../rules/game.ts';
import { Player } from '../rules/state.ts';

/** The input that a bot holds until its next decision. If `face` is undefined, the heading is unchanged. */
export interface BotInput {
  face?: GridPoint;
  pace: 'still' | 'walk' | 'sprint';
  light: boolean;
  crouch?: boolean;
}

/** Ticks between a bot's decisions. */
export const DECISION_INTERVAL = 12;

/** The commands that change the player's current input to the given `BotInput`. */
export function toCommands(world: WorldReader, { face, pace, light, crouch = false }: BotInput): HarvestCommand[] {
  const held = world.peek(Player);
  const player = playerAt(world);
  const commands: HarvestCommand[] = [];
  const heading = face && Math.round(headingToCompass(headingTo(player, face))) % 360;
  if (heading !== undefined && heading !== Math.round(headingToCompass(player.heading)) % 360)
    commands.push({ type: 'face', heading });
  const [forward, sprint] = [pace === 'still' ? 0 : 1, pace === 'sprint'];
  if (forward !== held.forward || sprint !== held.sprint || held.strafe !== 0)
    commands.push({ type: 'move', forward, strafe: 0, sprint });
  if (crouch !== held.crouching) commands.push({ type: 'crouch', on: crouch });
  const on = light && held.battery > 0;
  if (on !== held.flashlight) commands.push({ type: 'flashlight', on });
  return commands;
}
