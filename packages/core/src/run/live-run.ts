import type { Command, CommandType } from '../define/command.ts';
import type { GameEvent } from '../define/event.ts';
import { AuthorError, CommandError, formatValue, messageOf } from '../errors.ts';
import { hashSnapshot, writeSave } from '../save/write.ts';
import { deepCopy } from '../schema/deep-copy.ts';
import { isObject } from '../schema/field.ts';
import type { Instrument, LiveWorld } from '../world/live-world.ts';
import type { World, WorldReader } from '../world/world.ts';
import type { CompiledGame } from './compiled-game.ts';
import { CrashError } from './crash-error.ts';
import { createWorld } from './create-world.ts';
import { History } from './history.ts';
import { type Origin, RECORDING_FORMAT, type Recording } from './recording.ts';
import type { HashSettings, Run } from './run.ts';

/** Implements `Run`, which documents each member. */
export class LiveRun implements Run {
  readonly openingEvents: readonly GameEvent[];
  readonly #game: CompiledGame;
  readonly #world: LiveWorld;
  #history: History;
  /** Lazy, so that a save is written only if a recording is requested. */
  #getOrigin: () => Origin;

  constructor(
    game: CompiledGame,
    world: LiveWorld,
    history: History,
    getOrigin: () => Origin,
    openingEvents: readonly GameEvent[],
  ) {
    this.#game = game;
    this.#world = world;
    this.#history = history;
    this.#getOrigin = getOrigin;
    this.openingEvents = openingEvents;
  }

  get outcome(): string | undefined {
    return this.#world.outcome;
  }

  get seed(): number {
    return this.#world.seed;
  }

  get tick(): number {
    return this.#world.tick;
  }

  get world(): WorldReader {
    return this.#world;
  }

  get canUndo(): boolean {
    return this.#history.undoableCount > 0;
  }

  get instrument(): Instrument | undefined {
    return this.#world.instrument;
  }

  set instrument(instrument: Instrument | undefined) {
    this.#world.instrument = instrument;
  }

  send(input: Command): GameEvent[] {
    this.#assertIdle('send');
    const type = this.#getCommandType(input);
    const command = this.#parseLegalCommand(type, input);
    const { undoableCount } = this.#history;
    this.#history.push(this.#world, command);
    try {
      this.#world.runCommand(type, command);
    } catch (thrown) {
      const crash = new CrashError(`the command "${command.type}"`, thrown, this.#createRecording());
      this.#rollBack(this.#history.pop());
      this.#history.undoableCount = undoableCount;
      throw crash;
    }
    return this.#world.takeEvents();
  }

  refusal(input: Command): string | undefined {
    try {
      this.#parseLegalCommand(this.#getCommandType(input), input);
      return undefined;
    } catch (thrown) {
      if (thrown instanceof CommandError) return thrown.message;
      throw thrown;
    }
  }

  step(ticks = 1): GameEvent[] {
    this.#assertIdle('step');
    if (!Number.isSafeInteger(ticks) || ticks < 0) {
      throw new CommandError(
        'malformed',
        `run.step: expected an integer >= 0, received ticks = ${formatValue(ticks)}.`,
      );
    }
    try {
      this.#world.runUntil(this.tick + ticks);
    } catch (thrown) {
      const crash = new CrashError(`tick ${this.tick}`, thrown, this.#createRecording());
      this.#rollBack(this.tick - 1);
      throw crash;
    }
    return this.#world.takeEvents();
  }

  commands(): Command[] {
    const legalCommands: Command[] = [];
    if (this.outcome !== undefined) return legalCommands;
    for (const type of this.#game.commands.values()) {
      for (const command of type.listCandidates(this.#world)) {
        if (!type.refuse(this.#world, command)) legalCommands.push(command);
      }
    }
    return legalCommands;
  }

  view(): unknown {
    return deepCopy(this.#game.view(this.#world));
  }

  hash({ clocks = true, without = [] }: HashSettings = {}): string {
    const state = this.#world.borrowState();
    return hashSnapshot(this.#game, clocks ? state : { ...state, tick: 0, turn: 0 }, without);
  }

  save(): string {
    return writeSave(this.#game, this.#world.borrowState());
  }

  undo(): boolean {
    this.#assertIdle('undo');
    if (!this.canUndo) return false;
    this.#rollBack(this.#history.pop());
    return true;
  }

  fork({ checked = this.#world.isChecked }: { checked?: boolean } = {}): Run {
    this.#assertIdle('fork');
    const world = createWorld(this.#game, this.#world.snapshot(), checked);
    return new LiveRun(this.#game, world, this.#history.fork(), this.#getOrigin, this.openingEvents);
  }

  recording({ hash = true }: { hash?: boolean } = {}): Recording {
    return hash ? { ...this.#createRecording(), hash: this.hash() } : this.#createRecording();
  }

  edit(change: (world: World) => void): GameEvent[] {
    this.#assertIdle('edit');
    const [game, world] = [this.#game, this.#world];
    const previous = world.snapshot();
    try {
      world.runTransaction('edit', change);
    } catch (thrown) {
      world.restore(previous);
      throw thrown;
    }
    const snapshot = world.snapshot();
    this.#history = new History(game, this.#history.undoDepth, snapshot);
    this.#getOrigin = () => ({ save: writeSave(game, snapshot) });
    return world.takeEvents();
  }

  #assertIdle(methodName: string): void {
    if (!this.#world.isInTransaction) return;
    throw new AuthorError(`run.${methodName} cannot be called during a command, tick or edit of the same run.`);
  }

  #getCommandType(input: unknown): CommandType {
    const { commands } = this.#game;
    if (!isObject(input)) {
      throw new CommandError('malformed', `A command is an object with a type, not ${formatValue(input)}.`);
    }
    const type = commands.get(input.type as string);
    if (type) return type;
    const knownTypes = commands.size
      ? `The types are: ${[...commands.keys()].join(', ')}.`
      : 'The game lists no `commands`.';
    throw new CommandError('malformed', `There is no command of type ${formatValue(input.type)}. ${knownTypes}`);
  }

  #parseLegalCommand(type: CommandType, input: Command): Command {
    let command: Command;
    try {
      command = type.schema.parse(input, 'input', this.#game.content);
    } catch (thrown) {
      throw new CommandError('malformed', `In the command "${type.type}", ${messageOf(thrown)}.`);
    }
    if (this.outcome !== undefined) throw new CommandError('ended', `The run has ended (${this.outcome}).`);
    const reason = type.refuse(this.#world, command);
    if (reason) throw new CommandError('illegal', reason);
    return command;
  }

  /** Rebuilds the world at `tick` from the history. The replayed systems are not reported to `instrument`. */
  #rollBack(tick: number): void {
    const world = this.#world;
    const { instrument } = world;
    world.instrument = undefined;
    try {
      this.#history.rebuild(world, tick);
    } finally {
      world.instrument = instrument;
      world.isInTransaction = false;
    }
  }

  #createRecording(): Recording {
    const { name, rulesVersion, commands: types } = this.#game;
    const commands = this.#history.listCommands();
    for (const entry of commands) entry[1] = types.get(entry[1].type)!.schema.encode(entry[1]) as Command;
    return {
      gloamRecording: RECORDING_FORMAT,
      game: name,
      rulesVersion,
      from: this.#getOrigin(),
      commands,
      tick: this.tick,
    };
  }
}
