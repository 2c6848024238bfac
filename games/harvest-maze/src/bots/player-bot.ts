import { type Random, type WorldReader, without } from '@gloam/core';
import { centreOf, type PathFollower } from '@gloam/maze';
import type { Bot, BotMove } from '@gloam/playtest';
import { SECOND } from '../content/units.ts';
import { type GridPoint, metresBetween } from '../rules/coordinates.ts';
import { STALKER_EARSHOT } from '../rules/entities/stalker.ts';
import { metresFromPlayer, playerAt } from '../rules/figures.ts';
import type { HarvestCommand } from '../rules/game.ts';
import { toFigureView } from '../rules/overview.ts';
import { isUnderBulbs } from '../rules/player/body.ts';
import { DUSK } from '../rules/player/sight.ts';
import { Figure, Progress, Rooted } from '../rules/state.ts';
import { status as statusOf } from '../rules/status.ts';
import type { FigureKind, FigureView, HarvestView, Status } from '../rules/types.ts';
import type { BotConfig } from './bot-config.ts';
import { type BotInput, DECISION_INTERVAL, toCommands } from './bot-input.ts';
import { BotMemory } from './bot-memory.ts';
import { GoalSelector } from './goal-selector.ts';
import { createPathFollower, getWaypoint } from './path-follower.ts';
import { ThreatResponder, type ThreatResponse } from './threat-response.ts';

const MAP_READ_INTERVAL = 15 * SECOND;
/** Ticks between looks at the walls and static figures, and between choices of a goal, within one cell. */
const OBSERVATION_INTERVAL = 3 * DECISION_INTERVAL;
/** The metres within which a stealthy player crouches past each kind of fixture. */
const CROUCH_DISTANCES: Partial<Record<FigureKind, number>> = { crows: 3.4, husks: 2.2, eye: 6, scarecrow: 5.6 };
const SENSITIVE_STATES = ['feeding', 'dry', 'cracking', 'scanning', 'watching'];

/** The moving figures that a player can locate by sound. */
function listAudibleFigures(world: WorldReader): FigureView[] {
  return world
    .query(Figure, without(Rooted))
    .filter((entity) => metresFromPlayer(world, entity) <= STALKER_EARSHOT)
    .map((entity) => toFigureView(world, entity));
}

/** A player who has only the screen and the speakers to go on. Within earshot, the Stalker and the Watcher can be placed by sound. */
class PlayerBot {
  readonly #random: Random;
  readonly #config: BotConfig;
  readonly #memory: BotMemory;
  readonly #goalSelector: GoalSelector;
  readonly #pathFollower: PathFollower;
  readonly #threatResponder: ThreatResponder;
  /** The goal as of the last observation, which is repeated at `expiryTick` or in another cell. */
  #plan: { goal: GridPoint; cell: GridPoint; expiryTick: number } | undefined;
  #readingUntil = 0;
  #papersRead = 0;
  #sceneRead = '';
  #mapReadAt = 0;

  constructor(world: WorldReader, random: Random, config: BotConfig) {
    this.#random = random;
    this.#config = config;
    this.#threatResponder = new ThreatResponder(config);
    this.#pathFollower = createPathFollower(world);
    this.#memory = new BotMemory(world);
    this.#goalSelector = new GoalSelector(this.#memory, config);
  }

