import { refuse } from '@/lib/refusal';

/** An edit names the revision that it expects to replace, so that no change is lost unseen. */
export function expectRevision(what: string, current: number, expected: number): void {
  if (current === expected) return;
  throw refuse(
    'revision.stale',
    `${what} has changed since you opened it.`,
    'Look at it again, then repeat your change if it is still needed.',
  );
}
