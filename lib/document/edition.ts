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

/** How a clause is cited and what it is about: "Article 4 §2: Notice". */
export function clauseName({ label, title }: Pick<CitedClause, 'label' | 'title'>): string {
  if (label.endsWith(title.replace(/[.:]$/, ''))) return label;
  return title.startsWith(label) ? title : `${label}: ${title}`;
}
