import { DAY } from '@/lib/time';
import { REVIEWERS } from '../../roles/callers';

export async function plant({ site, cast }, planter) {
  const pending = (field) => planter.marker(field, REVIEWERS);
  const run = (name, input, who = 'architect') => site.run(name, input, cast[who]);

  const defined = { title: 'Planted office', termDays: 30 };
  const { office } = await run('offices.define', {
    ...defined,
    powers: planter.marker('the replaced powers of an office'),
  });
  const expects = async () => (await site.ask('offices.desk', { office }, cast.member)).revision;
  await run('offices.define', {
    ...{ ...defined, number: Number(office), expects: await expects() },
    powers: pending('the powers of an office'),
  });
  const { id } = await run('offices.offer', { office, holder: cast.member.account });
  const { tenure } = await run('offices.claim', { offer: id, expects: await expects() }, 'member');
  const { decision } = await run(
    'offices.decide',
    { office, decision: pending('an officer’s decision') },
    'member',
  );
  await run(
    'offices.verify',
    { decision, verdict: 'disputed', note: pending('the dispute of a decision') },
    'verifier',
  );
  await run('offices.answer', { decision, answer: pending('the answer to a dispute') });
  await run('offices.vacate', { office, tenure, reason: pending('why a seat was vacated') });
  await run('offices.release', { office, tenure, handoff: pending('a handoff note') }, 'member');
  await run('offices.hand-over', {
    holder: cast.authorized.account,
    handoff: planter.marker('the note of a handover that is not claimed'),
  });

  const scopes = ['health:write'];
  const { grant } = await run('grants.issue', {
    ...{ holder: cast.member.account, scopes, until: site.now() + DAY, leasable: true },
    purpose: pending('the purpose of a grant'),
  });
  await run(
    'grants.lease',
    { grant, scopes, holder: cast.cedar.account, purpose: pending('the purpose of a lease') },
    'member',
  );
  await run('grants.revoke', { grant, reason: pending('why a grant was revoked') });
  await run('grants.confirm-stopped', { grant, evidence: pending('the evidence of a stop') });

  const terms = ['title', 'criteria', 'transferred', 'retained', 'reversal'];
  await run('handover.draft', {
    ...Object.fromEntries(terms.map((term) => [term, pending(`a drafted stage: ${term}`)])),
    ...{ ballots: 3, days: 30 },
  });
  const { items } = await site.ask('handover.list', {});
  const { number, revision } = items.find(({ state }) => state === 'in-trial');
  await run('handover.reverse', {
    ...{ stage: number, expects: revision },
    reason: pending('why a stage was reversed'),
  });
}
