import { publish, type Stage } from '@/content/example/stage';
import { VOTERS } from '@/content/example/votes-holding';
import { reason } from './steps';

const wording = {
  statement: 'Labelled drawers are searched faster.',
  mechanism: 'Nobody has to open them.',
  prediction: 'A search takes 20% less time.',
  killCriteria: 'A saving of less than 5%.',
  prior: 0.6,
  basis: 'data',
} as const;

async function trial({ site, cast }: Stage, claim: number) {
  const { alder, briar, cedar, member } = cast;
  const seats = { chair: member.account, assessor: member.account, sceptic: briar.account };
  await site.run('claims.open', { claim, ...seats }, cast.clerk);
  for (const judge of [alder, briar])
    await site.run('claims.judge', { claim, credence: 0.7, take: reason }, judge);
  await site.run('claims.close', { claim, stage: 'blind' }, cast.architect);
  const doubt = { steelman: reason, objection: 'Labels fade.', resolvedBy: 'A count of them.' };
  const raised = await site.run('claims.object', { claim, ...doubt, weight: 'blocking' }, briar);
  const objection = { claim, objection: raised.objection };
  await site.run('claims.answer', { ...objection, answer: 'None has faded.' }, alder);
  await site.run('claims.rule', { ...objection, ruling: 'overruled', reason }, member);
  const analysis = { query: 'SELECT avg(seconds) FROM searches', rows: '31', finding: '22% less.' };
  for (const analyst of [alder, cedar])
    await site.run('claims.analyse', { claim, ...analysis }, analyst);
  await site.run('claims.certify', { claim, analyses: 'agree', reason }, member);
  await site.run('claims.propose', { claim, proposal: 'R2', reason }, member);
  await site.run('claims.countersign', { claim, decision: 'countersign', reason }, briar);
  for (const voter of VOTERS)
    await site.run('claims.vote', { claim, vote: 'support', confidence: 0.7, reason }, cast[voter]);
}

export async function triedClaim(stage: Stage) {
  const { site, cast } = stage;
  const { alder, architect } = cast;
  await site.run('claims.name-family', { member: alder.account, family: 'Betula' }, architect);
  const { claim } = await site.run('claims.file', wording, alder);
  const filed = await site.store.reader.claimStep.findFirstOrThrow({ orderBy: { entry: 'desc' } });
  await site.run('claims.reword', { claim, expects: filed.entry, ...wording, prior: 0.5 }, alder);
  await site.run('claims.preregister', { claim, preregistration: wording.prediction }, alder);
  await trial(stage, claim);
  await site.run('claims.reveal', { claim }, alder);
  const work = { citation: 'Thornmere, Drawers', link: 'https://example.org/drawers' };
  await site.run('claims.cite', { claim, source: 'replication', ...work }, architect);
  await publish(stage);
  const missed = { grade: 'missed', dataAt: site.now(), evidence: 'It saved 2%.' } as const;
  await site.run('claims.grade', { claim, ...missed }, architect);
}

export async function struckClaim({ site, cast }: Stage) {
  const { claim } = await site.run('claims.file', wording, cast.briar);
  await site.run('claims.recuse', { claim, reason }, cast.member);
  await site.run('claims.strike', { claim, cause: reason, caughtBy: 'A reader' }, cast.architect);
}

export async function impact({ site, cast }: Stage) {
  const told = { indicator: 'Packets lent', benefits: reason, harms: reason, evidence: reason };
  const { number } = await site.run('impact.record', { ...told, stakes: 'low' }, cast.alder);
  const current = async () => ({
    number,
    expects: (await site.ask('impact.get', { number })).revision,
  });
  await site.run('impact.view', { number, purpose: reason }, cast.authorized);
  const outside = { outsider: 'Thornmere', link: 'https://example.org/recount', note: reason };
  const verified = { ...(await current()), ...outside, tier: 'outside' } as const;
  await site.run('impact.verify', verified, cast.authorized);
  await site.run('impact.release', await current(), cast.architect);
}
