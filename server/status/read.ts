import {
  OVERALL,
  type Claim,
  type Standing,
  type StatusBoard,
  type StatusEntry,
} from '@/lib/status/entry';
import type { Way } from '../bodies/way';
import { currentClauses } from '../documents/clauses';
import type { Context } from '../runner/context';
import type { StatusVersion } from '../store/generated/sqlite/client';
import { clauseLinks } from './clauses';

export const claimOf = (row: StatusVersion) => JSON.parse(row.claim) as Claim;

export const openChallenges = ({ db }: Context) =>
  db.statusChallenge.findMany({ where: { verdict: null }, orderBy: { entry: 'asc' } });

export async function standings(context: Context): Promise<(row: StatusVersion) => Standing> {
  const challenged = new Set((await openChallenges(context)).map(({ statusId }) => statusId));
  return ({ statusId, overturned, current }) =>
    overturned ? 'overturned' : current && challenged.has(statusId) ? 'under-review' : 'stands';
}

export async function entriesOf(
  context: Context,
  way: Way,
  rows: StatusVersion[],
): Promise<StatusEntry[]> {
  const clauseOf = ({ kind, statusId }: StatusVersion) => (kind === 'clause' ? statusId : null);
  const [text, link, standing] = await Promise.all([
    way.texts(rows.flatMap(({ titleBody, noteBody }) => [titleBody, noteBody])),
    clauseLinks(context, rows.map(clauseOf)),
    standings(context),
  ]);
  return rows.map((row) => ({
    id: row.statusId,
    number: row.number ?? 0,
    claim: claimOf(row),
    clause: link(clauseOf(row)),
    title: text(row.titleBody),
    note: text(row.noteBody),
    asOf: row.asOf,
    publishedAt: row.publishedAt ?? 0,
    publishedIn: row.publishedIn ?? 0,
    standing: standing(row),
  }));
}

/** The wordings in force. A clause that no document holds any more keeps only its history. */
export async function rowsInForce({ db }: Context): Promise<StatusVersion[]> {
  const [rows, removed] = await Promise.all([
    db.statusVersion.findMany({ where: { current: true }, orderBy: { number: 'asc' } }),
    db.clause.findMany({ where: { last: { not: null } }, select: { id: true } }),
  ]);
  const gone = new Set(removed.map(({ id }) => id));
  return rows.filter(({ statusId }) => !gone.has(statusId));
}

export async function statusBoard(context: Context): Promise<StatusBoard> {
  const entries = await entriesOf(context, context.bodies.public, await rowsInForce(context));
  if (entries.some(({ clause }) => clause)) {
    const order = new Map((await currentClauses(context)).map(({ id }, at) => [id, at]));
    entries.sort((a, b) => (order.get(a.id) ?? -1) - (order.get(b.id) ?? -1));
  }
  return {
    overall: entries.find(({ id }) => id === OVERALL) ?? null,
    clauses: entries.flatMap(({ claim, ...entry }) =>
      claim.kind === 'clause' ? { ...entry, claim } : [],
    ),
    gates: entries.flatMap(({ claim, ...entry }) =>
      claim.kind === 'gate' ? { ...entry, claim } : [],
    ),
  };
}

export const lastDraft = ({ db }: Context, statusId: string) =>
  db.statusVersion.findFirstOrThrow({ where: { statusId }, orderBy: { entry: 'desc' } });

export const inForce = ({ db }: Context, statusId: string) =>
  db.statusVersion.findFirst({ where: { statusId, current: true } });
