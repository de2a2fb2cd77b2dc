import MiniSearch, { type SearchOptions } from 'minisearch';
import { clauseName } from '@/lib/document/edition';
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
  heading: Snippet;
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

const sameItem = (a: Searchable, b: Searchable) =>
  a.text === b.text && a.title === b.title && a.label === b.label && a.source === b.source;

export class SearchIndex {
  private readonly items = new Map<string, Searchable & { citation: string }>();
  private readonly index = new MiniSearch<Searchable>({
    idField: 'href',
    fields: ['label', 'title', 'text'],
    tokenize: (text) => tokenise(text).map(({ term }) => term),
    processTerm: (term) => term,
  });

  /** Makes the index hold `items` and no word of anything else. What is unchanged costs nothing. */
  hold(items: Searchable[]): void {
    const wanted = new Map(items.map((item) => [item.href, item]));
    for (const [href, held] of this.items) {
      const item = wanted.get(href);
      if (item && sameItem(item, held)) continue;
      this.index.remove(held);
      this.items.delete(href);
    }
    for (const [href, item] of wanted) {
      if (this.items.has(href)) continue;
      this.index.add(item);
      this.items.set(href, { ...item, citation: citationKey(item.label) });
    }
  }

  /** Every word of the query must match. */
  search(typed: string, offset: number, limit: number): Results {
    const query = asCited(typed.slice(0, MAX_QUERY));
    // Words match by their beginning, so dropping a plural's "s" finds the singular too.
    const terms = queryTerms(query)
      .slice(0, MAX_TERMS)
      .map((term) => term.replace(/(?<=[a-z]{3}[^s])s$/, ''))
      .join(' ');
    const options: SearchOptions = {
      combineWith: 'AND',
      prefix: isWord,
      boost: { label: 3, title: 2 },
      tokenize: (joined) => joined.split(' '),
    };
    const exact = this.index.search(terms, options);
    const fuzzy = (term: string) => isWord(term) && 0.2;
    const found = exact.length > 0 ? exact : this.index.search(terms, { ...options, fuzzy });

    // Whoever types "Article 16" wants that clause before those that speak of it.
    const citation = citationKey(query);
    const rank = ({ id }: { id: unknown }) =>
      this.items.get(String(id))?.citation === citation ? 0 : 1;
    const page = found.sort((a, b) => rank(a) - rank(b)).slice(offset, offset + limit);
    return {
      total: found.length,
      approximate: exact.length === 0 && found.length > 0,
      hits: page.flatMap(({ id, terms: matched }) => {
        const item = this.items.get(String(id));
        if (!item) return [];
        const { href, source, label, title, text } = item;
        return {
          href,
          source,
          label,
          title,
          heading: snippetOf(clauseName(item), matched),
          snippet: snippetOf(text, matched),
        };
      }),
    };
  }
}
