// Which texts hold which terms, ranked by BM25+. MiniSearch's own index keeps a map entry for each
// word of each text and makes an object for each match, which ten thousand motions outgrow.
import SearchableMap from 'minisearch/SearchableMap';

/** A posting is one number: the place of a field of a text, and how often the term stands there. */
const MOST_COUNTED = 63;
const placeIn = (posting: number) => Math.floor(posting / (MOST_COUNTED + 1));

const BM25 = { k: 1.2, b: 0.7, delta: 0.5 };

/** The terms that one word of a query stands for, each with its weight. */
export type Spellings = Map<string, number>;

/** Texts are known by small whole numbers, and each has a list of terms for each field. */
export class Postings {
  private readonly lists = new Map<string, number[]>();
  private readonly vocabulary = new SearchableMap<true>();
  private readonly lengths: number[] = [];
  private readonly totals: number[];
  private texts = 0;

  /** `boosts` has the weight of each field. */
  constructor(private readonly boosts: number[]) {
    this.totals = boosts.map(() => 0);
  }

  add(text: number, fields: string[][]): void {
    this.texts++;
    for (const [field, terms] of fields.entries()) {
      const place = text * this.boosts.length + field;
      this.lengths[place] = terms.length;
      this.totals[field] = (this.totals[field] ?? 0) + terms.length;
      const first = place * (MOST_COUNTED + 1) + 1;
      for (const term of terms) {
        const list = this.lists.get(term) ?? this.learn(term);
        const last = list.at(-1) ?? -1;
        if (placeIn(last) !== place) list.push(first);
        else list[list.length - 1] = Math.min(last + 1, first + MOST_COUNTED - 1);
      }
    }
  }

  /** Forgets texts, given as they were added, and every term that no other holds. */
  remove(texts: Map<number, string[][]>): void {
    this.texts -= texts.size;
    for (const fields of texts.values())
      for (const [at, { length }] of fields.entries())
        this.totals[at] = (this.totals[at] ?? 0) - length;
    const stays = (posting: number) => !texts.has(this.textIn(posting));
    for (const term of new Set([...texts.values()].flat(2))) {
      const left = this.lists.get(term)?.filter(stays) ?? [];
      if (left.length > 0) this.lists.set(term, left);
      else if (this.lists.delete(term)) this.vocabulary.delete(term);
    }
  }

  /** The word itself, and with less weight, the terms that begin with it or are within `edits`. */
  spellings(word: string, { prefix = false, edits = 0 }): Spellings {
    const found: Spellings = new Map();
    for (const [term, [, distance]] of edits > 0 ? this.vocabulary.fuzzyGet(word, edits) : [])
      found.set(term, (0.45 * term.length) / (term.length + distance));
    for (const term of prefix ? this.vocabulary.atPrefix(word).keys() : [])
      found.set(term, (0.375 * term.length) / (term.length + 0.3 * (term.length - word.length)));
    return found.set(word, 1);
  }

  /** The texts that hold every word in some spelling, the best first. */
  rank(words: Spellings[]): number[] {
    const size = this.lengths.length / this.boosts.length;
    const [scores, matched] = [new Float64Array(size), new Uint8Array(size)];
    for (const [at, spellings] of words.entries()) {
      for (const [term, weight] of spellings) {
        const list = this.lists.get(term) ?? [];
        const holding = Math.min(list.length, this.texts);
        const rarity = Math.log(1 + (this.texts - holding + 0.5) / (holding + 0.5));
        for (const posting of list) {
          const text = this.textIn(posting);
          if ((matched[text] ?? 0) < at) continue;
          matched[text] = at + 1;
          scores[text] = (scores[text] ?? 0) + weight * rarity * this.strength(posting);
        }
      }
    }
    const found = [...matched.keys()].filter((text) => matched[text] === (words.length || -1));
    return found.sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));
  }

  private learn(term: string): number[] {
    const list: number[] = [];
    // A slice of a string would keep the whole of it in memory, though that be withdrawn.
    const own = [...term].join('');
    this.lists.set(own, list);
    this.vocabulary.set(own, true);
    return list;
  }

  private textIn(posting: number): number {
    return Math.floor(placeIn(posting) / this.boosts.length);
  }

  private strength(posting: number): number {
    const { k, b, delta } = BM25;
    const [place, count] = [placeIn(posting), posting % (MOST_COUNTED + 1)];
    const field = place % this.boosts.length;
    const length = ((this.lengths[place] ?? 0) * this.texts) / (this.totals[field] ?? 1);
    const saturated = (count * (k + 1)) / (count + k * (1 - b + b * length));
    return (this.boosts[field] ?? 1) * (delta + saturated);
  }
}
