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

/** Measures how alike clauses are, counting a word for more the fewer clauses use it. */
export function likenessOf(old: Profile[], next: Profile[]) {
  const holders = new Map<string, number[]>();
  const uses = new Map<string, number>();
  old.forEach(({ features }, index) => {
    for (const feature of features) {
      if (!holders.get(feature)?.push(index)) holders.set(feature, [index]);
    }
  });
  for (const { features } of [...old, ...next]) {
    for (const feature of features) uses.set(feature, (uses.get(feature) ?? 0) + 1);
  }
  const weight = (feature: string) =>
    Math.log(1 + (old.length + next.length) / Math.max(2, uses.get(feature) ?? 0)) *
    (feature.includes(' ') ? 0.5 : 1);
  const total = ({ features }: Profile) => [...features].reduce((sum, f) => sum + weight(f), 0);
  const [oldTotals, nextTotals] = [old.map(total), next.map(total)];

  return {
    /** From 0 to 1. The geometric mean lets a clause that was added to still be itself. */
    score(was: number, now: number): number {
      const [a, b] = [
        old[was]?.features ?? new Set<string>(),
        next[now]?.features ?? new Set<string>(),
      ];
      const [fewer, more] = a.size < b.size ? [a, b] : [b, a];
      let shared = 0;
      for (const feature of fewer) if (more.has(feature)) shared += weight(feature);
      return shared && shared / Math.sqrt((oldTotals[was] ?? 0) * (nextTotals[now] ?? 0));
    },
    /** The few old clauses that share most with a new one, of those that are `free`. */
    leads(now: number, free: (was: number) => boolean): number[] {
      const shared = new Map<number, number>();
      for (const feature of next[now]?.features ?? []) {
        const all = holders.get(feature) ?? [];
        if (all.length > COMMON) continue;
        for (const was of all.filter(free)) {
          shared.set(was, (shared.get(was) ?? 0) + weight(feature));
        }
      }
      const ranked = [...shared].sort((a, b) => b[1] - a[1]);
      return ranked.slice(0, LEADS_KEPT).map(([was]) => was);
    },
  };
}
