// What several occasions do on their way.
import type { Stage } from '@/content/example/stage';
import { holding, openMotion, VOTERS, type Voter } from '@/content/example/votes-holding';
import type { InputOf } from '@/server/subjects';

export const reason = 'It was asked for.';

export const question = {
  kind: 'product',
  title: 'More drawers',
  text: 'We buy a cabinet.',
} as const;

/** The steward argues and votes last. Everyone approves who is neither `against` nor `without` a turn. */
export async function voteOn(
  stage: Stage,
  id: string,
  { against = [], without = [] }: { against?: Voter[]; without?: Voter[] } = {},
) {
  const held = holding(stage, id);
  const { motion } = await held.state();
  const account = motion.roster.find((one) => one.id === motion.steward)?.account;
  const steward = VOTERS.find((voter) => stage.cast[voter].account === account);
  const cast = (voter: Voter, more = {}) =>
    held.cast(voter, [against.includes(voter) ? 'reject' : 'approve'], reason, more);
  if (steward) await held.argue(steward, 'The drawers that we have are half empty.');
  for (const voter of VOTERS) if (voter !== steward && !without.includes(voter)) await cast(voter);
  if (steward) await cast(steward, { judgement: 'partly-answered' });
  return held;
}

/** Opens a motion, which every member approves and the architect ratifies. */
export async function carry(stage: Stage, more: Partial<InputOf<'motions.open'>> = {}) {
  const { id } = await openMotion(stage, 'alder', { ...question, ...more });
  await (await voteOn(stage, id)).rule('motions.decide', { decision: 'ratified' });
  return id;
}

/** The drafts that wait for review, and were offered at entry `since` or later. */
export async function draftedSince({ site }: Stage, since: number): Promise<string[]> {
  const where = { state: 'pending', entry: { gte: since } };
  return (await site.store.reader.candidate.findMany({ where })).map(({ id }) => id);
}
