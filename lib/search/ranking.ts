// Which terms each text holds, ranked by BM25+. A search goes over them all, which takes a few
// milliseconds for a million, and a third of the memory of a list of texts for each term.
import { distance } from 'fastest-levenshtein';

/** A posting is one number: a term, the field that it stands in, and how often it stands there. */
const [MOST_COUNTED, FIELD_SHIFT, TERM_SHIFT] = [63, 6, 8];
const fieldIn = (posting: number) => (posting >>> FIELD_SHIFT) & 3;

const BM25 = { k: 1.2, b: 0.7, delta: 0.5 };

/** The terms that one word of a query stands for, each with its weight. */
export type Spellings = Map<string, number>;

/** Texts are known by small whole numbers, and each has a list of terms for each field. */
export class Ranking {
  /** Each begins with the lengths of its fields, and goes on with its postings. */
  private readonly texts: (Uint32Array | undefined)[] = [];
  private readonly numbers = new Map<string, number>();
  /** By a term's number, which is used again once no text holds it. */
  private readonly terms: string[] = [];
  private readonly postings: number[] = [];
  private readonly free: number[] = [];
  private readonly totals: number[];
  private count = 0;

  /** `boosts` has the weight of each of at most four fields. */
  constructor(private readonly boosts: number[]) {
    this.totals = boosts.map(() => 0);
  }

  add(text: number, fields: string[][]): void {
    const held = fields.map(({ length }) => length);
    for (const [field, terms] of fields.entries()) {
      const numbers = Uint32Array.from(terms.map((term) => this.numberOf(term))).sort();
      for (let at = 0, from = 0; at < numbers.length; at++) {
        const number = numbers[at] ?? 0;
        if (number === numbers[at + 1]) continue;
        const times = Math.min(at + 1 - from, MOST_COUNTED);
        held.push((number << TERM_SHIFT) | (field << FIELD_SHIFT) | times);
        from = at + 1;
      }
    }
    this.tally((this.texts[text] = Uint32Array.from(held)), 1);
  }

  /** Forgets a text, and every term that no other holds. */
  remove(text: number): void {
    const held = this.texts[text];
    this.texts[text] = undefined;
    if (held) this.tally(held, -1);
  }

  /** The word itself, and with less weight, the terms that begin with it or are within `edits`. */
  spellings(word: string, { prefix = false, edits = 0 }): Spellings {
    const found: Spellings = new Map();
    for (const term of prefix || edits > 0 ? this.terms : []) {
      const { length } = term;
      if (prefix && term.startsWith(word))
        found.set(term, (0.375 * length) / (length + 0.3 * (length - word.length)));
      else if (edits > 0 && length > 0 && Math.abs(length - word.length) <= edits) {
        const apart = distance(word, term);
        if (apart <= edits) found.set(term, (0.45 * length) / (length + apart));
      }
    }
    return found.set(word, 1);
  }

  /** The texts that hold every word in some spelling, the best first. */
  rank(words: Spellings[]): number[] {
    const scores = new Float64Array(this.texts.length);
    let found = words.length > 0 ? [...this.texts.keys()] : [];
    for (const spellings of words) {
      const weights = this.weightsOf(spellings);
      found = found.filter((text) => {
        const score = weights ? this.score(this.texts[text], weights) : 0;
        scores[text] = (scores[text] ?? 0) + score;
        return score > 0;
      });
    }
    return found.sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));
  }

  /** By a term's number, or null if no text holds any of them. */
  private weightsOf(spellings: Spellings): Float64Array | null {
    let weights: Float64Array | null = null;
    for (const [term, weight] of spellings) {
      const number = this.numbers.get(term);
      if (number === undefined) continue;
      const holding = Math.min(this.postings[number] ?? 0, this.count);
      const rarity = Math.log(1 + (this.count - holding + 0.5) / (holding + 0.5));
      (weights ??= new Float64Array(this.terms.length))[number] = weight * rarity;
    }
    return weights;
  }

  private score(held: Uint32Array | undefined, weights: Float64Array): number {
    const { k, b, delta } = BM25;
    let score = 0;
    for (let at = this.boosts.length; held && at < held.length; at++) {
      const posting = held[at] ?? 0;
      const weight = weights[posting >>> TERM_SHIFT] ?? 0;
      if (weight === 0) continue;
      const [field, times] = [fieldIn(posting), posting & MOST_COUNTED];
      const length = ((held[field] ?? 0) * this.count) / (this.totals[field] ?? 1);
      const saturated = (times * (k + 1)) / (times + k * (1 - b + b * length));
      score += weight * (this.boosts[field] ?? 1) * (delta + saturated);
    }
    return score;
  }

  private numberOf(term: string): number {
    const known = this.numbers.get(term);
    if (known !== undefined) return known;
    const number = this.free.pop() ?? this.terms.length;
    // A slice of a string would keep the whole of it in memory, though that be withdrawn.
    this.numbers.set((this.terms[number] = [...term].join('')), number);
    this.postings[number] = 0;
    return number;
  }

  private tally(held: Uint32Array, step: 1 | -1): void {
    this.count += step;
    for (const [field, total] of this.totals.entries())
      this.totals[field] = total + step * (held[field] ?? 0);
    for (let at = this.boosts.length; at < held.length; at++) {
      const number = (held[at] ?? 0) >>> TERM_SHIFT;
      if ((this.postings[number] = (this.postings[number] ?? 0) + step) > 0) continue;
      this.numbers.delete(this.terms[number] ?? '');
      this.terms[number] = '';
      this.free.push(number);
    }
  }
}
