import type { Clause } from './clause';

/** Raised whenever the same source would parse differently, so that kept results are made again. */
export const PARSER_VERSION = 1;

export type DocumentFormat = 'md' | 'mdx';

/** A live component placed in an MDX document. */
export type Live =
  | { name: 'Votes'; motion: string }
  | { name: 'Status'; clause: string }
  | { name: 'Errata'; clause?: string };

/** The keys are short because a tree is stored whole. */
export interface DocElement {
  /**
   * An HTML tag, or one of: `self` (a clause's link to itself), `ref` (a reference), `redaction`
   * and `live`.
   */
  t: string;
  /** Attributes, under React's names. */
  p?: Record<string, string | number>;
  c?: DocNode[];
  /** Index of the clause that this element is or, on `self`, that it links to. */
  k?: number;
  /** On `ref`, an index into the references; on `live`, into the live components. */
  i?: number;
  /** On a numbered list item, its number as printed: `5.` */
  n?: string;
}

export type DocNode = string | DocElement;

/** Why a reference was left as plain text. */
export type Doubt = 'unknown' | 'ambiguous' | 'former' | 'quoted' | 'foreign';

export interface Reference {
  /** Containing clause, words and occurrence: it survives edits elsewhere in the document. */
  key: string;
  text: string;
  /** The clause that it leads to. */
  anchor: string | null;
  doubt?: Doubt;
  /** The number of the motion that it names, which the site may hold if the document does not. */
  motion?: string;
  /** The anchor of the clause that it stands in. */
  within: string | null;
  /** The line on which its paragraph starts. */
  line: number;
  /** The words around it. */
  context: string;
}

export interface ParsedDocument {
  /** The first heading if it is the only one of its rank, or the front matter's title, or ''. */
  title: string;
  clauses: Clause[];
  /** The visible words that stand before the first clause. */
  opening: string;
  /** Other names of clauses (a heading's GitHub slug, say), each with the clause's anchor. */
  aliases: [alias: string, anchor: string][];
  tree: DocNode[];
  references: Reference[];
  live: Live[];
  warnings: string[];
}
