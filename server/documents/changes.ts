// In which editions each clause changed. Finding that out reads every edition, so it is kept.
import { hash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { Clause } from '@/lib/document/clause';
import { readHeading, readMarker } from '@/lib/document/designation';
import { onceEach } from '@/lib/once-each';
import type { Context } from '../runner/context';
import type { Reader } from '../store/types';
import { findEdition, readEdition } from './editions';

/** A clause's words, less its own number, with those of the clauses inside it, a line each. */
export function wholeText(clauses: Clause[], at: number): string {
  const end = clauses[at]?.end ?? 0;
  let after = at + 1;
  while ((clauses[after]?.start ?? Infinity) < end) after++;
  const text = clauses
    .slice(at, after)
    .map(({ text }) => text)
    .join('\n');
  return text.slice((readHeading(text) ?? readMarker(text))?.length).trimStart();
}

/** It holds no words, so a withdrawal leaves none behind in it. */
interface Changes {
  /** The bodies from which each edition was read. A withdrawal or a reissue changes them. */
  bodies: string[];
  /** The state of the record at which those were last seen to be the ones in force. */
  shown: number;
  clauses: Map<string, { digest: string; editions: number[] }>;
}

const none = (): Changes => ({ bodies: [], shown: -1, clauses: new Map() });
const known = onceEach<Reader, Map<string, Promise<Changes>>>(() => new Map());

async function catchUp(context: Context, documentId: string, before: Changes): Promise<Changes> {
  const { db } = context;
  const { shown } = await db.head.findUniqueOrThrow({ where: { id: 1 } });
  if (shown === before.shown) return before;
  const editions = await db.edition.findMany({
    where: { documentId },
    select: { number: true, sourceBody: true, anchorsBody: true },
    orderBy: { number: 'asc' },
  });
  const current = await context.bodies.public.currentOf(
    editions.flatMap(({ sourceBody, anchorsBody }) => [sourceBody, anchorsBody]),
  );
  const bodies = editions.map(({ sourceBody, anchorsBody }) =>
    [sourceBody, anchorsBody].map((body) => current(body)?.commitment).join(),
  );
  const from = before.bodies.every((one, at) => one === bodies[at]) ? before : none();
  const { clauses } = from;
  for (const { number } of editions.slice(from.bodies.length)) {
    const edition = await findEdition(context, documentId, number);
    const read = edition && (await readEdition(context, edition));
    for (const [at, { label }] of read?.clauses.entries() ?? []) {
      const id = read?.ids[at];
      if (!id) continue;
      const digest = hash('sha256', `${label}\n${wholeText(read.clauses, at)}`, 'base64');
      const { digest: last, editions = [] } = clauses.get(id) ?? {};
      if (digest !== last) clauses.set(id, { digest, editions: [...editions, number] });
    }
    // SQLite's driver never yields by itself, and hundreds of editions take a second or two.
    await setImmediate();
  }
  return { bodies, shown, clauses };
}

/** The editions in which a clause first stood, or read otherwise than in the one before. */
export async function changingEditions(context: Context, documentId: string, id: string) {
  const documents = known(context.db);
  const changes = (documents.get(documentId) ?? Promise.resolve(none()))
    .catch(none)
    .then((before) => catchUp(context, documentId, before));
  documents.set(documentId, changes);
  return (await changes).clauses.get(id)?.editions ?? [];
}
