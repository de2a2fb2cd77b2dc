import { planImport } from '@/lib/vote-import/plan';
import { readAnswers } from '@/lib/vote-import/asking';
import { readVotes } from '@/lib/vote-import/read';
import { openQuestions, summaryOf } from '@/lib/vote-import/summary';

export const nonZero = (count) =>
  Object.fromEntries(Object.entries(count).filter(([, n]) => n > 0));

/** A dry run, with each item's count by its title. */
export async function read(text, { name = 'votes.csv', map = [] } = {}) {
  const preview = await readVotes(text, name, readAnswers(map));
  const summary = summaryOf(planImport(preview, []));
  return {
    ...summary,
    motions: preview.motions,
    counts: Object.fromEntries(summary.items.map(({ title, count }) => [title, nonZero(count)])),
    asked: openQuestions(summary).map(({ id }) => id),
  };
}

export const lines = (...all) => all.join('\n');
