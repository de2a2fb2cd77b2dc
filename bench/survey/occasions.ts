// Rarer commands, which the example's scenes do not reach a second time.
import { clauseId } from '@/content/example/clause';
import { draft } from '@/content/example/editions';
import { tiedSlugs } from '@/content/example/session-stories';
import type { Stage } from '@/content/example/stage';
import { DAY } from '@/lib/time';
import { newId } from '@/server/ids';
import { publishBulk } from '../large/generate';

const reason = 'It was asked for.';

async function accounts({ site, cast: { architect } }: Stage) {
  const handle = `guest-${site.head.size}`;
  const guest = { name: 'A guest', roles: ['authorized' as const] };
  const { id: account } = await site.run('accounts.invite', { handle, ...guest }, architect);
  const { revision: expects } = await site.ask('accounts.get', { account }, architect);
  await site.run('accounts.change', { account, expects, ...guest, name: 'A visitor' }, architect);
  await site.run('accounts.link', { handle }, architect);
  await site.run('accounts.token', { handle }, 'host');
  await site.run('accounts.reset', { handle }, 'host');
  await site.run('successors.name', { holder: account }, architect);
  await site.run('successors.remove', { holder: account }, architect);
  await site.run('accounts.revoke', { account }, architect);
}

async function tokens({ site, cast: { member } }: Stage) {
  await site.run('tokens.create', { label: 'A script', access: 'read' }, member);
  const where = { account: member.account, label: 'A script' };
  const { id } = await site.store.reader.pass.findFirstOrThrow({ where });
  await site.run('tokens.revoke', { id }, member);
}

async function settings({ site, cast: { architect } }: Stage) {
  const { name, url, revision: expects } = await site.ask('settings.get', {});
  await site.run('settings.change', { name, url, expects, notice: newId() }, architect);
  await site.run('mirror.place', { url: 'https://mirror.example' }, architect);
  await site.run('mirror.record', { size: site.head.size }, architect);
  await site.run('mirror.forget', {}, architect);
  const { id: document } = await site.run('documents.add', {}, architect);
  await site.run('documents.place', { document, place: 9 }, architect);
}

async function grants({ site, cast: { architect, member } }: Stage) {
  const terms = { holder: member.account, scopes: ['errata:write' as const], purpose: reason };
  const issue = async () =>
    (await site.run('grants.issue', { ...terms, until: site.now() + DAY }, architect)).grant;
  await site.run('grants.close', { grant: await issue() }, member);
  await site.run('grants.revoke', { grant: await issue() }, architect);
}

async function restricted({ site, cast: { architect } }: Stage) {
  async function created() {
    const record = { title: 'An incident', reason, details: 'What happened.' };
    const { id } = await site.run('restricted.create', record, architect);
    return async () => {
      const row = await site.store.reader.restrictedRecord.findUniqueOrThrow({ where: { id } });
      return { id, expects: row.revision };
    };
  }
  const [kept, released] = [await created(), await created()];
  await site.run('restricted.protect', { ...(await kept()), reason }, architect);
  await site.run(
    'restricted.mark',
    { ...(await released()), as: ['resolved', 'fixed'] },
    architect,
  );
  await site.run('restricted.release', await released(), architect);
}

async function reviewWithDispute(stage: Stage) {
  const { site, cast } = stage;
  const db = site.store.reader;
  const clause = await clauseId(stage, 'Article 3');
  await site.run('status.draft-gate', { title: newId(), tier: 'tested' }, cast.clerk);
  const claim = { agreed: 'yes', built: 'yes', enforced: 'yes' } as const;
  await site.run('status.draft-clauses', { clauses: [clause], ...claim }, cast.clerk);
  const own = await db.candidate.findMany({ orderBy: { entry: 'desc' }, take: 2 });
  const candidates = own.map(({ id }) => id);
  const submit = async () => (await site.run('review.submit', { candidates }, cast.clerk)).revision;
  const sentBack = { verdict: 'send-back' as const, findings: ['Which test?'] };
  await site.run('review.check', { expects: await submit(), ...sentBack }, cast.verifier);
  const { id: finding } = await db.finding.findFirstOrThrow({ orderBy: { entry: 'desc' } });
  await site.run('review.dispute', { finding, reason }, cast.clerk);
  await site.run('review.rule', { finding, ruling: 'overruled', reason }, cast.architect);
  const passed = await site.run(
    'review.check',
    { expects: await submit(), verdict: 'pass' },
    cast.verifier,
  );
  await site.run('review.decline', { expects: passed.revision, reason }, cast.architect);
  for (const candidate of candidates) await site.run('review.discard', { candidate }, cast.clerk);
}

async function withdrawal(stage: Stage) {
  const { site, cast } = stage;
  const words = `Number ${newId()}`;
  await draft(stage, (source) => ({ source: `${source}\n${words}.\n`, summary: 'A number.' }));
  await publishBulk(stage);
  await site.run('drafts.except', { reason, days: 7 }, cast.architect);
  await site.run('drafts.end-exception', {}, cast.architect);
  const { redaction } = await site.run(
    'withdrawals.redact',
    { words, category: 'others', reason },
    cast.clerk,
  );
  await publishBulk(stage);
  await site.run('redactions.erase', { redaction }, cast.architect);

  const latest = { where: { current: true }, orderBy: { entry: 'desc' } } as const;
  const { causeBody } = await site.store.reader.erratumVersion.findFirstOrThrow(latest);
  await site.run('withdrawals.withdraw', { texts: [causeBody], reason }, cast.architect);
  const id = (await site.ask('withdrawals.list', {})).items[0]?.id ?? '';
  await site.run('withdrawals.open', { id, purpose: reason }, cast.architect);
  await site.run('withdrawals.settle', { id, outcome: 'restored', note: reason }, cast.architect);
  await publishBulk(stage);
}

async function health({ site, cast }: Stage) {
  const open = await site.store.reader.healthRound.findFirst({ where: { closedAt: null } });
  if (open) await site.run('health.close', { round: open.number }, cast.architect);
  const { round } = await site.run('health.open', {}, cast.clerk);
  await site.run('health.score', { round, scores: { T: 1, V: 1, P: 1, S: 1 } }, cast.alder);
}

async function sessions({ site, cast }: Stage) {
  const told = { ...tiedSlugs, id: newId(), participant: { account: cast.participant.account } };
  const { id } = await site.run('sessions.submit', told, cast.reporter);
  await site.run(
    'sessions.decide',
    { id, solution: tiedSlugs.solutions?.[0]?.label ?? '' },
    cast.participant,
  );
}

async function emergency({ site, cast: { authorized, member, architect } }: Stage) {
  const notice = 'The host is failing.';
  const { id } = await site.run('emergencies.declare', { notice, hours: 1 }, authorized);
  await site.run('emergencies.extend', { id, notice, hours: 2 }, authorized);
  await site.run('emergencies.end', { id, notice }, authorized);
  await site.run('emergencies.report', { id, observed: notice }, member);
  const locked = await site.run('emergencies.lock-down', { notice }, authorized);
  await site.run('emergencies.lift', { id: locked.id, notice }, authorized);
  const petition = await site.run('petitions.make', { title: 'More time', text: reason }, member);
  await site.run(
    'petitions.answer',
    { id: petition.id, outcome: 'granted', answer: reason },
    architect,
  );
}

export const occasions = [
  ...[accounts, tokens, settings, grants, restricted, reviewWithDispute],
  ...[withdrawal, health, sessions, emergency],
];
