/** A place in a document that can be cited: a heading, a Part, a numbered clause or a motion. */
export interface Clause {
  /** Unique in its document: `article-16-5`. */
  anchor: string;
  /** How it is cited: "Article 16 §5". A heading without a number is cited by its words. */
  label: string;
  /** Its heading or bold lead-in or, failing those, its first words. */
  title: string;
  kind: 'section' | 'part' | 'item' | 'motion';
  /** Index of the clause that contains it, in the document's list of clauses. */
  parent: number | null;
  /** Where it lies in the source string, with the clauses inside it (UTF-16 offsets, BOM counted). */
  start: number;
  end: number;
  /** The visible words that are its own: those not in a clause inside it. */
  text: string;
}
