import {
  defineCommand,
  defineComponent,
  defineEvent,
  defineGame,
  defineResource,
  defineSystem,
  onRemove,
  sin,
  t,
  without,
} from '@gloam/core';

// A small game that uses every kind of field, real time and turns, and continually spawns and despawns.

export const Bat = defineComponent('bat', { x: 0, hp: t.int(3), mood: t.enum(['calm', 'cross']), prey: t.entity() });
const Asleep = defineComponent('asleep');
const Sack = defineComponent('sack', {
  label: 'sack',
  tied: false,
  loot: t.list(t.struct({ name: '', worth: 0 })),
  tally: t.record(0),
  owner: t.nullable(t.entity()),
  notes: t.json<unknown>({ seen: [] }),
  map: t.bytes(4),
});
const Options = defineResource('options', { bats: t.int(3, { min: 0, max: 50 }) });
const Score = defineResource('score', { points: 0 });
const Fell = defineEvent<{ text: string }>('fell');

const summon = defineCommand({
  type: 'summon',
  fields: { asleep: false },
  run(world, { asleep }) {
    const prey = world.query(Bat)[0];
    world.spawn(Bat({ x: world.random('place').float(), prey }), ...(asleep ? [Asleep] : []));
  },
});

const swat = defineCommand({
  type: 'swat',
  fields: { target: t.entity() },
  takesTurn: true,
  offer: (world) => world.query(Bat).map((target) => ({ target })),
  refuse: (world, { target }) => (world.has(target, Bat) ? undefined : 'There is no such bat.'),
  run(world, { target }) {
    const bat = world.get(target, Bat);
    bat.hp -= world.random('aim').int(1, 3);
    bat.mood = 'cross';
    world.remove(target, Asleep);
    if (bat.hp <= 0) world.despawn(target);
  },
});

const write = defineCommand({
  type: 'write',
  fields: { text: t.string('', { maxLength: 20 }) },
  offer: () => [{ text: 'é\u{1F987}"\n' }, { text: '__proto__' }],
  run(world, { text }) {
    const sack = world.get(world.single(Sack), Sack);
    sack.label = text;
    sack.tied = !sack.tied;
    sack.notes = { seen: [text, world.tick] };
  },
});

export const cryptSpec = {
  name: 'crypt',
  options: Options,
  components: [Bat, Asleep, Sack],
  resources: [Score],
  commands: [summon, swat, write],
  rules: [
    onRemove(Bat, (world, bat) => {
      const sack = world.get(world.single(Sack), Sack);
      const { x, mood } = world.peek(bat, Bat);
      sack.loot.push({ name: 'wing', worth: x });
      sack.tally[mood] = (sack.tally[mood] ?? 0) + 1;
      sack.owner = bat;
      sack.map[world.turn % 4]!++;
      world.emit(Fell, { text: 'A bat falls.' });
    }),
  ],
  systems: [
    defineSystem({
      name: 'flutter',
      phase: 'tick',
      run(world) {
        for (const bat of world.rows(Bat, without(Asleep))) bat.x += sin(world.random('air').float());
      },
    }),
    defineSystem({ name: 'score', phase: 'turn', run: (world) => void world.get(Score).points++ }),
  ],
  start(world) {
    world.spawn(Sack);
    for (let count = 0; count < world.peek(Options).bats; count++) world.spawn(Bat({ x: count }));
  },
  view: (world) => ({
    bats: world.query(Bat).map((bat) => ({ ...world.peek(bat, Bat) })),
    loot: world.peek(world.single(Sack), Sack).loot.length,
    points: world.peek(Score).points,
  }),
};

export const crypt = defineGame(cryptSpec);

/** Each move sends the legal command at an index, then steps a number of ticks. */
export function playMoves(run, moves) {
  return moves.flatMap(([choice, ticks]) => {
    const commands = run.commands();
    return [...run.send(commands[choice % commands.length]), ...run.step(ticks)];
  });
}

export async function createPlayedRun() {
  const run = await crypt.start({ seed: 5 });
  playMoves(
    run,
    Array.from({ length: 30 }, (_, index) => [index * 7, index % 3]),
  );
  return run;
}

/** Starts a run of a game that declares only `spec`. */
export async function startEmptyRun(spec = {}) {
  return defineGame({ name: 'test', view: () => null, ...spec }).start();
}
