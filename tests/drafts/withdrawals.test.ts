import { describe, expect, test } from 'vitest';
import { approveRedactions } from '@/content/example/editions';
import { markFor } from '@/lib/redaction/marks';
import { CHARTER } from '../editions/charter';
import { publish, refusal } from '../support/site';
import { council, passage } from './council';

const M = markFor('personal');
const NAMED = CHARTER.replace(
  '## Preface',
  '## Preface\n\n### For Ada Quill\n\n[Her page](/ada-quill) <!-- ADA QUILL -->',
);
const ANY_FORM = /ada.quill/i;
const remove = (c, words) => c.site.run('withdrawals.redact', passage(words), c.cast.clerk);
const listed = async (c) => (await c.site.ask('withdrawals.list', {})).items;

describe('redaction after the fact', () => {
  test('reissues every text that holds the words, under the same numbers and fresh salts', async () => {
    const c = await council(NAMED);
    await c.save((text) => text.replace('new reader', 'guest'), { summary: 'As Ada Quill asked.' });
    await publish(c);
    const before = await c.holders(ANY_FORM);
    const clauses = await c.site.ask('documents.choices', {});

    await remove(c, 'Ada Quill');
    expect(await c.everythingPublic()).toMatch(ANY_FORM);
    expect((await refusal(publish(c))).rule).toBe('review.held');
    await c.approveAndPublish();

    const everything = await c.everythingPublic();
    expect(everything).not.toMatch(ANY_FORM);
    expect(before).toHaveLength(5);
    for (const { salt } of before)
      expect(everything).not.toContain(Buffer.from(salt).toString('base64url'));
    expect((await c.edition()).number).toBe(2);
    expect((await c.site.ask('documents.choices', {})).map(({ value }) => value)).toEqual(
      clauses.map(({ value }) => value),
    );
    expect(await listed(c)).toMatchObject([
      {
        state: 'redacted',
        category: 'personal',
        texts: [
          'Constitution, edition 1',
          'Constitution, edition 2',
          'Constitution, edition 2: its changelog line',
        ],
      },
    ]);
  });

  test('reaches a quotation in an erratum, which stays', async () => {
    const c = await council();
    const { value: clause } = (await c.site.ask('documents.choices', {})).find(({ label }) =>
      label.startsWith('Article 1 §1'),
    );
    const erratum = {
      wrong: 'to Ada Quill',
      right: 'to the treasurer',
      cause: 'A slip.',
      caughtBy: 'A reader',
    };
    await c.site.run('errata.draft', { ...erratum, clause, state: 'verified' }, c.cast.clerk);
    await publish(c);
    await remove(c, 'Ada Quill');
    await c.approveAndPublish();
    const shown = JSON.stringify(await c.site.ask('errata.get', { number: 1 }));
    expect(shown).toContain(`to ${M}`);
    expect(shown).not.toMatch(ANY_FORM);
    expect((await listed(c))[0].texts[1]).toMatch(/^An erratum/);
  });

  test('two removals share one reissue, and a later one builds on it', async () => {
    const c = await council(NAMED);
    await remove(c, 'Ada Quill');
    await remove(c, '$40');
    expect((await refusal(remove(c, 'ada quill'))).rule).toBe('removal.not-found');
    await c.approveAndPublish();
    await remove(c, 'the shed');
    await c.approveAndPublish();
    expect(await c.everythingPublic()).not.toMatch(/ada.quill|\$40|the.shed/i);
    expect((await c.start()).source).toContain(`paying ${M} to ${M}.`);
    expect((await listed(c)).map(({ texts }) => texts)).toEqual(
      Array(3).fill(['Constitution, edition 1']),
    );
  });

  test('covers texts that wait for review, and those written since it was proposed', async () => {
    const c = await council();
    await c.vote({ text: 'Thank Ada Quill.' });
    await remove(c, 'Ada Quill');
    await c.vote({ text: 'Thank Ada Quill again.' });
    await c.approveAndPublish();
    expect(await c.everythingPublic()).not.toMatch(ANY_FORM);
    expect(await c.everythingPublic()).toContain(`Thank ${M} again.`);
  });

  test('cannot be published ahead of a pending text that holds the words', async () => {
    const c = await council();
    const { site, cast } = c;
    await remove(c, 'Ada Quill');
    await approveRedactions(c);
    await c.vote({ text: 'Thank Ada Quill.' });
    const [removal] = (await site.ask('review.desk', {}, cast.clerk)).items;
    const { revision } = await site.run('review.submit', { candidates: [removal.id] }, cast.clerk);
    const passed = await site.run(
      'review.check',
      { expects: revision, verdict: 'pass' },
      cast.verifier,
    );
    expect(
      (await refusal(site.run('review.approve', { expects: passed.revision }, cast.architect)))
        .rule,
    ).toBe('removal.left-out');
    expect(await c.everythingPublic()).not.toContain('Thank');
  });

  test('does not publish its reissue of a draft that was replaced', async () => {
    const c = await council();
    await c.save((text) => text.replace('new reader', 'smuggler'));
    await remove(c, 'Ada Quill');
    await c.save((text) => text.replace('smuggler', 'guest'));
    await c.approveAndPublish();
    expect(await c.everythingPublic()).not.toMatch(/smuggler|Ada Quill/);
  });

  test('holds for the next draft, and erasing leaves no copy at all', async () => {
    const c = await council(NAMED);
    const { site, cast } = c;
    const { redaction } = await remove(c, 'Ada Quill');
    const { revision: expects } = await site.run('review.submit', {}, cast.clerk);
    await site.run(
      'review.check',
      { expects, verdict: 'send-back', findings: ['Is Ada Quill private?'] },
      cast.verifier,
    );
    await c.approveAndPublish();

    await c.save(String, { file: `${NAMED}\nAda Quill paid for the paint.\n` });
    expect((await c.preview()).source).not.toMatch(ANY_FORM);
    await c.approveAndPublish();
    await site.run('redactions.erase', { redaction }, cast.architect);
    expect((await c.holders(ANY_FORM)).map(({ kind, name }) => `${kind} ${name}`)).toEqual([]);
    const { findings } = await site.ask('review.get', { number: 1 }, cast.clerk);
    expect(findings[0].text.text).toBe(`Is ${M} private?`);
  });
});

