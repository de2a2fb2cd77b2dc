import { z } from 'zod';
import { editionPath } from '@/lib/document/edition';
import { CATALOGUE, TOPICS, type Topic } from '@/lib/log/catalogue';
import { formatProof } from '@/lib/log/proof';
import { RESTART_KIND, ROTATION_KIND } from '@/lib/log/rotation';
import type { EntryInFull, Happening, KnownEdition } from '@/lib/log/timeline';
import type { Commitment } from '@/lib/log/entry';
import { notFound } from '@/lib/refusal';
import { pageOf, paging, revision, time } from '@/lib/schema';
import { utf8 } from '../bodies/stored';
import { inclusionProof } from '../log/tiles';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';
import type { Subject } from '../runner/subject';
import type { Reader } from '../store/types';
import { editionName, entryIn, happenings } from './happenings';

const headOf = ({ db }: Context) => db.head.findUniqueOrThrow({ where: { id: 1 } });

/** The first entry at or after a time. Time never runs back in the log, so it needs no index. */
async function firstFrom({ db }: Context, size: number, from: number): Promise<number> {
  let [low, high] = [0, size];
  while (low < high) {
    const index = Math.floor((low + high) / 2);
    const { time } = await db.entry.findUniqueOrThrow({ where: { index }, select: { time: true } });
    if (time < from) low = index + 1;
    else high = index;
  }
  return low;
}

const timeline = query({
  summary: 'What has happened, newest first, in plain words.',
  allow: 'anyone',
  input: z.object({
    ...paging,
    topic: z
      .enum(Object.keys(TOPICS) as Topic[])
      .optional()
      .describe('Left out, it is every topic but `unseen`.'),
    from: time.optional(),
    before: time.optional(),
  }),
  async run(context, { cursor, limit, topic, from, before }) {
    const { size } = await headOf(context);
    const gte = from === undefined ? 0 : await firstFrom(context, size, from);
    const lt = Math.min(
      cursor ?? size,
      before === undefined ? size : await firstFrom(context, size, before),
    );
    const kinds = [...CATALOGUE].flatMap(([kind, about]) =>
      (topic ? about.topic === topic : about.topic !== 'unseen') ? kind : [],
    );
    const rows = await context.db.entry.findMany({
      where: { kind: { in: kinds }, index: { gte, lt } },
      select: { index: true, bytes: true },
      orderBy: { index: 'desc' },
      take: limit + 1,
    });
    const page = pageOf(rows, limit, ({ index }) => index);
    const items = (await happenings(context, page.items)).map(({ facts, ...happening }, at) => ({
      ...(happening satisfies Happening),
      /** How many private entries and views came after it and before the next one listed. */
      unseenAfter: topic ? 0 : (rows[at - 1]?.index ?? lt) - happening.index - 1,
    }));
    return { size, items, next: page.next };
  },
});

async function findEntry(context: Context, index: number) {
  const row = await context.db.entry.findUnique({ where: { index } });
  if (!row) throw notFound('entry');
  return { row, entry: entryIn(row), json: utf8(row.bytes) };
}

const entry = query({
  summary: 'One entry of the log, with its facts if they are public.',
  allow: 'anyone',
  input: z.object({ index: revision }),
  async run(context, { index }): Promise<EntryInFull> {
    const {
      row,
      entry: { texts = {} },
      json,
    } = await findEntry(context, index);
    const [[happening], info] = await Promise.all([
      happenings(context, [row]),
      context.bodies.info(Object.values(texts)),
    ]);
    if (!happening) throw notFound('entry');
    return {
      ...{ ...happening, json, leaf: Buffer.from(row.hash).toString('base64') },
      texts: Object.entries(texts).map(([name, commitment]) => ({
        ...{ name, commitment },
        isPublic: info.get(commitment)?.audience === 'public',
      })),
    };
  },
});

const proof = query({
  summary: 'A c2sp.org/tlog-proof file that shows an entry to be under the latest checkpoint.',
  allow: 'anyone',
  input: z.object({ index: revision }),
  async run(context, { index }) {
    const { entry, json } = await findEntry(context, index);
    const { size, checkpoint } = await headOf(context);
    const own = await context.bodies.salted(index, index + 1);
    const facts = own.find(({ commitment }) => commitment === entry.facts);
    const salts: Record<string, string> = {};
    for (const [name, commitment] of Object.entries(entry.texts ?? {})) {
      const salt = await context.bodies.provingSalt(commitment);
      if (salt) salts[name] = salt;
    }
    const extra = { entry: json, facts: facts && { salt: facts.salt, text: facts.text }, salts };
    const hashes = await inclusionProof(context.db, index, size);
    return { proof: formatProof({ extra, index, hashes, checkpoint }) };
  },
});

const proved = new WeakMap<Reader, { hidden: number; salts: Map<Commitment, string> }>();

/** Proving a salt hashes its whole edition, so each is kept until any text is hidden or erased. */
function saltsAsOf(db: Reader, hidden: number): Map<Commitment, string> {
  const known = proved.get(db);
  const kept = known?.hidden === hidden ? known : { hidden, salts: new Map<Commitment, string>() };
  proved.set(db, kept);
  return kept.salts;
}

const pointers = query({
  summary: 'Where in the log to find each change of key, and each edition with its salt.',
  allow: 'anyone',
  input: z.object({}),
  async run(context) {
    const { db, bodies } = context;
    const [changes, documents, rows] = await Promise.all([
      db.entry.findMany({
        where: { kind: { in: [ROTATION_KIND, RESTART_KIND] } },
        select: { index: true },
        orderBy: { index: 'asc' },
      }),
      db.document.findMany(),
      db.edition.findMany({
        select: { entry: true, documentId: true, number: true, sourceBody: true },
        orderBy: { entry: 'desc' },
      }),
    ]);
    const current = await bodies.public.currentOf(rows.map(({ sourceBody }) => sourceBody));
    const salts = saltsAsOf(db, (await headOf(context)).hidden);
    const editions: KnownEdition[] = [];
    for (const { entry, documentId, number, sourceBody } of rows) {
      const document = documents.find(({ id }) => id === documentId)?.number;
      const body = current(sourceBody);
      const salt =
        body && (salts.get(body.commitment) ?? (await bodies.provingSalt(body.commitment)));
      if (!document || !body || !salt) continue;
      salts.set(body.commitment, salt);
      editions.push({
        ...{ name: editionName(document, number), path: editionPath(document, number) },
        ...{ entry, commitment: body.commitment, salt },
        reissuedBy: body.commitment === sourceBody ? null : body.entry,
      });
    }
    return { keyChanges: changes.map(({ index }) => index), editions };
  },
});

export const timelineSubject = {
  operations: {
    'log.timeline': timeline,
    'log.entry': entry,
    'log.proof': proof,
    'log.pointers': pointers,
  },
  navigation: () => Promise.resolve([{ href: '/log', label: 'Log' }]),
} satisfies Subject;
