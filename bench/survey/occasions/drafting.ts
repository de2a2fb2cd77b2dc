import { clauseId } from '@/content/example/clause';
import { recordedResult } from '@/content/example/register';
import { publish, type Stage } from '@/content/example/stage';
import { CONSTITUTION } from '@/lib/document/edition';
import { OVERALL } from '@/lib/status/entry';
import { newId } from '@/server/ids';
import { carry, draftedSince, reason } from './steps';

export async function reviewWithDispute(stage: Stage) {
  const { site, cast } = stage;
  const db = site.store.reader;
  const since = site.head.size;
  const clause = await clauseId(stage, 'Article 3');
  await site.run('status.draft-gate', { title: newId(), tier: 'tested' }, cast.clerk);
  const claim = { agreed: 'yes', built: 'yes', enforced: 'yes' } as const;
  await site.run('status.draft-clauses', { clauses: [clause], ...claim }, cast.clerk);
  const candidates = await draftedSince(stage, since);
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

export async function references({ site, cast: { architect } }: Stage) {
  const { items } = await site.ask('documents.list', {});
  const document = items.find(({ number }) => number === CONSTITUTION)?.id ?? '';
  const found = await site.ask('documents.references', { document, show: 'linked' }, architect);
  const key = found.items[0]?.key ?? '';
  for (const action of ['unlink', 'restore'] as const)
    await site.run('documents.override', { document, key, action }, architect);
}

export async function errata({ site, cast: { clerk } }: Stage) {
  const words = { wrong: `Drawer ${newId()}`, right: 'Shelf' };
  await site.run('errata.report', words, null);
  const taken = (await site.ask('errata.reports', {}, clerk)).items.at(-1);
  const erratum = { ...words, cause: 'A slip', caughtBy: 'A reader', state: 'verified' } as const;
  await site.run('errata.draft', { ...erratum, report: taken?.id }, clerk);
  await site.run('errata.report', { ...words, right: 'Cabinet' }, null);
  const { items } = await site.ask('errata.reports', {}, clerk);
  await site.run('errata.dismiss', { reports: items.map(({ id }) => id) }, clerk);
}

export async function status(stage: Stage) {
  const { site, cast } = stage;
  const drafts = await site.ask('status.drafts', {}, cast.clerk);
  const expects = drafts.find(({ id }) => id === OVERALL)?.revision;
  await site.run('status.draft-overall', { title: 'In trial', expects }, cast.clerk);
  const gate = await site.run('status.draft-gate', { title: newId(), tier: 'tested' }, cast.clerk);
  await publish(stage);
  const { id } = await site.run('status.challenge', { status: gate.id, reason }, cast.cedar);
  const settled = { challenge: id, motion: await carry(stage), verdict: 'stands' } as const;
  await site.run('status.settle', settled, cast.architect);
}

export async function register(stage: Stage) {
  const { site, cast } = stage;
  const since = site.head.size;
  await site.run('register.submit', { result: recordedResult() }, cast.reporter);
  const { revision: expects } = await site.ask('register.status-proposals', {}, cast.clerk);
  await site.run('register.draft-status', { expects }, cast.clerk);
  // So that the same entries are proposed the next time.
  for (const candidate of await draftedSince(stage, since))
    await site.run('review.discard', { candidate }, cast.clerk);
  const rule = await site.store.reader.registerRule.findFirstOrThrow({
    orderBy: { entry: 'desc' },
  });
  const turned = { expects: rule.entry, required: !rule.required };
  await site.run('register.set-rule', turned, cast.architect);
}
