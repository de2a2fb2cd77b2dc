import { holding, VOTERS } from '@/content/example/votes-holding';
import { eachPart } from '@/lib/emergencies/view';
import { MEMBERS, REVIEWERS } from '../../roles/callers';

const IN_COUNCIL = [...MEMBERS, ...REVIEWERS, 'authorized'];

export async function plant({ site, cast }, planter) {
  const mark = (field) => planter.marker(field, IN_COUNCIL);
  const call = (who, field) => site.run('emergencies.call', { evidence: mark(field) }, cast[who]);

  await call('cedar', 'the evidence behind a lockdown');
  const { id } = await site.run('emergencies.lock-down', { notice: 'A drill' }, cast.authorized);
  await site.run('emergencies.lift', { id, notice: 'It is over' }, cast.authorized);
  await call('alder', 'the evidence of a call that stands');
  const replaced = eachPart((part) => planter.marker(`a replaced report: ${part}`));
  const { revision } = await site.run('emergencies.report', { id, ...replaced }, cast.clerk);
  const draft = eachPart((part) => mark(`a draft report: ${part}`));
  await site.run('emergencies.report', { id, expects: revision, ...draft }, cast.clerk);
  const answers = { authorized: 'yes', supported: 'no', guardrail: 'no', amend: 'no' };
  const findings = mark('the findings on a lockdown');
  await site.run('emergencies.review', { id, findings, ...answers }, cast.architect);

  const words = { approval: mark('a missing approval'), danger: mark('a feature’s danger') };
  const challenge = await site.run('challenges.raise', { feature: 'Drill', ...words }, cast.cedar);
  const because = (field) => ({ id: challenge.id, reason: mark(field) });
  await site.run('challenges.extend', { days: 9, ...because('an extension') }, cast.architect);
  await site.run('challenges.resume', because('the end of a suspension'), cast.architect);
  await site.run('challenges.call-vote', { id: challenge.id }, cast.cedar);
  const { motionId } = await site.ask('challenges.get', { number: challenge.number });
  const vote = holding({ site, cast }, motionId);
  const { steward, roster } = (await vote.state()).motion;
  const { account } = roster.find(({ id }) => id === steward);
  const isSteward = (voter) => cast[voter].account === account;
  await vote.argue(VOTERS.find(isSteward), 'A drill');
  await vote.cast(
    VOTERS.find((voter) => !isSteward(voter)),
    ['approve'],
    'A drill',
  );
  await vote.rule('motions.close-early', { reason: 'A drill' });
  const outcome = { finding: 'missing', ...because('the outcome of a challenge') };
  await site.run('challenges.settle', outcome, cast.architect);

  const asked = { title: mark('a petition’s subject'), text: mark('a petition') };
  const petition = await site.run('petitions.make', asked, cast.member);
  const answer = { id: petition.id, outcome: 'declined', answer: mark('a petition’s answer') };
  await site.run('petitions.answer', answer, cast.architect);
  planter.paths.push('/api/v1/emergencies', '/api/v1/challenges', '/api/v1/petitions');
}
