import type { Commitment } from '@/lib/log/entry';
import { newId } from '../ids';
import type { Act } from '../runner/act';
import { pendingCandidates } from './candidates';
import { candidateOffered } from './kinds';

/**
 * Adds bodies to those that wait for a target whose texts keep coming. What a review already holds
 * is left alone, so that a vote or a trial going on never restarts one.
 */
export async function offerMore(act: Act, subject: string, target: string, added: Commitment[]) {
  if (added.length === 0) return;
  const pending = await pendingCandidates(act, subject, target);
  const waiting = pending.find(({ review }) => review === null);
  const bodies = [...(waiting?.bodies ?? []), ...added];
  act.append(candidateOffered, { id: newId(), subject, target, bodies, replaces: waiting?.id }, {});
}
