import { approveRedactions, draft } from '@/content/example/editions';
import { REVIEWERS } from '../../roles/callers';
import { publish } from '../../support/site';

const adding =
  (text, more = {}) =>
  (source) => ({
    source: `${source}\n${text}\n`,
    summary: 'A line.',
    ...more,
  });

export async function plantPublished(stage, planter) {
  const { site, cast } = stage;
  const original = planter.marker('the original of a published redaction');
  const removed = planter.marker('words removed after publication');
  const withdrawn = planter.marker('a withdrawn text');
  await draft(stage, adding(planter.marker('a draft that was replaced')));
  const { items } = await site.ask('review.desk', {}, cast.clerk);
  const replaced = items.find(({ subject }) => subject === 'edition');
  await site.run('review.discard', { candidate: replaced.id }, cast.clerk);
  await draft(
    stage,
    adding(`### Planted ${removed}\n\nPlanted ${original}, [here](https://x.test/${removed}).`, {
      summary: `Planted ${withdrawn}`,
      passages: [
        {
          words: original,
          category: 'personal',
          reason: planter.marker('the reason for a redaction', REVIEWERS),
        },
      ],
    }),
  );
  await approveRedactions(stage);
  await publish(stage);

  const reason = planter.marker('the reason for a removal', REVIEWERS);
  await site.run('withdrawals.redact', { words: removed, category: 'others', reason }, cast.clerk);
  await approveRedactions(stage);
  await publish(stage);

  const found = await site.ask('withdrawals.find', { words: withdrawn }, cast.architect);
  const texts = found.items.map(({ commitment }) => commitment);
  await site.run('withdrawals.withdraw', { texts, reason: 'A reason' }, cast.architect);
}

export async function plant(stage, planter) {
  const { site, cast } = stage;
  const words = planter.marker('the original of a pending redaction');
  await draft(
    stage,
    adding(`### Planted ${planter.marker('a draft', REVIEWERS)}\n\nPlanted ${words}.`, {
      summary: planter.marker('the changelog line of a draft', REVIEWERS),
      passages: [{ words, category: 'financial', reason: 'A reason' }],
    }),
  );
  const { id } = (await site.ask('withdrawals.list', {})).items.find(
    ({ state }) => state === 'open',
  );
  const note = planter.marker('the proposed outcome of a withdrawal', REVIEWERS);
  await site.run('withdrawals.settle', { id, outcome: 'kept', note }, cast.architect);
}
