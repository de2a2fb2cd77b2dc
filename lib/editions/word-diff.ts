import { diffArrays } from 'diff';
import { tokenize } from '@/lib/redaction/tokens';

export interface Run {
  change: 'same' | 'added' | 'removed';
  text: string;
}

/** The work of a diff grows with the square of this. Past it, lines are compared first. */
const MOST_EDITS = 400;

/** A word-level comparison in which the kind and amount of white space is no difference. */
export function diffWords(before: string, after: string): Run[] {
  const runs = diffUnits(words(before), words(after)) ?? diffByLines(before, after);
  return joinFragments(runs);
}

export const diffEach = (pairs: [before: string, after: string][]) =>
  pairs.map(([before, after]) => diffWords(before, after));

export const isChanged = (runs: Run[]) => runs.some((run) => run.change !== 'same');

/** Each token with the space after it. */
function words(text: string): string[] {
  const tokens = tokenize(text);
  return tokens.map(({ start }, index) => text.slice(start, tokens[index + 1]?.start));
}

function diffUnits(before: string[], after: string[]): Run[] | undefined {
  if (before.length === 0 || after.length === 0) return replaced(before.join(''), after.join(''));
  const bare = (units: string[]) => units.map((unit) => unit.trim());
  const changes = diffArrays(bare(before), bare(after), { maxEditLength: MOST_EDITS });
  let [left, right] = [0, 0];
  return changes?.map(({ added, removed, count }) => {
    const old = added ? '' : before.slice(left, (left += count)).join('');
    if (removed) return { change: 'removed', text: old };
    const text = after.slice(right, (right += count)).join('');
    if (added) return { change: 'added', text };
    // Words struck out after the new text's last word still need the space that was before them.
    return { change: 'same', text: /\s$/.test(old) && !/\s$/.test(text) ? `${text} ` : text };
  });
}

function replaced(before: string, after: string): Run[] {
  const runs: Run[] = [
    { change: 'removed', text: before },
    { change: 'added', text: after },
  ];
  return runs.filter((run) => run.text !== '');
}

function diffByLines(before: string, after: string): Run[] {
  const lines = (text: string) => text.split(/(?<=\n)/);
  const runs = diffUnits(lines(before), lines(after)) ?? replaced(before, after);
  if (runs.length <= 2) return runs;
  return runs.flatMap((run, index) => {
    const [previous, following] = [runs[index - 1], runs[index + 1]];
    if (run.change === 'added' && previous?.change === 'removed') return [];
    if (run.change !== 'removed' || following?.change !== 'added') return [run];
    return diffUnits(words(run.text), words(following.text)) ?? [run, following];
  });
}

/** A lone "the" or comma that two rewritten passages share reads better as part of the rewrite. */
function joinFragments(runs: Run[]): Run[] {
  const joined: Run[] = [];
  let [removed, added] = ['', ''];
  runs.forEach((run, index) => {
    const inRewrite = removed !== '' && added !== '' && index < runs.length - 1;
    if (run.change === 'same' && !(inRewrite && run.text.trim().length <= 3)) {
      joined.push(...replaced(removed, added), run);
      [removed, added] = ['', ''];
      return;
    }
    if (run.change !== 'added') removed += run.text;
    if (run.change !== 'removed') added += run.text;
  });
  return [...joined, ...replaced(removed, added)];
}