  chooseMove(world: WorldReader): BotMove<HarvestCommand> {
    return [...this.#chooseCommands(world, statusOf(world)), DECISION_INTERVAL];
  }

  #chooseCommands(world: WorldReader, status: Status): HarvestCommand[] {
    const goal = this.#getGoal(world, status);
    const audible = listAudibleFigures(world);
    const stalker = audible.find(({ kind }) => kind === 'stalker');
    const watcher = audible.find(({ kind }) => kind === 'watcher');
    const light = this.#shouldUseLight(world, status);
    const response = this.#threatResponder.respond(world, status, stalker, watcher);
    const chop: HarvestCommand[] = status.player.held && status.prompt ? [{ type: 'interact' }] : [];
    if (response?.kind === 'send') return response.commands;
    if (response) return [...chop, ...toCommands(world, this.#toInput(world, response, goal, light))];
    if (this.#isReading(world, status)) return toCommands(world, { pace: 'still', light });
    const action = this.#chooseInteraction(world, status);
    if (action) {
      this.#plan = undefined;
      return [action];
    }
    if (world.tick >= this.#mapReadAt + MAP_READ_INTERVAL) {
      this.#mapReadAt = world.tick;
      this.#memory.readMap(world);
    }
    const face = getWaypoint(world, this.#pathFollower, this.#memory.findPathTo(world, goal), goal);
    const isRacing = audible.some(({ variant, state }) => variant === 'racer' && state !== 'waiting');
    const crouch = !isRacing && this.#shouldCrouch(world, status, stalker);
    return toCommands(world, { face, pace: isRacing ? 'sprint' : 'walk', light, crouch });
  }

  #getGoal(world: WorldReader, status: Status): GridPoint {
    const cell = centreOf(playerAt(world));
    const plan = this.#plan;
    if (plan && world.tick < plan.expiryTick && plan.cell.x === cell.x && plan.cell.y === cell.y) return plan.goal;
    this.#memory.observe(world);
    this.#plan = {
      goal: this.#goalSelector.getGoal(world, status),
      cell,
      expiryTick: world.tick + OBSERVATION_INTERVAL,
    };
    return this.#plan.goal;
  }

  /** `danger` is above 0 while the crickets are silent. */
  #shouldUseLight(world: WorldReader, { night, danger, place }: Status): boolean {
    if (night <= DUSK || this.#config.leavesLightOn) return night > DUSK;
    return danger === 0 && !place && !isUnderBulbs(world) && !this.#isNearSensitiveFixture(world, 2.5);
  }

  /** Crouching is slow, so a player does it only while the Stalker is about. */
  #shouldCrouch(world: WorldReader, { danger }: Status, stalker?: FigureView): boolean {
    if (this.#config.tactics !== 'stealth' || danger === 0) return false;
    return stalker?.state === 'intercept' || stalker?.state === 'patrol' || this.#isNearSensitiveFixture(world, 1);
  }

  #isNearSensitiveFixture(world: WorldReader, distanceScale: number): boolean {
    for (const { kind, state, position } of this.#memory.seen.values()) {
      const range = (CROUCH_DISTANCES[kind] ?? 0) * distanceScale;
      if (range > 0 && SENSITIVE_STATES.includes(state) && metresBetween(playerAt(world), position) < range)
        return true;
    }
    return false;
  }

  #toInput(
    world: WorldReader,
    response: Exclude<ThreatResponse, { kind: 'send' }>,
    goal: GridPoint,
    light: boolean,
  ): BotInput {
    if (response.kind === 'illuminate') return { face: response.target, pace: 'still', light: true };
    return { face: this.#getEscapeWaypoint(world, response.from, goal), pace: response.pace, light };
  }

  #isReading(world: WorldReader, { scene }: Status): boolean {
    const paper = world.peek(Progress).journal[this.#papersRead];
    const text = paper?.text ?? (scene && scene.id !== this.#sceneRead ? scene.text : undefined);
    if (world.tick < this.#readingUntil || !text) return world.tick < this.#readingUntil;
    if (paper) this.#papersRead++;
    else this.#sceneRead = scene!.id;
    this.#readingUntil = world.tick + (text.split(' ').length / this.#config.wordsPerSecond) * SECOND;
    return true;
  }

  #chooseInteraction(world: WorldReader, status: Status): HarvestCommand | undefined {
    const { scene, prompt } = status;
    if (scene) return { type: 'choose', choice: this.#random.pick(scene.choices.filter(({ locked }) => !locked)).id };
    const target = prompt && world.peek(prompt.target, Figure);
    if (!target || !this.#goalSelector.shouldInteract(target, status)) return undefined;
    if (target.kind === 'weird-thing') this.#goalSelector.clearSearchTarget();
    return { type: 'interact' };
  }

  /** Onward if that leads away from the danger, and otherwise any way that does. Cornered, it is onward after all. */
  #getEscapeWaypoint(world: WorldReader, danger: GridPoint, goal: GridPoint): GridPoint {
    const path = this.#memory.findPathTo(world, goal);
    const gap = metresBetween(playerAt(world), danger);
    const isSafe = path.length > 1 && path.slice(0, 3).every((cell) => metresBetween(centreOf(cell), danger) > gap);
    const away = isSafe ? undefined : this.#memory.getEscapeCell(world, danger);
    return away
      ? getWaypoint(world, this.#pathFollower, [away], centreOf(away))
      : getWaypoint(world, this.#pathFollower, path, goal);
  }
}

/** A bot that plays as a person could, with the configuration that `createConfig` returns. */
export function createPlayerBot(createConfig: (random: Random) => BotConfig): Bot<HarvestCommand, HarvestView> {
  return ({ random }) => {
    let player: PlayerBot | undefined;
    return ({ world }) => {
      player ??= new PlayerBot(world, random, createConfig(random));
      return player.chooseMove(world);
    };
  };
}
