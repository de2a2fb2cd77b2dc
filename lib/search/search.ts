import { clauseName } from '@/lib/document/edition';
import { Ranking } from './ranking';
import { type Snippet, snippetOf } from './snippet';
import { queryTerms, termsOf } from './tokens';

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
  hits: (Hit & { group: number })[];
  /** The terms to mark in a text that was not kept. */
  matched: ReadonlySet<string>;
  /** Nothing matched as typed, so these match other spellings. */
  approximate: boolean;
}

export const MAX_QUERY = 200;
const MAX_TERMS = 16;
const FUZZINESS = 0.2;
const MOST_EDITS = 6;

const isWord = (term: string) => /^\D{3}/.test(term);
/** "Article 16, section 9" is another way to write "Article 16 §9". */
const asCited = (words: string) => words.replace(/(?<=\d),? section(?= \d)/i, '');
const citationKey = (words: string) => termsOf(words).join(' ');

const sameItem = (a: Searchable, b: Searchable) =>
  a.text === b.text && a.title === b.title && a.label === b.label && a.source === b.source;

const fieldsOf = ({ label, title, text }: Searchable) => [label, title, text].map(termsOf);
const BOOSTS = [3, 2, 1];

export class SearchIndex {
  private readonly ranking = new Ranking(BOOSTS);
  /** By the number that the ranking knows each by. A removed item's number is used again. */
  private readonly items: ({ item: Searchable; citation: string; group: number } | undefined)[] =
    [];
  private readonly free: number[] = [];
  private readonly groups = new Map<number, number[]>();

  /**
   * Makes `group` hold `items` and no word of anything else. What is unchanged is not read again.
   * Only group 0 has its texts kept, and so its snippets made.
   */
  hold(items: Searchable[], group = 0): void {
    const wanted = new Map(items.map((item) => [item.href, item]));
    const held: number[] = [];
    for (const number of this.groups.get(group) ?? []) {
      const before = this.items[number]?.item;
      if (!before) continue;
      const now = wanted.get(before.href);
      if (now && group === 0 && sameItem(now, before)) {
        wanted.delete(now.href);
        held.push(number);
        continue;
      }
      this.ranking.remove(number);
      this.items[number] = undefined;
      this.free.push(number);
    }
    for (const item of wanted.values()) {
      const number = this.free.pop() ?? this.items.length;
      this.items[number] = {
        item: group === 0 ? item : { ...item, text: '' },
        citation: citationKey(item.label),
        group,
      };
      this.ranking.add(number, fieldsOf(item));
      held.push(number);
    }
    // An array that was pushed to keeps room for sixteen more.
    this.groups.set(group, held.slice());
  }

  /** Every word of the query must match. */
  search(typed: string, offset: number, limit: number): Results {
    const query = asCited(typed.slice(0, MAX_QUERY));
    // Words match by their beginning, so dropping a plural's "s" finds the singular too.
    const terms = queryTerms(query)
      .slice(0, MAX_TERMS)
      .map((term) => term.replace(/(?<=[a-z]{3}[^s])s$/, ''));
    const exact = this.match(terms, 0);
    const { found, matched } = exact.found.length > 0 ? exact : this.match(terms, FUZZINESS);

    // Whoever types "Article 16" wants that clause before those that speak of it.
    const citation = citationKey(query);
    const isCited = (number: number) => this.items[number]?.citation === citation;
    const ranked = found.filter(isCited).concat(found.filter((number) => !isCited(number)));
    const page = ranked.slice(offset, offset + limit).flatMap((number) => this.items[number] ?? []);
    return {
      matched,
      total: found.length,
      approximate: exact.found.length === 0 && found.length > 0,
      hits: page.map(({ item, group }) => {
        const { href, source, label, title } = item;
        return {
          ...{ href, source, label, title, group },
          heading: snippetOf(clauseName(item), matched),
          snippet: snippetOf(item.text, matched),
        };
      }),
    };
  }

  /** `fuzziness` is the share of a word's letters that may be wrong. */
  private match(terms: string[], fuzziness: number) {
    const words = terms.map((term) => {
      const edits = Math.min(Math.round(term.length * fuzziness), MOST_EDITS);
      return this.ranking.spellings(term, isWord(term) ? { prefix: true, edits } : {});
    });
    const matched = new Set(words.flatMap((spellings) => [...spellings.keys()]));
    return { found: this.ranking.rank(words), matched };
  }
}
