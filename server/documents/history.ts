import { z } from 'zod';
import { type ClauseVersion, editionPath } from '@/lib/document/edition';
import { diffEach } from '@/lib/editions/word-diff';
import { notFound } from '@/lib/refusal';
import { id, pageOf, paging } from '@/lib/schema';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';
import type { Edition } from '../store/generated/sqlite/client';
import { changingEditions, wholeText } from './changes';
import { clausesById, clausesOf } from './clauses';
import { describeDocument, editionOf, findDocument, readEdition } from './editions';
import { editionInput, withdrawn } from './queries';

const VERSIONS_A_PAGE = 10;
/** Most clauses are compared in less time than it takes to hand them to a thread. */
const SHORT = 50_000;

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
    const numbers = (await changingEditions(context, document.id, id))
      .filter((number) => number < cursor)
      .slice(-VERSIONS_A_PAGE - 1);
    const changing = await context.db.edition.findMany({
      where: { documentId: document.id, number: { in: numbers } },
      orderBy: { number: 'desc' },
    });
    const { items, next } = pageOf(changing, VERSIONS_A_PAGE, ({ number }) => number);

    const found: Omit<ClauseVersion, 'words'>[] = [];
    const pairs: [string, string][] = [];
    for (const [at, edition] of items.entries()) {
      const now = await readingIn(context, id, edition);
      const before = await readingIn(context, id, changing[at + 1]);
      if (!now) continue;
      pairs.push([before?.text ?? now.text, now.text]);
      found.push({
        edition: edition.number,
        time: edition.time,
        label: now.label,
        href: `${editionPath(document.number, edition.number)}#${now.anchor}`,
        change: !before ? 'first' : before.text === now.text ? 'renumbered' : 'reworded',
        was: before && before.label !== now.label ? before.label : null,
      });
    }
    const isShort = pairs.flat().join('').length < SHORT;
    const words = isShort
      ? diffEach(pairs)
      : await context.budget.inPublicWorker('diffEach', pairs);
    const versions = found.map((version, at): ClauseVersion => ({
      ...version,
      words: words[at] ?? [],
    }));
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
