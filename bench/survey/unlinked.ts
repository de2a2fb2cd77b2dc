import type { Served } from './served';
import { spread } from './timing';

/** Addresses that the few pages which the crawl reads do not link to. */
export async function unlinkedPaths({ site, cast }: Served): Promise<string[]> {
  const db = site.store.reader;
  const [clauses, ballots, documents] = await Promise.all([
    db.clause.findMany({ select: { id: true } }),
    db.ballot.findMany({ where: { signature: { not: null } }, select: { id: true } }),
    db.document.findMany({ select: { id: true } }),
  ]);
  const guest = { handle: `guest-${site.head.size}`, name: 'A guest', roles: ['member' as const] };
  const { link } = await site.run('accounts.invite', guest, cast.architect);
  return [
    ...spread(clauses).flatMap(({ id }) => [`/clauses/${id}`, `/cite/${id}`]),
    ...spread(ballots).map(({ id }) => `/ballots/${id}`),
    ...documents.map(({ id }) => `/console/documents/${id}/draft/changes`),
    link ?? '',
  ];
}
