import { textOr } from '@/lib/bodies/text';
import { OVERALL } from '@/lib/status/entry';
import { freshness, type Marker, type MarkerNotice } from '@/lib/status/marker';
import { tally } from '@/lib/status/rules';
import { counted } from '@/lib/words';
import type { Context } from '../runner/context';
import { claimOf, rowsInForce, standings } from './read';

export async function marker(context: Context): Promise<Marker> {
  const [rows, standing, notices] = await Promise.all([
    rowsInForce(context),
    standings(context),
    context.hooks.notices(context),
  ]);
  const overall = rows.find(({ statusId }) => statusId === OVERALL);
  const text = await context.bodies.public.texts([overall?.titleBody, overall?.noteBody]);
  const overturned = overall?.overturned ?? false;
  // Without an overall status, the counts are as fresh as their newest entry.
  const asOf = overall?.asOf ?? (rows.length > 0 ? Math.max(...rows.map((row) => row.asOf)) : null);
  const underReview = rows.filter((row) => standing(row) === 'under-review');

  return {
    headline: overall
      ? overturned
        ? 'Overturned by a vote'
        : textOr(text(overall.titleBody))
      : null,
    summary: overall?.noteBody && !overturned ? textOr(text(overall.noteBody)) : null,
    ...freshness(asOf, (time) => context.reached(time)),
    underReview: underReview.some((row) => row === overall),
    ...tally(rows.map((row) => ({ claim: claimOf(row), standing: standing(row) }))),
    notices: [...notices, ...reviewNotice(underReview.length)],
  };
}

function reviewNotice(count: number): MarkerNotice[] {
  const text = `${counted(count, 'status entry', 'status entries')} under review`;
  return count > 0 ? [{ kind: 'status-challenged', text, href: '/status' }] : [];
}
