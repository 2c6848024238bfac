import { defineCommand, defineComponent, defineEvent, defineGame, defineSystem, on, onRemove, t } from '@gloam/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

// Random rule programs must give the same states and events whatever forks, undos and reloads are put between them.

const shape = { value: 0, list: t.list(0), items: t.list(t.struct({ value: 0 })) };
const COMPONENTS = ['a', 'b', 'c'].map((name) => defineComponent(name, shape));
const Observed = defineEvent('observed');

/** Each operation gets a living entity, a component, a small integer, and the rows peeked so far by its program. */
const OPERATIONS = {
  spawn: (world, _entity, component, value) => world.spawn(component({ value, list: [value] })),
  spawnMany(world, _entity, component, value) {
    for (let count = 0; count < 40; count++) world.spawn(component, COMPONENTS[(count + value) % 3]);
  },
  despawn: (world, entity) => world.despawn(entity),
  add: (world, entity, component, value) => world.add(entity, component({ value })),
  remove: (world, entity, component) => world.remove(entity, component),
  own: (world, entity, component) => world.setOwner(world.spawn(component), entity),
  peek: (world, entity, component, _value, peeked) =>
    world.has(entity, component) && peeked.push(world.peek(entity, component)),
  get(world, entity, component, value, peeked) {
    if (!world.has(entity, component)) return;
    const row = world.get(entity, component);
    row.value = (row.value + peeked.reduce((sum, other) => sum + other.value + other.list.length, value)) % 1000;
    row.list.push(world.random('list').int(0, 9));
    for (const item of row.items) item.value++;
  },
  assign(world, entity, component, _value, peeked) {
    if (!world.has(entity, component) || peeked.length === 0) return;
    const row = world.get(entity, component);
    row.list = peeked[0].list;
    row.items.push({ value: 1 });
    if (row.items.length < 6) row.items.push(row.items[0]);
  },
  each: (world, _entity, component, value) =>
    world.each(component, COMPONENTS[value % 3], (first, second, entity) => {
      first.value = (second.value + 1) % 1000;
      if (entity % 7 === value) world.despawn(entity);
    }),
  emit: (world, _entity, component, _value, peeked) =>
    world.emit(Observed, { peeked, entities: world.query(component) }),
};

function runProgram(world, program) {
  const peeked = [];
  for (const [name, entityIndex, componentIndex, value] of program) {
    if (world.entities().length === 0) world.spawn(COMPONENTS[0]);
    const entities = world.entities();
    OPERATIONS[name](world, entities[entityIndex % entities.length], COMPONENTS[componentIndex], value, peeked);
  }
  world.emit(Observed, { peeked });
}

function defineProgramGame(tickProgram) {
  const fields = { program: t.json([]) };
  return defineGame({
    name: 'programs',
    components: COMPONENTS,
    commands: [
      defineCommand({ type: 'run', fields, offer: () => [], run: (world, { program }) => runProgram(world, program) }),
    ],
    systems: [defineSystem({ name: 'run', phase: 'tick', run: (world) => runProgram(world, tickProgram) })],
    rules: [
      on(Observed, (world) => world.each(COMPONENTS[2], (row) => row.value++)),
      onRemove(COMPONENTS[1], (world, entity) => world.emit(Observed, world.peek(entity, COMPONENTS[1]))),
    ],
    view: () => null,
  });
}

/** Each returns the run to continue with. `command` is one whose effects must not survive. */
const INTERRUPTIONS = {
  none: (run) => run,
  unusedFork: (run) => run.fork() && run,
  divergingFork: (run, command) => run.fork().send(command) && run,
  switchToFork(run, command) {
    const fork = run.fork();
    run.send(command);
    return fork;
  },
  undo: (run, command) => run.send(command) && run.step() && run.undo() && run,
  reload: (run, _command, game, checked) => game.load(run.save(), { checked }),
};

const operation = fc.tuple(fc.constantFrom(...Object.keys(OPERATIONS)), fc.nat(3), fc.nat(2), fc.nat(6));
const program = fc.array(operation, { maxLength: 8, size: 'max' });
const step = fc.tuple(program, fc.nat(2), fc.constantFrom(...Object.keys(INTERRUPTIONS)), program);

test('forks, undos and reloads between commands never change the result', async () => {
  const steps = fc.array(step, { maxLength: 10, size: 'max' });
  const property = fc.property(program, steps, fc.boolean(), async (tickProgram, sequence, checked) => {
    const game = defineProgramGame(tickProgram);
    const reference = await game.start({ checked: false });
    let run = await game.start({ checked });
    for (const [commandProgram, ticks, interruption, discardedProgram] of sequence) {
      run = await INTERRUPTIONS[interruption](run, { type: 'run', program: discardedProgram }, game, checked);
      const advance = (target) =>
        JSON.stringify([target.send({ type: 'run', program: commandProgram }), target.step(ticks)]);
      expect(advance(run)).toBe(advance(reference));
      expect(run.hash()).toBe(reference.hash());
    }
  });
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 15_000) / 100 });
});

test('a real-time run undoes through sparse checkpoints to every earlier state', async () => {
  const run = await defineProgramGame([['get', 0, 0, 1]]).start({ undoDepth: 8, checked: false });
  const hashes = [];
  for (let count = 0; count < 21; count++) {
    run.step(300);
    hashes.push(run.hash());
    run.send({
      type: 'run',
      program: [
        ['remove', 0, 0, 0],
        ['add', 0, 0, count],
      ],
    });
  }
  const undone = [];
  while (run.undo()) undone.push(run.hash());
  expect(undone).toEqual(hashes.slice(-8).reverse());
});
