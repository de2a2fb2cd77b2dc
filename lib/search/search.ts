import MiniSearch, { type SearchOptions } from 'minisearch';
import { type Snippet, snippetOf } from './snippet';
import { queryTerms, tokenise } from './tokens';

/** Something public that can be found: a clause, a motion, an erratum. */
export interface Searchable {
  href: string;
  /** Where it is from: a document's name, "Votes", "Errata". */
  source: string;
  /** How it is cited: "Article 16 §5". */
  label: string;
  title: string;
  text: string;
}

export interface Hit extends Omit<Searchable, 'text'> {
  snippet: Snippet;
}

export interface Results {
  total: number;
  hits: Hit[];
  /** Nothing matched as typed, so these match other spellings. */
  approximate: boolean;
}

export const MAX_QUERY = 200;
const MAX_TERMS = 16;

const isWord = (term: string) => /^\D{3}/.test(term);
/** "Article 16, section 9" is another way to write "Article 16 §9". */
const asCited = (words: string) => words.replace(/(?<=\d),? section(?= \d)/i, '');
const citationKey = (words: string) =>
  tokenise(words)
    .map(({ term }) => term)
    .join(' ');

/** Indexes `items` and gives the function that searches them. Every word of a query must match. */
export function searcher(items: Searchable[]) {
  const index = new MiniSearch<Searchable & { id: number }>({
    fields: ['label', 'title', 'text'],
    tokenize: (text) => tokenise(text).map(({ term }) => term),
    processTerm: (term) => term,
  });
  index.addAll(items.map((item, id) => ({ ...item, id })));
  const labels = items.map(({ label }) => citationKey(label));

  return function search(typed: string, offset: number, limit: number): Results {
    const query = asCited(typed.slice(0, MAX_QUERY));
    // Words match by their beginning, so dropping a plural's "s" finds the singular too.
    const terms = queryTerms(query)
      .slice(0, MAX_TERMS)
      .map((term) => term.replace(/(?<=[a-z]{3}[^s])s$/, ''));
    const options: SearchOptions = {
      combineWith: 'AND',
      prefix: isWord,
      boost: { label: 3, title: 2 },
      tokenize: (joined) => joined.split(' '),
    };
    const exact = index.search(terms.join(' '), options);
    const fuzzy = (term: string) => isWord(term) && 0.2;
    const found = exact.length > 0 ? exact : index.search(terms.join(' '), { ...options, fuzzy });

    // Whoever types "Article 16" wants that clause before those that speak of it.
    const citation = citationKey(query);
    const rank = ({ id }: { id: unknown }) => (labels[Number(id)] === citation ? 0 : 1);
    const page = found.sort((a, b) => rank(a) - rank(b)).slice(offset, offset + limit);
    return {
      total: found.length,
      approximate: exact.length === 0 && found.length > 0,
      hits: page.flatMap(({ id, terms: matched }) => {
        const item = items[Number(id)];
        if (!item) return [];
        const { text, ...named } = item;
        return { ...named, snippet: snippetOf(text, matched) };
      }),
    };
  };
}
