import { draft } from '@/content/example/editions';
import type { Stage } from '@/content/example/stage';
import { newId } from '@/server/ids';
import { publishBulk } from '../../large/generate';
import { reason } from './steps';

export async function restricted({ site, cast: { architect } }: Stage) {
  async function created() {
    const record = { title: 'An incident', reason, details: 'What happened.' };
    const { id } = await site.run('restricted.create', record, architect);
    return async () => {
      const row = await site.store.reader.restrictedRecord.findUniqueOrThrow({ where: { id } });
      return { id, expects: row.revision };
    };
  }
  const [kept, released] = [await created(), await created()];
  await site.run('restricted.extend', { ...(await kept()), days: 30, reason }, architect);
  await site.run('restricted.protect', { ...(await kept()), reason }, architect);
  await site.run(
    'restricted.mark',
    { ...(await released()), as: ['resolved', 'fixed'] },
    architect,
  );
  await site.run('restricted.release', await released(), architect);
}

export async function withdrawal(stage: Stage) {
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

export async function undoneRedaction(stage: Stage) {
  const { site, cast } = stage;
  const words = `Shelf ${newId()}`;
  await draft(stage, (source) => ({
    source: `${source}\n${words}.\n`,
    summary: 'A shelf.',
    passages: [{ words, category: 'personal', reason }],
  }));
  const db = site.store.reader;
  const { id: redaction } = await db.redaction.findFirstOrThrow({ where: { state: 'proposed' } });
  const { documentId: document } = await db.draft.findFirstOrThrow({ orderBy: { entry: 'desc' } });
  const { revision: expects } = await site.ask('drafts.start', { document }, cast.clerk);
  await site.run('drafts.undo', { document, expects, redaction }, cast.clerk);
  await publishBulk(stage);
}
