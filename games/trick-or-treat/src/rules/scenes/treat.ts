import type { World, WorldReader } from '@gloam/core';
import { TREATS } from '../../content/treats/index.ts';
import type { Answer, Result } from '../../content/treats/treat.ts';
import { drawUnseen } from '../fights.ts';
import { runNextStep } from '../progression.ts';
import { Doorstep, isAtRichHouse } from '../state.ts';
import { type ResolvedOutcome, resolveOutcome } from './outcomes.ts';
import type { Choice, Scene } from './scene.ts';

const BACK_AWAY: Choice = { label: 'Back away slowly', text: 'Nothing happens.', take: runNextStep };

export function openTreat(world: World): void {
  world.get(Doorstep).id = drawUnseen(world, 'treats', Object.keys(TREATS));
}

function createChoice(world: WorldReader, answer: Answer): Choice {
  const rich = isAtRichHouse(world);
  const results: Result[] = answer.otherwise ? [answer, answer.otherwise] : [answer];
  const branches: ResolvedOutcome[][] = results.map(({ outcomes }) =>
    outcomes.map((outcome) => resolveOutcome(world, outcome, rich)),
  );
  const [heads, tails] = branches.map((branch) => branch.map(({ text }) => text).join(' ') || 'Nothing happens.');
  return {
    label: answer.label,
    text: tails === undefined ? heads! : `Coin toss. Heads: ${heads} Tails: ${tails}`,
    refusal:
      branches
        .flat()
        .map(({ refuse }) => refuse?.(world))
        .find(Boolean) || undefined,
    candy: branches[0]!.find(({ candy }) => candy)?.candy,
    take(mutableWorld) {
      const side = results.length > 1 ? mutableWorld.random('coins').int(0, 1) : 0;
      for (const { apply } of branches[side]!) apply(mutableWorld);
      mutableWorld.get(Doorstep).result = results[side]!.text;
    },
  };
}

export function createTreatScene(world: WorldReader): Scene {
  const { id } = world.peek(Doorstep);
  const { title, host, text, richText, answers } = TREATS[id]!;
  const choices = answers.map((answer) => createChoice(world, answer));
  if (choices.every(({ refusal }) => refusal)) choices.push(BACK_AWAY);
  return { kind: 'treat', id, host, title, text: isAtRichHouse(world) ? richText : text, choices };
}
