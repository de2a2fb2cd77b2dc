import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Clause } from '@/lib/document/clause';
import { identify } from '@/lib/document/clause-map';
import { readHeading, readMarker } from '@/lib/document/designation';
import { type ClauseVersion, editionPath } from '@/lib/document/edition';
import { PARSER_VERSION } from '@/lib/document/parsed';
import { diffWords } from '@/lib/editions/word-diff';
import { notFound } from '@/lib/refusal';
import { id, pageOf, paging } from '@/lib/schema';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';
import type { Edition } from '../store/generated/sqlite/client';
import { clausesById, clausesOf } from './clauses';
import { describeDocument, editionOf, findDocument, mapOf, readEdition } from './editions';
import { editionInput, withdrawn } from './queries';

const VERSIONS_A_PAGE = 10;

/** A clause's words, less its own number, with those of the clauses inside it, a line each. */
function wholeText(clauses: Clause[], at: number): string {
  const end = clauses[at]?.end ?? 0;
  let after = at + 1;
  while ((clauses[after]?.start ?? Infinity) < end) after++;
  const text = clauses
    .slice(at, after)
    .map(({ text }) => text)
    .join('\n');
  return text.slice((readHeading(text) ?? readMarker(text))?.length).trimStart();
}

/** Enough of an edition to tell which clauses changed, and small enough to keep for hundreds. */
function digestsOf(context: Context, edition: Edition) {
  return context.bodies.public.rendering(edition.sourceBody, {
    name: `clause-digests/${PARSER_VERSION}`,
    async make() {
      const clauses = (await readEdition(context, edition))?.clauses ?? [];
      return clauses.map(({ anchor, label }, at) => ({
        anchor,
        digest: createHash('sha256')
          .update(`${label}\n${wholeText(clauses, at)}`)
          .digest('base64')
          .slice(0, 16),
      }));
    },
  });
}

/** The editions in which a clause first stood, or read otherwise than in the one before. */
async function changingEditions(context: Context, id: string, editions: Edition[]) {
  const anchors = await context.bodies.public.texts(editions.map(({ anchorsBody }) => anchorsBody));
  const changing: Edition[] = [];
  let last: string | undefined;
  for (const edition of editions) {
    const digests = (await digestsOf(context, edition)) ?? [];
    const { ids } = identify(digests, mapOf(edition, anchors(edition.anchorsBody)));
    const digest = digests[ids.indexOf(id)]?.digest ?? last;
    if (digest !== last) changing.push(edition);
    last = digest;
  }
  return changing;
}

async function readingIn(context: Context, id: string, edition?: Edition) {
  const read = edition && (await readEdition(context, edition));
  const at = read?.ids.indexOf(id) ?? -1;
  const clause = read?.clauses[at];
  return clause && { ...clause, text: wholeText(read.clauses, at) };
}

async function findClause(context: Context, id: string) {
  const row = await context.db.clause.findUnique({ where: { id } });
  if (!row) throw notFound('clause');
  const document = await findDocument(context, { id: row.documentId });
  return { row, document, clause: (await clausesById(context, [id])).get(id) ?? null };
}

export const locate = query({
  summary: 'Where a clause stands now or, if it was removed, where it last stood.',
  allow: 'anyone',
  input: z.object({ id }),
  run: async (context, { id }) => (await findClause(context, id)).clause,
});

export const atAnchor = query({
  summary: 'The lasting id of the clause that has an anchor in the current edition.',
  allow: 'anyone',
  input: z.object({ document: editionInput.shape.document, anchor: z.string() }),
  async run(context, { document: number, anchor }) {
    const { document } = await editionOf(context, number);
    const clauses = await clausesOf(context, document);
    const clause = clauses.find((one) => one.anchor === anchor);
    if (!clause) throw clauses.length > 0 ? notFound('clause') : withdrawn();
    return clause.id;
  },
});

export const history = query({
  summary: 'A clause and each change to it, newest first.',
  allow: 'anyone',
  input: z.object({ id, cursor: paging.cursor }),
  async run(context, { id, cursor = Infinity }) {
    const { row, document, clause } = await findClause(context, id);
    const editions = await context.db.edition.findMany({
      where: { documentId: document.id, number: { gte: row.first, lte: row.last ?? undefined } },
      orderBy: { number: 'asc' },
    });
    const changing = (await changingEditions(context, id, editions))
      .filter(({ number }) => number < cursor)
      .reverse();
    const { items, next } = pageOf(changing, VERSIONS_A_PAGE, ({ number }) => number);

    const versions: ClauseVersion[] = [];
    for (const [at, edition] of items.entries()) {
      const now = await readingIn(context, id, edition);
      const before = await readingIn(context, id, changing[at + 1]);
      if (!now) continue;
      versions.push({
        edition: edition.number,
        time: edition.time,
        label: now.label,
        href: `${editionPath(document.number, edition.number)}#${now.anchor}`,
        change: !before ? 'first' : before.text === now.text ? 'renumbered' : 'reworded',
        was: before && before.label !== now.label ? before.label : null,
        words: before ? diffWords(before.text, now.text) : [{ change: 'same', text: now.text }],
      });
    }
    const removedIn = row.last === null ? null : row.last + 1;
    return {
      id,
      clause,
      document: await describeDocument(context, document),
      removedIn,
      versions,
      next,
    };
  },
});
