import { randomBytes } from 'node:crypto';
import type { z } from 'zod';
import type { Entry, Facts } from '@/lib/log/entry';
import { refuse } from '@/lib/refusal';
import type { Known } from '../anchor/anchor';
import { extendsTree } from '../anchor/check';
import { bodiesByName } from '../bodies/stored';
import { parseJson } from '../log/replay';
import type { Head } from '../store/store';
import type { FullReader } from '../store/types';
import { originChanged } from './subject';

export const firstOrigin = (origin: string) => origin.replace(/\/[0-9a-f]{8}$/, '');

/** Random, so that two restores of one backup never sign different logs under one name. */
export const newOrigin = (origin: string) =>
  `${firstOrigin(origin)}/${randomBytes(4).toString('hex')}`;

/** The origins that this log has already left, in public. */
async function originsLeft(db: FullReader): Promise<Set<string>> {
  const entries = await db.entry.findMany({ where: { kind: originChanged.name } });
  const facts = await bodiesByName(
    db,
    entries.map(({ bytes }) => parseJson<Entry>(bytes).facts),
  );
  type Changed = Facts<z.infer<typeof originChanged.facts>>;
  return new Set(
    [...facts.values()].flatMap(({ bytes }) =>
      bytes ? parseJson<Changed>(bytes).data.origin : [],
    ),
  );
}

/**
 * The largest of `known` that the log does not extend. Their signatures are not asked for: the key
 * may have been rotated since this copy of the log was made.
 */
export async function lostAmong(db: FullReader, head: Head, origin: string, known: Known[]) {
  const left = await originsLeft(db);
  const foreign = known.find((one) => firstOrigin(one.origin) !== firstOrigin(origin));
  if (foreign) {
    throw refuse(
      'origin.other',
      `${foreign.source} holds a checkpoint of ${foreign.origin}, and this log is ${origin}.`,
      'Check that both belong to the same site. Nothing was changed.',
    );
  }
  for (const one of known.toSorted((a, b) => b.size - a.size)) {
    if (one.origin !== origin && left.has(one.origin)) continue;
    if (!(await extendsTree(db, head, one))) return one;
  }
  return null;
}
