import { h } from '@gloam/stage';
import type { Ending, ZorkView } from '../index.ts';
import { stage } from './stage.ts';

export const ENDINGS: Record<Ending, { name: string; description: string }> = {
  original: { name: 'The Original Ending', description: 'Fill the trophy case, and find the barrow.' },
  halloween: { name: 'The Halloween Ending', description: 'Free a hundred souls, and lead them out.' },
  perfect: { name: 'The Perfect Ending', description: 'Do both.' },
  hollow: { name: 'The Hollow Ending', description: 'Leave Nightmare with the gold alone.' },
};

/** The ids of achievements and endings from every run. */
const earnedIds = stage.document<string[]>('honours', []);

export function recordAchievements({ achievements, ending }: ZorkView): void {
  const earned = achievements.filter(({ earned }) => earned).map(({ id }) => id);
  if (ending && ending in ENDINGS) earned.push(ending);
  if (earned.length === 0) return;
  const known = earnedIds.get();
  if (earned.some((id) => !known.includes(id))) earnedIds.set([...new Set([...known, ...earned])]);
}

/** How many endings have been found, counting this one. */
export function formatEndingCount(latest: string | undefined): string {
  const all = Object.keys(ENDINGS);
  const found = all.filter((id) => id === latest || earnedIds.get().includes(id));
  return `You have found ${found.length} of the ${all.length} endings.`;
}

export async function showAchievements(): Promise<void> {
  const { achievements } = (await stage.game.start()).view();
  const earned = earnedIds.get();
  const list = (entries: { id: string; name: string; description: string }[]): HTMLElement =>
    h(
      'ul',
      { class: 'honours' },
      ...entries.map(({ id, name, description }) =>
        h(
          'li',
          { 'data-earned': earned.includes(id) },
          h('strong', {}, name, earned.includes(id) && h('span', { class: 'gloam-unseen' }, ', earned')),
          h('small', {}, description),
        ),
      ),
    );
  const endings = Object.entries(ENDINGS).map(([id, about]) => ({ id, ...about }));
  stage.dialog({
    title: 'Achievements',
    body: [list(achievements), h('h3', {}, 'Endings'), list(endings)],
    wide: true,
  });
}