describe('withdrawing at once', () => {
  async function withdrawn() {
    const c = await council(NAMED);
    const { items } = await c.site.ask(
      'withdrawals.find',
      { words: 'Ada Quill' },
      c.cast.architect,
    );
    const texts = items.map(({ commitment }) => commitment);
    const { id } = await c.site.run(
      'withdrawals.withdraw',
      { texts, reason: 'A name.' },
      c.cast.architect,
    );
    const settle = (outcome) =>
      c.site.run('withdrawals.settle', { id, outcome, note: 'Settled.' }, c.cast.architect);
    return { ...c, id, settle };
  }

  test('hides the text and its anchors, and says so', async () => {
    const c = await withdrawn();
    expect(await c.everythingPublic()).not.toMatch(ANY_FORM);
    expect(await listed(c)).toMatchObject([{ state: 'open', reason: { text: 'A name.' } }]);
    expect((await refusal(c.save(() => CHARTER))).rule).toBe('drafts.withdrawn');
    const { texts } = await c.site.run(
      'withdrawals.open',
      { id: c.id, purpose: 'To see.' },
      c.cast.authorized,
    );
    expect(texts).toMatchObject([{ text: { text: NAMED } }]);
    expect(await c.site.store.reader.view.count({ where: { what: 'withdrawn' } })).toBe(1);
  });

  test.each([
    ['restored', true],
    ['kept', false],
  ])('a review settles it as %s', async (outcome, isBack) => {
    const c = await withdrawn();
    await c.settle(outcome);
    expect(await c.everythingPublic()).not.toMatch(ANY_FORM);
    await publish(c);
    expect(ANY_FORM.test(await c.everythingPublic())).toBe(isBack);
    expect(await listed(c)).toMatchObject([
      { state: outcome, note: { text: 'Settled.' }, review: 1 },
    ]);
  });

  test('a text that stays withdrawn can still be restored later', async () => {
    const c = await withdrawn();
    await c.settle('kept');
    await publish(c);
    await c.settle('restored');
    await publish(c);
    expect((await c.start()).source).toBe(NAMED);
  });

  test('one review restores it with words removed', async () => {
    const c = await withdrawn();
    await c.settle('restored');
    await remove(c, 'Ada Quill');
    await c.approveAndPublish();
    expect(await c.everythingPublic()).not.toMatch(ANY_FORM);
    expect((await c.start()).source).toContain(`### For ${M}`);
  });

  test('words removed while it was away do not come back with it', async () => {
    const c = await withdrawn();
    await c.vote({ text: 'Thank Ada Quill.' });
    await remove(c, 'Ada Quill');
    await c.approveAndPublish();
    await c.settle('restored');
    await publish(c);
    expect(await c.everythingPublic()).not.toMatch(ANY_FORM);
    expect((await c.start()).withdrawn).toBe(false);
  });
});
