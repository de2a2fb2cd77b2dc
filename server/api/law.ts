// The documents as a program reads them: clause by clause, in their own source.
import { z } from 'zod';
import type { Clause } from '@/lib/document/clause';
import { citationPath, clauseName } from '@/lib/document/edition';
import { grouped } from '@/lib/grouped';
import { onceEach } from '@/lib/once-each';
import { refuse } from '@/lib/refusal';
import { line } from '@/lib/schema';
import { editionOf, readEdition } from '../documents/editions';
import { hashing } from '../documents/page';
import { editionInput, withdrawn } from '../documents/queries';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';

type Which = z.output<typeof editionInput>;

async function open(context: Context, which: Which) {
  const { edition } = await editionOf(context, which.document, which.edition);
  const { public: way } = context.bodies;
  const [read, source, sha256] = await Promise.all([
    readEdition(context, edition),
    way.text(edition.sourceBody),
    way.rendering(edition.sourceBody, hashing),
  ]);
  if (!read || source.state !== 'shown') throw withdrawn();
  return {
    ...read,
    source: source.text,
    about: { document: which.document, edition: edition.number, sha256 },
  };
}

/** "Article 16, section 5", "article 16 §5" and "article-16-5" are one name. */
const plain = (name: string) =>
  (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [])
    .filter((word, at) => at === 0 || !['section', 'clause'].includes(word))
    .join(' ');

const byPlainName = onceEach((clauses: Clause[]) =>
  grouped(
    clauses.flatMap((clause) =>
      [...new Set([clause.anchor, clause.label, clause.title].map(plain))].map((name) => ({
        name,
        clause,
      })),
    ),
    ({ name }) => name,
  ),
);

export const contents = query({
  summary: 'The sections and motions of a document, by default the current constitution.',
  allow: 'anyone',
  input: editionInput,
  async run(context, which) {
    const { clauses, about } = await open(context, which);
    const listed = clauses.filter(({ kind }) => kind !== 'item');
    return {
      ...about,
      clauses: listed.map((clause) => ({ anchor: clause.anchor, name: clauseName(clause) })),
    };
  },
});

export const read = query({
  summary: 'One clause, with the clauses inside it, exactly as published.',
  allow: 'anyone',
  input: editionInput.extend({
    clause: line().describe('Such as "Article 16 §5", its anchor, or its lasting id.'),
  }),
  async run(context, { clause: name, ...which }) {
    const { clauses, ids, ratified, source, about } = await open(context, which);
    const exact = clauses.filter(
      ({ anchor }, at) => anchor === name.replace(/^#/, '') || ids[at] === name,
    );
    const alike = () => byPlainName(clauses)(plain(name)).map(({ clause }) => clause);
    const [clause, ...others] = exact.length > 0 ? exact : alike();
    if (!clause)
      throw refuse('not-found', 'No clause goes by that name.', 'List the contents, or search.', {
        status: 404,
      });
    if (others.length > 0) {
      const anchors = [clause, ...others].slice(0, 20).map(({ anchor }) => anchor);
      throw refuse(
        'law.ambiguous',
        'Several clauses go by that name.',
        `Ask for one of: ${anchors.join(', ')}.`,
        { status: 422 },
      );
    }
    const at = clauses.indexOf(clause);
    const { anchor, label, start, end } = clause;
    const citation = ids[at] ? citationPath(ids[at]) : null;
    return {
      ...about,
      anchor,
      label,
      citation,
      ratified: ratified[at],
      text: source.slice(start, end),
    };
  },
});
