import { describe, expect, test } from 'vitest';
import { markFor } from '@/lib/redaction/marks';
import { CHARTER } from '../editions/charter';
import { publish, refusal } from '../support/site';
import { council, passage } from './council';

const M = markFor('personal');
const remove = (c, words) => c.site.run('withdrawals.redact', passage(words), c.cast.clerk);
const adding = (words) => (text) => text.replace('a new reader.', `a new reader. ${words}`);

describe('redacted words', () => {
  test('leave the changelog line of their draft', async () => {
    const c = await council();
    await c.save(adding('Thanks to Bo Marsh.'), {
      summary: 'Thanks BO MARSH.',
      passages: [passage('Bo Marsh')],
    });
    await c.approveAndPublish();
    const [line] = (await c.site.ask('documents.changelog', {})).items;
    expect(line.summary.text).toBe(`Thanks ${M}.`);
  });

  test.each([
    ['waits for the same review', false],
    ['is public', true],
  ])('leave the motion that the running record tells, which %s', async (_, isPublic) => {
    const c = await council();
    await c.vote({ title: 'Thank Bo Marsh' });
    if (isPublic) await publish(c);
    await c.save(String, { passages: [passage('Bo Marsh')] });
    await c.approveAndPublish();
    expect(await c.everythingPublic()).not.toMatch(/bo.marsh/i);
    expect((await c.site.ask('withdrawals.list', {})).items).toMatchObject([{ state: 'redacted' }]);
  });

  test('are not published by a review that passed before their removal was proposed', async () => {
    const c = await council();
    const { site, cast } = c;
    await c.vote({ text: 'Thank Bo Marsh.' });
    const { revision: expects } = await site.run('review.submit', {}, cast.clerk);
    const passed = await site.run('review.check', { expects, verdict: 'pass' }, cast.verifier);
    await remove(c, 'Bo Marsh');
    const early = site.run('review.approve', { expects: passed.revision }, cast.architect);
    expect((await refusal(early)).rule).toBe('review.held');
    await c.approveAndPublish();
    expect(await c.everythingPublic()).toContain(`Thank ${M}.`);
  });

  test('cannot be measured by the places of the marks after them', async () => {
    const facts = async (name) => {
      const c = await council(CHARTER.replace('the clerk', name));
      await c.save(adding('Thanks to Bo Marsh.'), { passages: [passage('Bo Marsh')] });
      await remove(c, name);
      await c.approveAndPublish();
      const [{ bytes }] = await c.holders('"marks"');
      return Buffer.from(bytes)
        .toString()
        .match(/(?<=:)\d+(?=[,}])/g);
    };
    expect(await facts('Cy Reed')).toEqual(await facts('Cyrus Reed-Featherstone'));
  });

  test('cannot be part of a public word, which the redline would show whole', async () => {
    const c = await council();
    const partly = c.save(String, { passages: [passage('da Quill', { place: 0 })] });
    expect((await refusal(partly)).fields).toMatchObject([{ path: 'passages.0.words' }]);
    await c.save(adding('Ring 5550123.'), { passages: [passage('0123', { place: 0 })] });
    expect((await c.preview()).source).toContain(`Ring 555${M}.`);
  });

  test('leave the reports that wait to be screened', async () => {
    const c = await council();
    await c.site.run(
      'errata.report',
      { wrong: 'to Ada Quill', right: 'to Ada Quill’s bank' },
      null,
    );
    await remove(c, 'Ada Quill');
    await c.approveAndPublish();
    expect((await c.site.ask('errata.reports', {}, c.cast.clerk)).items).toMatchObject([
      { wrong: `to ${M}`, right: `to ${M}’s bank`, note: null },
    ]);
  });
});

test('undoing one redaction keeps the other removals that wait', async () => {
  const c = await council();
  await remove(c, 'the shed');
  await c.save(String, { passages: [passage('Ada Quill')] });
  const { revision: expects, redactions } = await c.start();
  await c.site.run(
    'drafts.undo',
    { document: c.document, expects, redaction: redactions.at(-1).id },
    c.cast.clerk,
  );
  await c.approveAndPublish();
  expect(await c.everythingPublic()).not.toContain('the shed');
  expect((await c.start()).source).toBe(CHARTER.replace('the shed', M));
});

describe('erasing an original', () => {
  async function withdrawnEdition() {
    const c = await council();
    const { site, cast } = c;
    await c.save(adding('Welcome.'));
    await publish(c);
    const texts = [(await c.edition()).sourceBody];
    const { id } = await site.run('withdrawals.withdraw', { texts, reason: 'So.' }, cast.architect);
    const { redaction } = await remove(c, 'Ada Quill');
    await c.approveAndPublish();
    return {
      ...c,
      erase: () => site.run('redactions.erase', { redaction }, cast.architect),
      async settle(outcome) {
        await site.run('withdrawals.settle', { id, outcome, note: 'Settled.' }, cast.architect);
        await publish(c);
      },
    };
  }

  test('waits for a withdrawn text that needs it to come back without the words', async () => {
    const c = await withdrawnEdition();
    expect((await refusal(c.erase())).rule).toBe('redactions.withdrawn');
    await c.settle('restored');
    await c.erase();
    expect(await c.holders('Ada Quill')).toEqual([]);
    expect((await c.start()).source).toContain(`paying $40 to ${M}.`);
  });

  test('does not destroy an edition that stays withdrawn', async () => {
    const c = await withdrawnEdition();
    await c.settle('kept');
    await c.erase();
    await c.settle('restored');
    expect((await c.start()).source).toContain('Welcome.');
  });
});

describe('a ratified section takes in nothing without a motion', () => {
  const RULE = '### Powers\n\nThe clerk may spend whatever they see fit.\n\n';
  const before = (heading) => (text) => text.replace(RULE, '').replace(heading, `${RULE}$&`);

  test('by calling the new clause unratified', async () => {
    const c = await council();
    const saving = c.save(before('## Decisions'), { reclassify: ['powers'] });
    expect((await refusal(saving)).reason).toContain('Powers (added)');
  });

  test('by moving a clause in from the preface', async () => {
    const c = await council();
    await c.save(before('## Article 1'));
    await publish(c);
    expect((await refusal(c.save(before('## Decisions')))).reason).toContain('Powers (added)');
  });

  test('and a new section that is called unratified is pointed out to the verifier', async () => {
    const c = await council();
    await c.save((text) => text.replace('## Decisions', '## Article 3. Dues\n\nPay.\n\n$&'), {
      reclassify: ['article-3'],
    });
    expect((await c.preview()).changes).toEqual(['Article 3 (added, and called unratified)']);
  });
});
