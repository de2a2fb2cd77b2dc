import { publish, type Stage } from '@/content/example/stage';
import { newId } from '@/server/ids';
import { reason, voteOn } from './steps';

const notice = 'The host is failing.';

/** No token may declare an emergency until the review of the last is public. */
async function lookBack(stage: Stage, id: string) {
  const { site, cast } = stage;
  await site.run('emergencies.report', { id, observed: notice }, cast.member);
  const answers = { authorized: 'yes', supported: 'yes', guardrail: 'no', amend: 'no' } as const;
  await site.run('emergencies.review', { id, ...answers, findings: reason }, cast.architect);
  await publish(stage);
}

export async function emergency(stage: Stage) {
  const { site, cast } = stage;
  const { id } = await site.run('emergencies.declare', { notice, hours: 1 }, cast.authorized);
  await site.run('emergencies.extend', { id, notice, hours: 2 }, cast.authorized);
  await site.run('emergencies.end', { id, notice }, cast.authorized);
  await lookBack(stage, id);
}

export async function lockdown(stage: Stage) {
  const { site, cast } = stage;
  await site.run('emergencies.call', { evidence: notice }, cast.alder);
  await site.run('emergencies.retract', {}, cast.alder);
  const { id } = await site.run('emergencies.lock-down', { notice }, cast.authorized);
  await site.run('emergencies.answer', { id }, cast.authorized);
  await site.run('emergencies.lift', { id, notice }, cast.authorized);
  await lookBack(stage, id);
}

export async function challenge(stage: Stage) {
  const { site, cast } = stage;
  const raised = { feature: `Retry ${newId()}`, approval: 'No motion allows it.' };
  const { id } = await site.run('challenges.raise', raised, cast.cedar);
  await site.run('challenges.suspend', { id, danger: 'It spends without end.' }, cast.cedar);
  await site.run('challenges.extend', { id, days: 10, reason }, cast.architect);
  await site.run('challenges.resume', { id, reason }, cast.architect);
  const { motion } = await site.run('challenges.call-vote', { id }, cast.cedar);
  await voteOn(stage, motion.id);
  await site.run('challenges.settle', { id, finding: 'missing', reason }, cast.architect);
}

export async function petition({ site, cast: { member, architect } }: Stage) {
  const { id } = await site.run('petitions.make', { title: 'More time', text: reason }, member);
  await site.run('petitions.answer', { id, outcome: 'granted', answer: reason }, architect);
}
