import { describe, expect, test } from 'vitest';
import { ERRATUM_STATES, MOST_REPORTS } from '@/lib/errata/erratum';
import { clauseNotes } from '@/server/status/notes';
import { newSite, publish, refusal } from '../support/site';

const source = '# Rules\n\n## Article 1. Seats\n\n1. There are fore seats.\n';
const TEXTS = { wrong: 'fore', right: 'four', cause: 'A slip.', caughtBy: 'Cedar' };

async function council() {
  const stage = await newSite({ documents: [{ source }] });
  const { site, cast } = stage;
  return {
    ...stage,
    clause: (await site.ask('documents.choices', {})).at(-1).value,
    draft: (input) =>
      site.run('errata.draft', { ...TEXTS, state: 'verified', ...input }, cast.clerk),
    report: (input) => site.run('errata.report', { wrong: 'fore', right: 'four', ...input }, null),
    queue: () => site.ask('errata.reports', {}, cast.clerk),
  };
}

describe('a reader’s report', () => {
  test('waits outside the log, once however often it is sent, without e-mail addresses', async () => {
    const { site, report, queue, clause } = await council();
    const { size } = site.head;
    await Promise.all([1, 2, 3].map(() => report({ clause, note: 'Write to ada@mail.org' })));
    const { items } = await queue();
    expect(items).toMatchObject([{ wrong: 'fore', clause: { label: 'Article 1 §1' } }]);
    expect(items[0].note).not.toContain('ada@');
    expect(site.head.size).toBe(size);
    expect((await site.ask('errata.list', {})).counts.all).toBe(0);
  });

  test('is refused by field when it cannot be used', async () => {
    const { report } = await council();
    const faults = { clause: 'x'.repeat(16), wrong: 'a\0b', right: ' ', note: 'x'.repeat(2001) };
    for (const [path, value] of Object.entries(faults)) {
      expect((await refusal(report({ [path]: value }))).fields).toMatchObject([{ path }]);
    }
  });

  test('cannot overfill the queue, and a flood is one task', async () => {
    const { site, cast, report, queue } = await council();
    const sent = await Promise.allSettled(
      Array.from({ length: MOST_REPORTS + 5 }, (_, n) => report({ wrong: `flood ${n}` })),
    );
    expect(sent.filter(({ status }) => status === 'rejected')).toHaveLength(5);
    expect((await refusal(report())).rule).toBe('errata.queue-full');
    expect(await site.ask('site.tasks', {}, cast.clerk)).toMatchObject([
      { path: '/console/errata' },
    ]);

    await site.run(
      'errata.dismiss',
      { reports: (await queue()).items.map(({ id }) => id) },
      cast.clerk,
    );
    await report();
    expect((await queue()).total).toBe(MOST_REPORTS - 50 + 1);
  });

  test('is taken up once, and is kept if the draft is refused', async () => {
    const { report, queue, draft } = await council();
    await report();
    const [{ id }] = (await queue()).items;
    expect((await refusal(draft({ report: id, state: 'rejected' }))).rule).toBe('errata.rejected');
    await draft({ report: id });
    expect((await queue()).total).toBe(0);
    expect((await refusal(draft({ report: id }))).rule).toBe('errata.screened');
  });

  test('comes back when its draft is discarded, and is deleted when one is published', async () => {
    const stage = await council();
    const { site, cast, report, queue, draft } = stage;
    await report({ note: 'See the minutes.' });
    const before = await queue();
    await draft({ report: before.items[0].id });
    const { id: candidate } = await site.store.reader.candidate.findFirstOrThrow();
    await site.run('review.discard', { candidate }, cast.clerk);
    expect(await queue()).toEqual(before);

    await draft({ report: before.items[0].id });
    await publish(stage);
    expect(await site.store.reader.erratumReport.count()).toBe(0);
  });
});

describe('an erratum', () => {
  test('shows only once reviewed, beside its clause, and leaves the clause as it was', async () => {
    const stage = await council();
    const { site, clause, draft } = stage;
    const documents = await site.ask('documents.list', {});
    await draft({ clause });
    expect((await refusal(site.ask('errata.get', { number: 1 }))).status).toBe(404);
    await publish(stage);
    const [erratum] = (await clauseNotes(site.runner.context())).get(clause).errata;
    expect(erratum).toMatchObject({
      number: 1,
      right: { text: 'four' },
      clause: { href: '/constitution#article-1-1' },
    });
    expect(await site.ask('documents.list', {})).toEqual(documents);
  });

  test('keeps its number and every wording when it is rejected', async () => {
    const stage = await council();
    const { site, draft } = stage;
    const { id, revision } = await draft({ state: 'reported' });
    await publish(stage);
    const rejected = { id, expects: revision, state: 'rejected', note: 'It is an old spelling.' };
    await draft(rejected);
    expect((await refusal(draft(rejected))).rule).toBe('revision.stale');
    expect((await site.ask('errata.get', { number: 1 })).state).toBe('reported');
    await publish(stage);

    const { versions } = await site.ask('errata.get', { number: 1 });
    expect(versions.map(({ state }) => state)).toEqual(['rejected', 'reported']);
    expect(versions[0].hands).toBe(
      'submitted by Oswin Pell; checked by Maren Quist; approved by Architect',
    );
    // Unchanged words keep one body, so that withdrawing it hides them in both wordings.
    const rows = await site.store.reader.erratumVersion.findMany();
    expect(rows[0].wrongBody).toBe(rows[1].wrongBody);
  });

  test('is not lost, and takes no number, by a discarded draft', async () => {
    const stage = await council();
    const { site, cast, draft } = stage;
    const { id, revision } = await draft();
    await publish(stage);
    await draft({ id, expects: revision, right: 'five' });
    await draft({ wrong: 'never published' });
    for (const { id: candidate } of (await site.ask('review.desk', {}, cast.clerk)).items) {
      await site.run('review.discard', { candidate }, cast.clerk);
    }
    await draft({ wrong: 'second' });
    await publish(stage);
    expect((await site.ask('errata.list', {})).items).toMatchObject([
      { number: 2, wrong: { text: 'second' } },
      { number: 1, wrong: { text: 'fore' }, right: { text: 'four' } },
    ]);
  });

  test('every count is the length of the list that it links to', async () => {
    const stage = await council();
    const { site, draft } = stage;
    for (let n = 0; n < 11; n++) await draft({ state: ERRATUM_STATES[n % 4], note: 'Why.' });
    await publish(stage);
    await draft();
    const { counts } = await site.ask('errata.list', {});
    expect(counts).toEqual({ all: 11, reported: 3, verified: 3, held: 3, rejected: 2 });
    for (const state of [undefined, ...ERRATUM_STATES]) {
      const numbers = new Set();
      let cursor;
      do {
        const page = await site.ask('errata.list', { state, cursor, limit: 2 });
        for (const { number } of page.items) numbers.add(number);
        cursor = page.next;
      } while (cursor !== null);
      expect(numbers.size).toBe(counts[state ?? 'all']);
    }
  });
});
