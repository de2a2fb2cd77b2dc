import { z } from 'zod';
import { AUTHORIZED } from '@/lib/access/roles';
import { textOr } from '@/lib/bodies/text';
import { IMPACT_PARTS, impactPath } from '@/lib/impact/entry';
import type { Impact, ImpactPart, ImpactStub, Stakes, Tier } from '@/lib/impact/entry';
import { notFound } from '@/lib/refusal';
import { pageOf, paging, revision } from '@/lib/schema';
import type { Searchable } from '@/lib/search/search';
import { hasOpened } from '../access-log/opened';
import { accountNames, byline, type NameOf } from '../accounts/actor';
import type { TextOf } from '../bodies/way';
import { pendingCandidates } from '../review/candidates';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';
import type { ImpactCheck, ImpactEntry } from '../store/generated/sqlite/client';

export const entryNumber = revision.describe('The number of the impact entry.');

const include = { checks: { orderBy: { entry: 'asc' } } } as const;
type Row = ImpactEntry & { checks: ImpactCheck[] };

export async function findEntry({ db }: Context, where: { number: number } | { id: string }) {
  const row = await db.impactEntry.findUnique({ where, include });
  if (!row) throw notFound('impact entry');
  return row;
}

const given = (parts: { name: string; label: string; body: string | null }[]) =>
  parts.flatMap(({ body, ...part }) => (body ? { ...part, body } : []));

const ownParts = (row: ImpactEntry) =>
  given(
    Object.entries(IMPACT_PARTS).map(([name, label]) => ({
      ...{ name, label },
      body: row[`${name as ImpactPart}Body`],
    })),
  );

const checkParts = (check: ImpactCheck) =>
  given([
    { name: 'note', label: 'How it was checked', body: check.noteBody },
    { name: 'outsider', label: 'Reproduced by', body: check.outsiderBody },
    { name: 'link', label: 'Their report', body: check.linkBody },
  ]);

export const partsIn = (row: Row) => [...ownParts(row), ...row.checks.flatMap(checkParts)];
export const bodiesIn = (row: Row) => partsIn(row).map(({ body }) => body);

function stubOf(row: ImpactEntry, name: NameOf, text: TextOf): ImpactStub {
  const { id, number, revision, recordedAt, released } = row;
  return {
    ...{ id, number, revision, recordedAt, released },
    ...{ stakes: row.stakes as Stakes, tier: row.tier as Tier },
    by: byline(name, row.author, row.relayedBy),
    indicator: text(row.indicatorBody),
  };
}

export async function describeEntry(context: Context, row: Row, text: TextOf): Promise<Impact> {
  const verifiers = row.checks.map(({ verifier }) => verifier);
  const name = await accountNames(context, [row.author, row.relayedBy, ...verifiers]);
  const read = (parts: ReturnType<typeof given>) =>
    parts.map(({ body, ...part }) => ({ ...part, text: text(body) }));
  return {
    ...stubOf(row, name, text),
    parts: read(ownParts(row)),
    checks: row.checks.map((check) => ({
      ...{ entry: check.entry, time: check.time, tier: check.tier as Tier },
      by: name(check.verifier),
      parts: read(checkParts(check)),
    })),
  };
}

export const list = query({
  summary: 'The public stubs of impact entries, newest first. They are never added up.',
  allow: 'anyone',
  input: z.object(paging),
  async run(context, { cursor, limit }) {
    const rows = await context.db.impactEntry.findMany({
      where: { number: { lt: cursor } },
      orderBy: { number: 'desc' },
      take: limit + 1,
    });
    const { items, next } = pageOf(rows, limit, ({ number }) => number);
    const [text, name] = await Promise.all([
      context.bodies.public.texts(items.map(({ indicatorBody }) => indicatorBody)),
      accountNames(
        context,
        items.flatMap(({ author, relayedBy }) => [author, relayedBy]),
      ),
    ]);
    return { next, items: items.map((row) => stubOf(row, name, text)) };
  },
});

export const get = query({
  summary: 'One impact entry: its stub and, once it is released, its texts.',
  allow: 'anyone',
  input: z.object({ number: entryNumber }),
  async run(context, { number }) {
    const row = await findEntry(context, { number });
    return describeEntry(context, row, await context.bodies.public.texts(bodiesIn(row)));
  },
});

export const standing = query({
  summary: 'Whether the caller wrote or has opened an impact entry, and whether its release waits.',
  allow: AUTHORIZED,
  input: z.object({ number: entryNumber }),
  async run(context, { number }) {
    const { id, author } = await findEntry(context, { number });
    return {
      own: author === context.self.id,
      opened: await hasOpened(context, id),
      waiting: (await pendingCandidates(context, 'impact', id)).length > 0,
    };
  },
});

export async function searchableImpact({ db, bodies }: Context): Promise<Searchable[]> {
  const rows = await db.impactEntry.findMany({ where: { released: true }, include });
  const text = await bodies.public.texts(rows.flatMap(bodiesIn));
  return rows.map((row) => {
    const [title = '', ...rest] = bodiesIn(row).map((body) => textOr(text(body), ''));
    return {
      ...{ href: impactPath(row.number), source: 'Impact', label: `Impact entry ${row.number}` },
      ...{ title, text: rest.join(' ').replace(/\s+/g, ' ') },
    };
  });
}
