import type { Clause } from '@/lib/document/clause';
import { findMarks } from '@/lib/redaction/marks';
import { tokenTexts } from '@/lib/redaction/tokens';
import { replaceSpans } from '@/lib/spans';

/** What a clause says, apart from its number. */
export interface Profile {
  /** All its words: equal for clauses that differ only in number, case or punctuation. */
  wording: string;
  title: string;
  words: number;
  /** Its words and pairs of neighbouring words. */
  features: Set<string>;
  redacted: boolean;
}

const NUMBERING =
  /^\s*(?:(?:\p{L}{1,15}|§) ?)?(?:\d[\d.]{0,12}[a-z]?|\b[IVXLC]{1,7}|\b[A-Z])(?:[.:)]|\s[-–—]|$|(?<=\d)(?=\s))/u;

function wordsOf(text: string): string[] {
  const unmarked = replaceSpans(text, findMarks(text), () => ' ');
  return tokenTexts(unmarked.replace(NUMBERING, '').toLowerCase()).filter((token) =>
    /[\p{L}\p{N}]/u.test(token),
  );
}

export function profileOf(clause: Clause): Profile {
  const words = wordsOf(clause.text);
  const pairs = words.slice(1).map((word, index) => `${words[index]} ${word}`);
  return {
    wording: words.join(' '),
    title: wordsOf(clause.title).join(' '),
    words: words.length,
    features: new Set([...words, ...pairs]),
    redacted: findMarks(clause.text).length > 0,
  };
}

export const isRedactionOf = (hidden: Profile, whole: Profile) =>
  hidden.redacted && hidden.wording.split(' ').every((word) => !word || whole.features.has(word));

/** A feature that more clauses than this share is no lead, and following it would be quadratic. */
const COMMON = 24;
const LEADS_KEPT = 6;
const NONE = new Set<string>();

interface Feature {
  /** The old clauses that have it. */
  holders: number[];
  uses: number;
  weight: number;
}

/** Measures how alike clauses are, counting a word for more the fewer clauses use it. */
export function likenessOf(old: Profile[], next: Profile[]) {
  // A long text has a million features, so each is looked up by its words only once.
  const known = new Map<string, Feature>();
  const featuresOf = ({ features }: Profile) =>
    Array.from(features, (words) => {
      let feature = known.get(words);
      if (!feature) known.set(words, (feature = { holders: [], uses: 0, weight: 0 }));
      feature.uses += 1;
      return feature;
    });
  const [olds, nexts] = [old.map(featuresOf), next.map(featuresOf)];
  olds.forEach((features, index) => features.forEach(({ holders }) => holders.push(index)));
  known.forEach((feature, words) => {
    const rarity = Math.log(1 + (old.length + next.length) / Math.max(2, feature.uses));
    feature.weight = rarity * (words.includes(' ') ? 0.5 : 1);
  });
  const total = (features: Feature[]) => features.reduce((sum, { weight }) => sum + weight, 0);
  const [oldTotals, nextTotals] = [olds.map(total), nexts.map(total)];

  return {
    /** From 0 to 1. The geometric mean lets a clause that was added to still be itself. */
    score(was: number, now: number): number {
      const [a, b] = [old[was]?.features ?? NONE, next[now]?.features ?? NONE];
      const [fewer, own, more] = a.size < b.size ? [a, olds[was], b] : [b, nexts[now], a];
      let [shared, at] = [0, 0];
      for (const words of fewer) {
        if (more.has(words)) shared += own?.[at]?.weight ?? 0;
        at += 1;
      }
      return shared && shared / Math.sqrt((oldTotals[was] ?? 0) * (nextTotals[now] ?? 0));
    },
    /** The few old clauses that share most with a new one, of those that are `free`. */
    leads(now: number, free: (was: number) => boolean): number[] {
      const shared = new Map<number, number>();
      for (const { holders, weight } of nexts[now] ?? []) {
        if (holders.length > COMMON) continue;
        for (const was of holders) if (free(was)) shared.set(was, (shared.get(was) ?? 0) + weight);
      }
      const ranked = [...shared].sort((a, b) => b[1] - a[1]);
      return ranked.slice(0, LEADS_KEPT).map(([was]) => was);
    },
  };
}
