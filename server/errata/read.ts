import { mapParts, PART_NAMES, type Erratum, type ErratumState } from '@/lib/errata/erratum';
import type { Way } from '../bodies/way';
import type { Context } from '../runner/context';
import { clauseLinks } from '../status/clauses';
import type { ErratumVersion, Prisma } from '../store/generated/sqlite/client';

export async function errataOf(
  context: Context,
  way: Way,
  rows: ErratumVersion[],
): Promise<Erratum[]> {
  const [text, link] = await Promise.all([
    way.texts(rows.flatMap((row) => PART_NAMES.map((part) => row[`${part}Body`]))),
    clauseLinks(
      context,
      rows.map(({ clauseId }) => clauseId),
    ),
  ]);
  return rows.map((row) => ({
    id: row.erratumId,
    number: row.number ?? 0,
    state: row.state as ErratumState,
    clause: link(row.clauseId),
    publishedAt: row.publishedAt ?? 0,
    publishedIn: row.publishedIn ?? 0,
    ...mapParts((part) => text(row[`${part}Body`])),
  }));
}

/** Errata as they now stand, newest first: what every list, margin, search and feed shows. */
export async function publicErrata(
  context: Context,
  where: Prisma.ErratumVersionWhereInput = {},
  take?: number,
) {
  const rows = await context.db.erratumVersion.findMany({
    where: { ...where, current: true },
    orderBy: { number: 'desc' },
    take,
  });
  return errataOf(context, context.bodies.public, rows);
}

export const lastDraft = ({ db }: Context, erratumId: string) =>
  db.erratumVersion.findFirstOrThrow({ where: { erratumId }, orderBy: { entry: 'desc' } });

export const inForce = ({ db }: Context, erratumId: string) =>
  db.erratumVersion.findFirst({ where: { erratumId, current: true } });
