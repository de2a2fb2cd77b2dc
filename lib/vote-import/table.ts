import { refuse } from '@/lib/refusal';

export interface Row {
  line: number;
  /** Trimmed. A row may be shorter than the header. */
  cells: string[];
}

/** A table from either kind of file. */
export interface Table {
  header: Row;
  rows: Row[];
  /** What the file calls it: a heading, or a title row. */
  title: string;
  /** One of a document's tables, most of which hold no votes, and not a file that is all votes. */
  inDocument: boolean;
}

export const cellOf = (row: Row, column: number | undefined) =>
  column === undefined ? '' : (row.cells[column] ?? '');

export const unreadable = (reason: string, next: string) =>
  refuse('import.table', reason, next, { status: 422 });
