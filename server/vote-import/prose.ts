// Motions that a document tells and no table holds. They are read from the document, not stored.
import { textOr } from '@/lib/bodies/text';
import { citationPath, type CitedClause } from '@/lib/document/edition';
import { identityOf } from '@/lib/vote-import/motion-name';
import { motionsTold } from '@/lib/vote-import/prose';
import { SERIES } from '@/lib/votes/motion-view';
import { fromCurrentClauses } from '../documents/clauses';
import type { Context } from '../runner/context';
import { chunks } from '../store/chunks';

/** It holds no words of the passage, and leads to it wherever it is moved. */
export const passageLink = (clause: CitedClause) => citationPath(clause.id);

const toldInProse = fromCurrentClauses(motionsTold);

export async function motionsInProse(context: Context) {
  const told = await toldInProse(context);
  if (told.length === 0) return [];
  const select = { series: true, number: true, labelBody: true, linkBody: true };
  const numbers = chunks([...new Set(told.flatMap(({ number }) => number ?? []))]);
  const series = { in: [...SERIES] };
  const parts = [null, ...numbers.map((part) => ({ in: part }))].map((number) =>
    context.db.motion.findMany({ where: { series, number }, select }),
  );
  const rows = (await Promise.all(parts)).flat();
  const unnumbered = rows.filter(({ number }) => number === null);
  const text = await context.bodies.public.texts(
    unnumbered.flatMap((row) => [row.labelBody, row.linkBody]),
  );
  const known = new Set([
    ...rows.map(({ series, number }) => `${series} ${number}`),
    ...unnumbered.map((row) => identityOf({ label: textOr(text(row.labelBody), ''), title: '' })),
    ...unnumbered.map((row) => textOr(text(row.linkBody), '')),
  ]);
  return told.filter((one) => {
    const names =
      one.number === null
        ? [identityOf(one), passageLink(one.clause)]
        : [`${one.series} ${one.number}`];
    return !names.some((name) => known.has(name));
  });
}
