import { publish, type Stage } from '@/content/example/stage';
import { DAY } from '@/lib/time';
import { carry, reason } from './steps';

export async function offices({ site, cast: { architect, cedar, member, verifier } }: Stage) {
  const terms = { title: 'Keeper of the keys', powers: 'Lends the keys.', termDays: 30 };
  const { office } = await site.run('offices.define', terms, architect);
  const offer = async () =>
    (await site.run('offices.offer', { office, holder: cedar.account }, architect)).id;
  async function seat() {
    const offered = await offer();
    const { revision: expects } = await site.ask('offices.desk', { office }, architect);
    const { tenure } = await site.run('offices.claim', { offer: offered, expects }, cedar);
    return { office, tenure };
  }
  await site.run('offices.end-offer', { offer: await offer() }, cedar);
  const first = await seat();
  const logged = await site.run('offices.decide', { office, decision: reason }, cedar);
  await site.run('offices.verify', { ...logged, verdict: 'disputed', note: reason }, verifier);
  await site.run('offices.answer', { ...logged, answer: reason }, architect);
  await site.run('offices.release', { ...first, handoff: 'Every key is back.' }, cedar);
  await site.run('offices.vacate', { ...(await seat()), reason }, architect);
  await site.run('offices.abolish', { number: Number(office) }, architect);

  const heir = { holder: member.account, handoff: 'Nothing is open.' };
  const { id } = await site.run('offices.hand-over', heir, architect);
  await site.run('offices.end-offer', { offer: id }, member);
}

export async function grants({ site, cast }: Stage) {
  const { architect, member, reporter, verifier } = cast;
  const terms = { holder: member.account, scopes: ['errata:write' as const], purpose: reason };
  const issued = { ...terms, until: site.now() + DAY, leasable: true };
  const { grant } = await site.run('grants.issue', issued, architect);
  const lease = { ...terms, grant, holder: reporter.account };
  await site.run('grants.close', await site.run('grants.lease', lease, member), reporter);
  await site.run('grants.revoke', { grant }, architect);
  await site.run('grants.confirm-stopped', { grant, evidence: 'Its job is off.' }, verifier);

  await site.run('successors.name', { holder: member.account }, architect);
  await site.run('grants.revoke', await site.run('successors.step-in', {}, member), architect);
}

export async function handover(stage: Stage) {
  const { site, cast } = stage;
  const current = async (number: number) => ({
    stage: number,
    expects: (await site.ask('handover.get', { stage: number }, cast.architect)).revision,
  });
  const reverse = async (number: number) =>
    site.run('handover.reverse', { ...(await current(number)), reason }, cast.architect);
  async function begin() {
    const terms = { criteria: reason, transferred: reason, retained: reason, reversal: reason };
    const input = { ...terms, title: 'A member keeps the keys', ballots: 1, days: 30 };
    const drafted = await site.run('handover.draft', input, cast.clerk);
    await publish(stage);
    await site.run('handover.begin', await current(drafted.stage), cast.architect);
    return drafted.stage;
  }
  // One stage is tried at a time, and the example leaves one unsettled.
  const where = { beganAt: { not: null }, outcome: null };
  for (const { number } of await site.store.reader.handoverStage.findMany({ where }))
    await reverse(number);

  await reverse(await begin());
  const tried = await begin();
  // The first ballot ends the trial, and the second confirms the stage.
  await carry(stage);
  const motion = await carry(stage);
  await site.run('handover.confirm', { ...(await current(tried)), motion }, cast.architect);
}
