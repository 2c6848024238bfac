import type { GameEvent, Run } from '@gloam/core';
import { type Action, applyAction, formatCommand } from './actions.ts';

const collectTexts = (events: readonly GameEvent[]): string[] =>
  events.flatMap(({ text }) => (typeof text === 'string' && text !== '' ? text : []));

/** Returns a transcript of `actions`: each command after "> ", followed by the text of its events. */
export function createWalkthrough(initialRun: Run, actions: readonly Action[]): string {
  const run = initialRun.fork();
  const exchanges = actions.map((action) => [
    ...(action.command ? [`> ${formatCommand(action.command)}`] : []),
    ...collectTexts(applyAction(run, action)),
  ]);
  const paragraphs = [collectTexts(run.openingEvents), ...exchanges].filter((lines) => lines.length > 0);
  return `${paragraphs.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
