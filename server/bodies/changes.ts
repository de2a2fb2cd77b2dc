import type { Commitment, Facts } from '@/lib/log/entry';
import { tablesRebuilt } from '../audit/subject';
import { FACTS_NAME } from '../log/compose';
import type { FullReader } from '../store/types';
import { bodiesErased, bodiesMoved, bodiesReissued } from './kinds';
import { utf8 } from './stored';

interface Change {
  bodies?: Commitment[];
  reissues?: { from: Commitment }[];
}

const CHANGING = [bodiesMoved, bodiesErased, bodiesReissued, tablesRebuilt].map(({ name }) => name);

/**
 * The bodies that entries from `since` on moved, erased or reissued, for whatever keeps an index of
 * them. It is null if any of them may have changed.
 */
export async function changedSince(db: FullReader, since: number): Promise<Commitment[] | null> {
  const entries = await db.body.findMany({
    where: { entry: { gte: since }, name: FACTS_NAME, kind: { in: CHANGING } },
    select: { kind: true, bytes: true },
  });
  const changes: Change[] = [];
  for (const { kind, bytes } of entries) {
    if (!bytes || kind === tablesRebuilt.name) return null;
    changes.push((JSON.parse(utf8(bytes)) as Facts<Change>).data);
  }
  return changes.flatMap(({ bodies = [], reissues = [] }) => [
    ...bodies,
    ...reissues.map(({ from }) => from),
  ]);
}
