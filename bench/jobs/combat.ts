import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import {
  Basket,
  damage,
  defineCandies,
  defineCombat,
  defineDeck,
  Fighter,
  gainCandy,
  heal,
  Intent,
  Piles,
  SIZES,
} from '@gloam/combat';
import { createRandom, defineGame, type Random } from '@gloam/core';
import { type NightRun, game as trickOrTreat } from '@gloam/trick-or-treat';
import { playtest } from '@gloam/trick-or-treat/playtest';
import type { Budget, Comparison, Job } from '../job.ts';

const require = createRequire(import.meta.url);
const { CreateGameReducer, InitializeGame } = require('boardgame.io/internal');

const PLAY_COUNT = 300;
const MAX_HEALTH = 100_000;
const BITE_DAMAGE = 3;
/** Damage, or healing where it is negative. */
const DAMAGE_BY_KIND = { reeses: 5, twix: 4, kitkat: 3, crunch: 2, apple: -4 };
type Kind = keyof typeof DAMAGE_BY_KIND;
const BASKET = [...Object.keys(DAMAGE_BY_KIND), ...Object.keys(DAMAGE_BY_KIND)] as Kind[];

const candies = defineCandies(
  Object.fromEntries(
    Object.entries(DAMAGE_BY_KIND).map(([name, amount]) => [
      name,
      { name, effects: [amount > 0 ? damage(amount) : heal(-amount)] },
    ]),
  ),
);
const combat = defineCombat({
  tactics: { dog: [{ id: 'bite', move: { id: 'bite', name: 'Bite', effects: [damage(BITE_DAMAGE)] } }] },
});

const fightGame = defineGame({
  name: 'brawl',
  plugins: [defineDeck({ combat, candies }).plugin],
  start(world) {
    for (const kind of BASKET) gainCandy(world, { kind, size: 'fun' });
    const fighter = Fighter({ hp: MAX_HEALTH, maxHp: MAX_HEALTH });
    combat.begin(world, {
      heroes: [world.spawn(fighter)],
      foes: [world.spawn(fighter, Intent({ tactic: 'dog' }))],
      rushFrom: 0,
    });
  },
  view: (world) => world.query(Fighter).map((fighter) => world.peek(fighter, Fighter).hp),
});

interface PeerState {
  hp: [number, number];
  energy: number;
  draw: Kind[];
  hand: Kind[];
  discard: Kind[];
}

function dealHand(peerState: PeerState, random: Random): void {
  while (peerState.hand.length < 4) {
    if (peerState.draw.length === 0) peerState.draw = random.shuffle(peerState.discard.splice(0));
    peerState.hand.push(peerState.draw.pop()!);
  }
  peerState.energy = 3;
}

/**
 * The same fight in boardgame.io's fastest configuration (no undo, no turn events), with our RNG so that results
 * match.
 */
function preparePeer(): () => number[] {
  let random = createRandom(1, 'shuffle');
  function play({ G }: { G: PeerState }, index: number, target: 0 | 1): void {
    const kind = G.hand.splice(index, 1)[0]!;
    G.hp[target] = Math.min(MAX_HEALTH, G.hp[target] - DAMAGE_BY_KIND[kind]);
    G.discard.push(kind);
    if (--G.energy > 0) return;
    G.discard.push(G.hand.pop()!);
    G.hp[0] -= BITE_DAMAGE;
    dealHand(G, random);
  }
  const peerState: PeerState = {
    hp: [MAX_HEALTH, MAX_HEALTH],
    energy: 0,
    draw: random.shuffle(BASKET),
    hand: [],
    discard: [],
  };
  dealHand(peerState, random);
  const game = { setup: () => peerState, moves: { play }, disableUndo: true };
  const reducer = CreateGameReducer({ game });
  const start = InitializeGame({ game, numPlayers: 1 });
  return () => {
    random = createRandom(1, 'shuffle');
    random.shuffle(BASKET);
    let state = start;
    for (let count = 0; count < PLAY_COUNT; count++) {
      state = reducer(state, { type: 'MAKE_MOVE', payload: { type: 'play', args: [0, 1], playerID: '0' } });
    }
    return [...state.G.hp];
  };
}

async function prepareAction(): Promise<Comparison> {
  const start = await fightGame.start({ seed: 1 });
  const target = start.world.single(Intent);
  const theirs = preparePeer();
  function ours(): number[] {
    const run = start.fork();
    for (let count = 0; count < PLAY_COUNT; count++)
      run.send({ type: 'play', candy: run.world.peek(Piles).hand[0]!, target });
    return run.view();
  }
  return { ours, theirs, check: () => assert.deepEqual(ours(), theirs()), note: () => `${PLAY_COUNT} plays` };
}

export const jobs: Job[] = [{ job: 'combat-action', peer: 'boardgame.io reducer', target: 20, prepare: prepareAction }];

/** Plays a run to its end, and returns the number of moves. */
function playToEnd(run: NightRun, bot: string): number {
  const play = playtest.bots[bot]!({ random: createRandom(run.seed, 'bot'), seed: run.seed, realTime: false });
  let moveCount = 0;
  for (; run.outcome === undefined; moveCount++) run.send(play(run) as Parameters<NightRun['send']>[0]);
  return moveCount;
}

async function measureRunsPerSecond(bot: string): Promise<number> {
  const [warmUpCount, runCount] = [20, 100];
  let start = 0;
  for (let seed = 1; seed <= warmUpCount + runCount; seed++) {
    if (seed === warmUpCount + 1) start = performance.now();
    playToEnd(await trickOrTreat.start({ seed }), bot);
  }
  return (runCount * 1000) / (performance.now() - start);
}

/** Microseconds per move (list commands, send one, read the view) with `candyCount` candies in the basket. */
async function measureMoveMicroseconds(candyCount: number): Promise<number> {
  const start = await trickOrTreat.start({ seed: 1 });
  start.send({ type: 'choose-character', character: 'warrior' });
  const { basket } = start.view();
  start.edit((world) => {
    for (let count = world.peek(Basket).candies.length; count < candyCount; count++) {
      gainCandy(world, { kind: basket[count % basket.length]!.kind, size: SIZES[count % SIZES.length]! });
    }
  });
  const random = createRandom(1, 'moves');
  const moveCount = 2000;
  let run = start.fork();
  const startTime = performance.now();
  for (let count = 0; count < moveCount; count++) {
    if (run.outcome !== undefined) run = start.fork();
    run.send(random.pick(run.commands()));
    run.view();
  }
  return ((performance.now() - startTime) * 1000) / moveCount;
}

export const budgets: Budget[] = [
  {
    budget: 'Trick or Treat, whole runs by the one-move-lookahead bot',
    unit: 'runs/s',
    measure: () => measureRunsPerSecond('lookahead'),
  },
  {
    budget: 'Trick or Treat, whole runs by the sensible bot',
    unit: 'runs/s',
    measure: () => measureRunsPerSecond('bold'),
  },
  {
    budget: 'Trick or Treat, a move and its view with a 10-candy basket',
    unit: 'µs',
    measure: () => measureMoveMicroseconds(10),
  },
  {
    budget: 'Trick or Treat, a move and its view with a 200-candy basket',
    unit: 'µs',
    measure: () => measureMoveMicroseconds(200),
  },
];
