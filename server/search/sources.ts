import { type Text, textOr } from '@/lib/bodies/text';
import { erratumPath, PART_NAMES, PARTS } from '@/lib/errata/erratum';
import { grouped } from '@/lib/grouped';
import type { Searchable } from '@/lib/search/search';
import { motionPath } from '@/lib/vote-reports/paths';
import type { Series } from '@/lib/votes/motion-view';
import { motionName } from '@/lib/votes/words';
import { searchableClaims } from '../claims/queries';
import { currentClauses } from '../documents/clauses';
import {
  describeDocument,
  findEdition,
  publishedDocuments,
  readEdition,
} from '../documents/editions';
import { publicErrata } from '../errata/read';
import { searchableImpact } from '../impact/read';
import { searchableRegister } from '../register/queries';
import type { Context } from '../runner/context';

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

async function clauses(context: Context): Promise<Searchable[]> {
  return (await currentClauses(context)).map(({ href, documentName, label, title, text }) => ({
    ...{ href, label, title, source: documentName },
    // The result's heading gives the title already.
    text: text.startsWith(title) && text !== title ? text.slice(title.length).trimStart() : text,
  }));
}

const wordsOf = (texts: Text[]) =>
  texts
    .flatMap((text) => (text.state === 'shown' ? text.text : []))
    .join(' ')
    .replace(/\s+/g, ' ');

/** Read straight from the rows: counting ten thousand motions would not change what is found. */
async function motions({ db, bodies }: Context): Promise<Searchable[]> {
  const [rows, ballots] = await Promise.all([
    db.motion.findMany(),
    db.ballot.findMany({
      where: {
        round: { state: 'closed' },
        OR: [{ textBody: { not: null } }, { conditionsBody: { not: null } }],
      },
      select: { textBody: true, conditionsBody: true, round: { select: { motionId: true } } },
      orderBy: [{ entry: 'asc' }, { sequence: 'asc' }],
    }),
  ]);
  const ballotsOf = grouped(ballots, ({ round }) => round.motionId);
  const proseOf = (row: (typeof rows)[number]) => [
    ...[row.textBody, row.resolutionBody, row.argumentBody, row.decisionBody],
    ...ballotsOf(row.id).flatMap(({ textBody, conditionsBody }) => [textBody, conditionsBody]),
  ];
  const text = await bodies.public.texts(
    rows.flatMap((row) => [row.labelBody, row.titleBody, ...proseOf(row)]),
  );
  return rows.map((row) => {
    const motion = {
      id: row.id,
      number: row.number,
      series: row.series as Series,
      label: text(row.labelBody),
    };
    return {
      href: motionPath(motion),
      source: 'Votes',
      label: motionName(motion),
      title: textOr(text(row.titleBody), ''),
      text: wordsOf(proseOf(row).map(text)),
    };
  });
}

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

export const everythingPublic = async (context: Context): Promise<Searchable[]> =>
  (
    await Promise.all([
      openings(context),
      clauses(context),
      motions(context),
      errata(context),
      searchableRegister(context),
      searchableClaims(context),
      searchableImpact(context),
    ])
  ).flat();
