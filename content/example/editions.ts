import { CONSTITUTION } from '@/lib/document/edition';
import type { InputOf } from '@/server/subjects';
import { publish, type Scene, type Stage } from './stage';
import { findMotion } from './votes-holding';

type Draft = Omit<InputOf<'drafts.save'>, 'document' | 'expects'>;

/** Has the clerk save a draft of the constitution, made from the text as it stands. */
export async function draft({ site, cast }: Stage, edit: (source: string) => Draft) {
  const { items } = await site.ask('documents.list', {});
  const document = items.find(({ number }) => number === CONSTITUTION)?.id ?? '';
  const { source, revision: expects } = await site.ask('drafts.start', { document }, cast.clerk);
  return site.run('drafts.save', { document, expects, ...edit(source) }, cast.clerk);
}

/** Has the architect open and approve every redaction that waits. */
export async function approveRedactions({ site, cast: { architect } }: Stage): Promise<string[]> {
  const { items } = await site.ask('redactions.list', {}, architect);
  const redactions = items.filter(({ state }) => state === 'proposed').map(({ id }) => id);
  await site.run('redactions.open', { redactions, purpose: 'Approving the redaction' }, architect);
  await site.run('redactions.approve', { redactions }, architect);
  return redactions;
}

const inRecord = (source: string, sentence: string) =>
  source.replace('### The first vote', `${sentence}\n\n$&`);

async function needNoEdition(stage: Stage) {
  const { id } = await findMotion(stage, 'Motion 1');
  await stage.site.run('drafts.no-change', { motions: [id] }, stage.cast.architect);
}

async function secondEdition(stage: Stage) {
  const { id } = await findMotion(stage, 'Motion 4');
  await draft(stage, (source) => ({
    source: inRecord(
      source.replace(
        'for at least three days',
        'until every member has answered or is recorded as absent, unless the architect closes it early and says why',
      ),
      'The Council has since rented a room above the mill, at £410 a month. Its key is kept by the miller, who lives at 9 Quarry Lane.',
    ),
    summary: 'A motion now stays open until everyone has answered (Article 4 §2).',
    motions: [id],
    passages: [
      { words: '£410', category: 'financial', reason: 'The rent is the landlord’s business.' },
    ],
  }));
  await approveRedactions(stage);
  await publish(stage);
}

async function withdrawAtOnce({ site, cast }: Stage) {
  const { items } = await site.ask('withdrawals.find', { words: '9 Quarry Lane' }, cast.architect);
  const texts = items.map(({ commitment }) => commitment);
  const reason = 'The second edition gives somebody’s home address.';
  await site.run('withdrawals.withdraw', { texts, reason }, cast.architect);
}

async function restoreWithoutIt(stage: Stage) {
  const { site, cast } = stage;
  const [withdrawal] = (await site.ask('withdrawals.list', {})).items;
  await site.run(
    'withdrawals.settle',
    { id: withdrawal?.id ?? '', outcome: 'restored', note: 'Restored without the address.' },
    cast.architect,
  );
  const { redaction } = await site.run(
    'withdrawals.redact',
    { words: '9 Quarry Lane', category: 'others', reason: 'The miller asked.' },
    cast.clerk,
  );
  await approveRedactions(stage);
  await publish(stage);
  await site.run('redactions.erase', { redaction }, cast.architect);
}

async function nextDraft(stage: Stage) {
  await draft(stage, (source) => ({
    source: inRecord(
      source,
      'Visitors may ring the clerk’s sister, on 020 7946 0958, for the key.',
    ),
    summary: 'The running record says how to visit.',
    passages: [
      { words: '020 7946 0958', category: 'personal', reason: 'A relative’s own number.' },
    ],
  }));
  const reason = 'The next edition holds a redaction that the architect has yet to look at.';
  await stage.site.run('drafts.except', { reason, days: 7 }, stage.cast.architect);
}

export const editionsScenes: Scene[] = [
  { daysAgo: 190.7, play: needNoEdition },
  { daysAgo: 50.13, play: secondEdition },
  { daysAgo: 30.17, play: withdrawAtOnce },
  { daysAgo: 30.13, play: restoreWithoutIt },
  { daysAgo: 1.13, play: nextDraft },
];
