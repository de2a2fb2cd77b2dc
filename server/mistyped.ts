import { diffChars } from 'diff';

const OURS = /^onrecord_/i;
/** Kubernetes sets these for each service whose name begins as ours do. */
const isInjected = (name: string, value: string) =>
  /_(SERVICE_(HOST|PORT\w*)|PORT_\d+_\w+)$/.test(name) || value.startsWith('tcp://');

/** From 0 to 1. */
function likeness(typed: string, known: string): number {
  const [a = '', b = ''] = [typed, known].map((name) => name.replace(OURS, '').toUpperCase());
  const shared = diffChars(a, b).filter(({ added, removed }) => !added && !removed);
  const share = (2 * shared.reduce((sum, { count }) => sum + count, 0)) / (a.length + b.length);
  return a.startsWith(`${b}_`) ? Math.max(share, 0.6) : share;
}

/**
 * The variables that are named like On Record's and are not, each with the setting that it is a
 * slip for, if any. The others may be a script's own, such as one that holds an API token.
 */
export function unknownSettings(variables: Record<string, string>, known: string[]) {
  return Object.entries(variables)
    .filter(([name, value]) => OURS.test(name) && !known.includes(name) && !isInjected(name, value))
    .map(([name]) => {
      const [nearest = ''] = known.toSorted((a, b) => likeness(name, b) - likeness(name, a));
      return { name, meant: likeness(name, nearest) >= 0.6 ? nearest : null };
    });
}
