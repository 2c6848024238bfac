import { button, h } from '@gloam/stage';
import { Read } from '../../rules/events.ts';
import type { Paper } from '../../rules/types.ts';
import { stage } from '../stage.ts';
import type { ViewContext } from '../view-context.ts';
import { type Line, SPEAKERS } from './messages.ts';

function showPaper({ title, text, style }: Paper): void {
  const { element } = stage.dialog({
    title,
    body: text,
    className: `paper paper-${style}`,
    closeOn: 'use',
    actions: [{ id: 'close', label: 'Put it away', select() {} }],
  });
  const body = element.querySelector('.gloam-dialog-body')!;
  const updateScrollHint = (): boolean =>
    body.classList.toggle('has-more', body.scrollHeight - body.scrollTop - body.clientHeight > 8);
  body.addEventListener('scroll', updateScrollHint);
  new ResizeObserver(updateScrollHint).observe(body);
  updateScrollHint();
}

function createSection(title: string, parts: HTMLElement[]): HTMLElement | undefined {
  return parts.length > 0 ? h('section', {}, h('h3', {}, title), ...parts) : undefined;
}

function showJournal({ scene }: ViewContext, heard: readonly Line[]): void {
  const { subject, objective, inventory, weirdThings, journal, consequences } = scene.run.view();
  const pockets = inventory.map(({ name, use, count }) =>
    h('p', {}, h('b', {}, count > 1 ? `${name} ×${count}` : name), ` ${use}`),
  );
  const papers = journal.map((paper) =>
    button(paper.title, () => showPaper(paper), { class: 'gloam-button gloam-small' }),
  );
  const lines = heard.toReversed().map(({ voice, text }) => h('p', {}, h('b', {}, SPEAKERS[voice]), ` ${text}`));
  stage.dialog({
    title: `Subject ${subject}`,
    wide: true,
    className: 'journal',
    closeOn: 'journal',
    body: [
      h('p', { class: 'objective' }, objective),
      createSection(
        'The field remembers',
        consequences.map(({ rule }) => h('p', {}, rule)),
      ),
      createSection('Papers', papers),
      createSection('Pockets', pockets),
      createSection(
        'Weird Findings',
        weirdThings.map(({ name }) => h('span', { class: 'finding' }, name)),
      ),
      createSection('Lately', lines),
    ],
  });
}

/** Holds up each paper as it is found, and keeps them all in the journal. */
export function bindPapers(context: ViewContext, heard: readonly Line[]): void {
  const { scene } = context;
  scene.onEvent(Read, (paper) => scene.replaying || showPaper(paper));
  scene.onAction('journal', () => scene.run.outcome || showJournal(context, heard));
}
