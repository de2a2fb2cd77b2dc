import type { Text } from '@/lib/bodies/text';
import type { Run } from '@/lib/editions/word-diff';
import type { NavLink } from '@/lib/frame';
import type { DocumentFormat } from './parsed';

export const CONSTITUTION = 1;

export const documentPath = (number: number) =>
  number === CONSTITUTION ? '/constitution' : `/documents/${number}`;
export const editionPath = (document: number, edition: number) =>
  `${documentPath(document)}/v/${edition}`;
export const comparePath = (document: number, from: number, to: number) =>
  `${documentPath(document)}/compare/${from}...${to}`;
/** Always leads to the clause, whatever its number has become. */
export const citationPath = (clause: string) => `/cite/${clause}`;
export const clausePath = (clause: string) => `/clauses/${clause}`;

/** A document goes by its title, which is part of the text and so is reviewed with it. */
export const documentName = (number: number, title?: string) =>
  title || (number === CONSTITUTION ? 'Constitution' : `Document ${number}`);

export const formatOf = (fileName: string): DocumentFormat =>
  /\.mdx$/i.test(fileName) ? 'mdx' : 'md';

/** A clause as other parts of the record point to it. */
export interface CitedClause {
  id: string;
  documentId: string;
  documentName: string;
  anchor: string;
  /** "Article 16 §5"; outside the constitution, with its document's name in front. */
  label: string;
  title: string;
  kind: 'section' | 'part' | 'item' | 'motion';
  /** Its own words, without those of the clauses inside it. */
  text: string;
  /** Where it stands now or, if it was removed, in the last edition that held it. */
  href: string;
  ratified: boolean;
  removed: boolean;
}

export interface DocumentSummary {
  id: string;
  number: number;
  name: string;
  path: string;
  /** Its current edition; 0 if none is published. */
  edition: number;
  time: number | null;
}

export const IMPORTED =
  'Imported: it was public before this record began, and was not reviewed here.';

/** One line of the changelog. */
export interface EditionLine {
  entry: number;
  document: DocumentSummary;
  number: number;
  time: number;
  /** The review that published it; null if it was imported. */
  review: number | null;
  summary: Text;
  motions: NavLink[];
  /** Words were redacted from it after it was published. */
  reissued: boolean;
}

/** A clause as it read from one edition on. */
export interface ClauseVersion {
  edition: number;
  time: number;
  label: string;
  href: string;
  change: 'first' | 'reworded' | 'renumbered';
  /** The label that it had before, if that was another. */
  was: string | null;
  words: Run[];
}

/** A clause's label and title together, with nothing said twice. */
export function clauseName({ label, title }: { label: string; title: string }): string {
  const words = title.replace(/[.:]$/, '');
  if (label.endsWith(words)) return label;
  // The title of a heading or a Part opens with the end of its label.
  const starts = [0, ...Array.from(label.matchAll(/ /g), ({ index }) => index + 1)];
  const shared = starts.find(
    (at) => /\p{L}|§ /u.test(label.slice(at)) && words.startsWith(label.slice(at)),
  );
  return shared === undefined
    ? `${label}: ${words.replace(/^\(?[\w.]{1,8}[.)] /, '')}`
    : label.slice(0, shared) + words;
}
