import { z } from 'zod';
import { textOr } from '@/lib/bodies/text';
import { editionPath, IMPORTED } from '@/lib/document/edition';
import { erratumPath, PART_NAMES, PARTS, STATE_WORDS } from '@/lib/errata/erratum';
import type { FeedItem } from '@/lib/feed';
import { motionPath } from '@/lib/vote-reports/paths';
import { votingTableText } from '@/lib/vote-reports/plain';
import { motionHeading } from '@/lib/vote-reports/polls';
import { publicErrata } from '../errata/read';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';
import { settings } from '../settings/settings';
import { publicMotions } from '../votes/view';
import { linesOf } from './changelog';

/** Of each kind, so that a busy week of motions cannot push an edition out. */
const take = 20;

async function editions(context: Context): Promise<FeedItem[]> {
  const rows = await context.db.edition.findMany({
    omit: { clauses: true, ratified: true },
    orderBy: { entry: 'desc' },
    take,
  });
  return (await linesOf(context, rows)).map(
    ({ document, number, time, review, summary, motions, reissued }) => ({
      id: `edition:${document.id}:${number}`,
      path: editionPath(document.number, number),
      title: `${document.name}, edition ${number}`,
      time,
      paragraphs: [
        review === null ? IMPORTED : textOr(summary),
        ...(motions.length > 0 ? [`Under ${motions.map(({ label }) => label).join(', ')}.`] : []),
        ...(reissued ? ['It has since been reissued with redactions.'] : []),
      ],
    }),
  );
}

/** Those held here. An import of past votes is not news. */
async function motions(context: Context): Promise<FeedItem[]> {
  const where = { origin: 'held', closedAt: { not: null } };
  const closed = await publicMotions(context, where, { orderBy: { serial: 'desc' }, take });
  const { titles } = await settings(context);
  return closed.map((motion) => ({
    id: `motion:${motion.id}`,
    path: motionPath(motion),
    title: motionHeading(motion),
    time: motion.decision?.time ?? motion.closedAt ?? 0,
    paragraphs: [votingTableText(motion, titles)],
  }));
}

async function errata(context: Context): Promise<FeedItem[]> {
  return (await publicErrata(context, {}, take)).map((erratum) => ({
    id: `erratum:${erratum.id}`,
    path: erratumPath(erratum.number),
    title: `Erratum ${erratum.number}${erratum.clause ? ` in ${erratum.clause.label}` : ''}: ${STATE_WORDS[erratum.state]}`,
    time: erratum.publishedAt,
    paragraphs: PART_NAMES.flatMap((part) =>
      erratum[part].state === 'none' ? [] : `${PARTS[part]}: ${textOr(erratum[part])}`,
    ),
  }));
}

export const feed = query({
  summary: 'The latest editions, closed motions and errata, in plain words.',
  allow: 'anyone',
  input: z.object({}),
  run: async (context) =>
    (await Promise.all([editions(context), motions(context), errata(context)])).flat(),
});
