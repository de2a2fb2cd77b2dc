import { registerKey } from '@/content/example/signed';
import { publish, type Stage } from '@/content/example/stage';
import { openMotion } from '@/content/example/votes-holding';
import { DEFAULT_WEIGHTS } from '@/lib/health/weights';
import { DAY } from '@/lib/time';
import { newId } from '@/server/ids';
import { carry, question, reason, voteOn } from './steps';

export async function rulings(stage: Stage) {
  const tied = await openMotion(stage, 'alder', question);
  await voteOn(stage, tied.id, { against: ['briar', 'cedar'] });
  const [round] = (await tied.state()).motion.rounds;
  const item = round?.items[0]?.id ?? '';
  await tied.rule('motions.break-tie', { item, positions: ['approve'], reason });
  const ballot = round?.ballots[0]?.id ?? '';
  await tied.rule('motions.rule-on-ballot', { ballot, ruling: 'not-counted', reason });
  await tied.rule('motions.decide', { decision: 'declined', reason });

  const urgent = await openMotion(stage, 'alder', { ...question, stakes: 'irreversible' });
  await urgent.absent('cedar');
  await voteOn(stage, urgent.id, { without: ['cedar'] });
  await urgent.rule('motions.cannot-wait', { reason });
  await urgent.rule('motions.decide', { decision: 'ratified' });
}

/** In a review round each member reads the ballots before theirs, and so must whoever relays. */
export async function relay(stage: Stage) {
  const held = await openMotion(stage, 'alder', { ...question, mode: 'review' });
  for (const rule of ['argument-first', 'steward-last', 'review-order'] as const)
    await held.rule('motions.waive', { rule, reason });
  await held.cast('member', ['approve'], reason);
  await stage.site.run('motions.unseal', { id: held.id }, stage.cast.architect);
  await held.relay('cedar', ['approve'], 'VOTE: APPROVE');
  await held.rule('motions.close-early', { reason });
  await held.rule('motions.decide', { decision: 'declined', reason });
}

export async function decisions(stage: Stage) {
  const { site, cast } = stage;
  const alone = { ...question, confidential: true, reason };
  const { id } = await site.run('motions.decide-alone', alone, cast.architect);
  await site.run('motions.view', { id, purpose: reason }, cast.authorized);
  const motions = [await carry(stage, { kind: 'governance' })];
  await site.run('drafts.no-change', { motions }, cast.architect);
}

export async function memberKey(stage: Stage) {
  const { member, architect } = stage.cast;
  await registerKey(stage, member);
  await stage.site.run('signing.remove', { account: member.account }, architect);
}

export async function imports(stage: Stage) {
  const { site, cast } = stage;
  const source = `motion,member,vote\nPoll ${newId()},Alder,yes\n`;
  const file = { source, fileName: 'votes.csv' };
  await site.run('import.preview', file, cast.clerk);
  await site.run('import.file', file, cast.architect);
  const past = { series: 'other', title: `Poll ${newId()}`, openedAt: site.now() - DAY } as const;
  const items = [{ tally: '2–1', position: 'approve' as const }];
  await site.run('import.past-motion', { ...past, items }, cast.architect);
  await publish(stage);
}

export async function health({ site, cast }: Stage) {
  const open = await site.store.reader.healthRound.findFirst({ where: { closedAt: null } });
  if (open) await site.run('health.close', { round: open.number }, cast.architect);
  const { revision: expects } = await site.ask('health.weights', {});
  await site.run('health.set-weights', { expects, weights: DEFAULT_WEIGHTS }, cast.architect);
  const { round } = await site.run('health.open', {}, cast.clerk);
  await site.run('health.score', { round, scores: { T: 1, V: 1, P: 1, S: 1 } }, cast.alder);
  await site.run('health.close', { round }, cast.architect);
}
