import { erratumPath, PART_NAMES, PARTS } from '@/lib/errata/erratum';
import type { Searchable } from '@/lib/search/search';
import { searchableClaims } from '../claims/queries';
import { fromCurrentClauses } from '../documents/clauses';
import {
  describeDocument,
  findEdition,
  publishedDocuments,
  readEdition,
} from '../documents/editions';
import { publicErrata } from '../errata/read';
import { searchableImpact } from '../impact/read';
import { searchableOffices } from '../offices/search';
import { searchableRegister } from '../register/queries';
import type { Context } from '../runner/context';
import { wordsOf } from './words';

/** The words before a document's first clause, which are all of them if it has no headings. */
async function openings(context: Context): Promise<Searchable[]> {
  const found: Searchable[] = [];
  for (const document of await publishedDocuments(context)) {
    const edition = await findEdition(context, document.id);
    const text = edition && (await readEdition(context, edition))?.parsed.opening;
    const { name, path } = await describeDocument(context, document);
    if (text) found.push({ href: path, source: name, label: name, title: name, text });
  }
  return found;
}

const clauses = fromCurrentClauses((cited) =>
  cited.map(({ href, documentName, label, title, text }) => ({
    ...{ href, label, title, source: documentName },
    // The result's heading gives the title already.
    text: text.startsWith(title) && text !== title ? text.slice(title.length).trimStart() : text,
  })),
);

async function errata(context: Context): Promise<Searchable[]> {
  return (await publicErrata(context)).map((erratum) => ({
    href: erratumPath(erratum.number),
    source: 'Errata',
    label: `Erratum ${erratum.number}`,
    title: erratum.clause?.label ?? '',
    text: PART_NAMES.flatMap((part) =>
      erratum[part].state === 'shown' ? `${PARTS[part]}: ${wordsOf([erratum[part]])}` : [],
    ).join(' · '),
  }));
}

/** All but the motions, which are too many to read again after every change. */
export const everythingPublic = async (context: Context): Promise<Searchable[]> =>
  (
    await Promise.all([
      openings(context),
      clauses(context),
      errata(context),
      searchableRegister(context),
      searchableOffices(context),
      searchableClaims(context),
      searchableImpact(context),
    ])
  ).flat();
