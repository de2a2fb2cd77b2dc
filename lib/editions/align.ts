import type { Clause } from '@/lib/document/clause';
import { isRedactionOf, likenessOf, profileOf, type Profile } from './likeness';

/** How alike two clauses must be to count as one, anywhere and within the same section. */
const ALIKE_ANYWHERE = 0.5;
const ALIKE_AS_SIBLINGS = 0.28;
/** Fewer words than this ("Reserved.") identify a clause only within its section. */
const TELLING_WORDS = 4;
/** Clauses shorter than this look alike by their subject alone, so more is asked of them. */
const SHORT_WORDS = 20;

/**
 * For each clause of `next`, the index of the clause of `old` that it is, or null if it is new.
 * The surest evidence is used first. A number alone is never evidence: numbers get taken over.
 */
export function alignClauses(old: Clause[], next: Clause[]): (number | null)[] {
  const [oldProfiles, nextProfiles] = [old.map(profileOf), next.map(profileOf)];
  const [oldChildren, nextChildren] = [childrenOf(old), childrenOf(next)];
  const likeness = likenessOf(oldProfiles, nextProfiles);
  const was: (number | null)[] = next.map(() => null);
  const taken = new Set<number>();
  const isFree = (index: number) => !taken.has(index);
  const isOpen = (index: number) => was[index] === null;
  const pair = (from: number, to: number) => {
    if (!isFree(from) || !isOpen(to)) return;
    was[to] = from;
    taken.add(from);
  };

  type Key = (profile: Profile, clause: Clause) => string | false;
  function pairByKey(olds: number[], nexts: number[], key: Key, repeats: 'in order' | 'skipped') {
    const keyed = (indexes: number[], profiles: Profile[], clauses: Clause[]) =>
      groupBy(indexes, (i) => (profiles[i] && clauses[i] && key(profiles[i], clauses[i])) || '');
    const before = keyed(olds.filter(isFree), oldProfiles, old);
    for (const [value, after] of keyed(nexts.filter(isOpen), nextProfiles, next)) {
      const same = (value && before.get(value)) || [];
      if (repeats === 'skipped' && (same.length > 1 || after.length > 1)) continue;
      after.forEach((to, rank) => same[rank] !== undefined && pair(same[rank], to));
    }
  }

  function pairAlike(nexts: number[], leads: (to: number) => number[], least: number) {
    const scored = nexts.filter(isOpen).flatMap((to) =>
      leads(to).map((from) => {
        const parent = next[to]?.parent ?? null;
        const sameSection = old[from]?.parent === (parent === null ? null : was[parent]);
        const words = Math.max(oldProfiles[from]?.words ?? 0, nextProfiles[to]?.words ?? 0);
        const score = likeness.score(from, to) - (words < SHORT_WORDS ? 0.1 : 0);
        return { from, to, score, rank: score + (sameSection ? 0.15 : 0) };
      }),
    );
    const likely = scored.filter(({ score }) => score >= least);
    for (const { from, to } of likely.sort((a, b) => b.rank - a.rank)) pair(from, to);
  }

  /** A section is the one that held most of its clauses, or many and had its number. */
  function pairParents() {
    for (const to of [...next.keys()].reverse().filter(isOpen)) {
      const children = nextChildren.get(to) ?? [];
      const known = children.flatMap((child) => was[child] ?? []);
      for (const [from, held] of groupBy(known, (child) => old[child]?.parent ?? null)) {
        const size = Math.max(children.length, oldChildren.get(from)?.length ?? 0);
        const keptNumber = from !== null && old[from]?.label === next[to]?.label;
        if (from !== null && held.length * (keptNumber ? 4 : 2) > size) pair(from, to);
      }
    }
  }

  /** Parents come before their children, so one pass reaches all the way down. */
  function amongSiblings(match: (olds: number[], nexts: number[]) => void) {
    for (const parent of [null, ...next.keys()]) {
      const from = parent === null ? null : (was[parent] ?? undefined);
      if (from === undefined) continue;
      const olds = (oldChildren.get(from) ?? []).filter(isFree);
      const nexts = (nextChildren.get(parent) ?? []).filter(isOpen);
      if (olds.length > 0 && nexts.length > 0) match(olds, nexts);
    }
  }

  const [allOld, allNext] = [[...old.keys()], [...next.keys()]];
  const isTelling = (profile?: Profile) => (profile?.words ?? 0) >= TELLING_WORDS;
  const sameWords = (olds: number[], nexts: number[]) => {
    pairByKey(olds, nexts, (p, clause) => `${clause.label}\n${p.wording}`, 'in order');
    pairByKey(olds, nexts, (p) => p.wording, 'in order');
  };
  const sameTitle: Key = (p, clause) => clause.kind !== 'item' && p.title;

  pairByKey(allOld, allNext, (p) => isTelling(p) && p.wording, 'skipped');
  pairParents();
  amongSiblings(sameWords);
  pairAlike(
    allNext.filter((to) => isTelling(nextProfiles[to])),
    (to) => likeness.leads(to, (from) => isFree(from) && isTelling(oldProfiles[from])),
    ALIKE_ANYWHERE,
  );
  pairParents();
  const inSection = (olds: number[], nexts: number[]) => {
    sameWords(olds, nexts);
    pairByKey(olds, nexts, (p) => p.title, 'skipped');
    const siblings = new Set(olds);
    const leads = (to: number) => likeness.leads(to, (from) => siblings.has(from));
    pairAlike(nexts, leads, ALIKE_AS_SIBLINGS);
    // A redaction may leave no words to go by, so here alone the number counts.
    const byLabel = new Map(olds.map((from) => [old[from]?.label, from]));
    for (const to of nexts) {
      const from = byLabel.get(next[to]?.label) ?? -1;
      const [a, b] = [oldProfiles[from], nextProfiles[to]];
      if (a && b && (isRedactionOf(a, b) || isRedactionOf(b, a))) pair(from, to);
    }
  };
  amongSiblings(inSection);
  pairByKey(allOld, allNext, sameTitle, 'skipped');
  pairParents();
  amongSiblings(inSection);
  return was;
}

/** The indexes of each clause's children; those at the top are under null. */
export const childrenOf = (clauses: Clause[]) =>
  groupBy([...clauses.keys()], (index) => clauses[index]?.parent ?? null);

function groupBy<K>(indexes: number[], key: (index: number) => K): Map<K, number[]> {
  const groups = new Map<K, number[]>();
  for (const index of indexes) {
    const value = key(index);
    if (!groups.get(value)?.push(index)) groups.set(value, [index]);
  }
  return groups;
}
