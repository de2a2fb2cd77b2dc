import { describe, expect, test } from 'vitest';
import { approveRedactions, draft } from '@/content/example/editions';
import { markFor } from '@/lib/redaction/marks';
import { CHARTER } from '../editions/charter';
import { GITHUB_TOKEN } from '../secrets/fakes';
import { DAY, publish, refusal } from '../support/site';
import { council, passage } from './council';

const M = markFor('personal');
const inAutumn = (text) => text.replace('spring', 'autumn');
const thanking = (text) =>
  text.replace('new reader.', 'new reader. Thanks go to Bo Marsh for the loan of a pen.');

describe('ratified text', () => {
  test('changes only by a ratified motion, which then joins the running record and is spent', async () => {
    const c = await council();
    expect(await refusal(c.save(inAutumn))).toMatchObject({
      rule: 'drafts.ratified',
      reason: expect.stringContaining('Article 2 §1 (reworded)'),
    });
    const undecided = await c.vote({ ratify: false, number: 2 });
    expect((await refusal(c.save(inAutumn, { motions: [undecided] }))).rule).toBe('drafts.motion');

    const motion = await c.vote({ number: 3 });
    await c.save(() => inAutumn(CHARTER), { motions: [motion] });
    expect((await c.preview()).changes).toEqual(['Article 2 §1 (reworded)']);
    await publish(c);
    expect(await c.edition()).toMatchObject({
      number: 2,
      motions: motion,
      clauses: expect.stringContaining((await c.edition(1)).clauses),
    });
    expect((await c.start()).source).toMatch(
      /autumn[^]*Motion 1\. Paint[^]*\n- \*\*Motion 3\. Autumn\*\*/,
    );

    const again = c.save((text) => text.replace('Six', 'Nine'), { motions: [motion] });
    expect((await refusal(again)).rule).toBe('drafts.motion');
  });

  test('or by a maintenance vote, if that was unanimous', async () => {
    const c = await council();
    const split = await c.vote({ maintenance: true, ratify: false, dissenter: 'cedar' });
    expect((await refusal(c.save(inAutumn, { motions: [split] }))).rule).toBe('drafts.motion');
    await c.save(inAutumn, { motions: [await c.vote({ maintenance: true, ratify: false })] });
    await publish(c);
    expect((await c.edition()).number).toBe(2);
  });

  test('is not freed by calling a section unratified, nor cut by a typed mark', async () => {
    const c = await council();
    expect((await refusal(c.save(String, { reclassify: ['article-2'] }))).reason).toContain(
      'no longer ratified',
    );
    expect((await refusal(c.save((text) => text.replace('by secret ballot', M)))).rule).toBe(
      'drafts.ratified',
    );
    await c.save((text) => text.replace('the clerk', M));
    expect((await c.preview()).typedMarks).toEqual([expect.stringContaining(`Written by ${M}`)]);
  });
});

test('of two drafts from one base, the second is refused and the first kept', async () => {
  const c = await council();
  const { revision: expects } = await c.start();
  const save = (word, who) =>
    c.site.run(
      'drafts.save',
      { document: c.document, expects, source: CHARTER.replace('new reader', word), summary: word },
      who,
    );
  const outcomes = await Promise.allSettled([
    save('guest', c.cast.clerk),
    save('visitor', c.cast.alder),
  ]);
  const won = outcomes.findIndex(({ status }) => status === 'fulfilled');
  expect(outcomes[1 - won].reason.refusal.rule).toBe('revision.stale');
  expect((await c.start()).summary).toBe(['guest', 'visitor'][won]);
});

test('an edit keeps the line endings of the text, and an upload is kept byte for byte', async () => {
  const windows = `\uFEFF${CHARTER.replaceAll('\n', '\r\n')}`;
  const c = await council(windows);
  await c.save((text) => thanking(text).replaceAll('\r\n', '\n'));
  expect((await c.preview()).source).toBe(thanking(windows));
  await c.save(String, { file: CHARTER });
  expect(await c.preview()).toMatchObject({ source: CHARTER, changes: [] });
});

test('a further document gets its first edition through a draft', async () => {
  const c = await council();
  const { id: document } = await c.site.run('documents.add', {}, c.cast.clerk);
  const input = {
    document,
    expects: 0,
    source: '# Mooring policy\n\n## Ropes\n\nTwo.\n',
    summary: 'New.',
  };
  await c.site.run(
    'drafts.save',
    { ...input, reclassify: ['mooring-policy', 'ropes'] },
    c.cast.clerk,
  );
  await publish(c);
  expect(
    await c.site.store.reader.edition.findFirst({ where: { documentId: document } }),
  ).toMatchObject({ number: 1, ratified: '' });
});

describe('a redaction', () => {
  test('is approved beside its logged original, which only some may open', async () => {
    const c = await council();
    const { site, cast } = c;
    await c.save(thanking, { passages: [passage('Bo Marsh')] });
    expect((await c.holders('Bo Marsh')).map(({ audience }) => audience)).toEqual(['restricted']);
    const redactions = (await c.preview()).redactions.map(({ id }) => id);
    const open = (who) => site.run('redactions.open', { redactions, purpose: 'To check.' }, who);

    expect((await refusal(publish(c))).rule).toBe('review.held');
    expect(
      (await refusal(site.run('redactions.approve', { redactions }, cast.architect))).rule,
    ).toBe('redactions.unseen');
    for (const who of [cast.verifier, cast.alder])
      expect((await refusal(open(who))).status).toBe(403);
    for (const who of [cast.clerk, cast.architect])
      expect((await open(who)).originals[0].original.text).toBe('Bo Marsh');
    expect(await site.store.reader.view.count({ where: { what: 'original' } })).toBe(2);

    await site.run('redactions.approve', { redactions }, cast.architect);
    await publish(c);
    expect(await c.everythingPublic()).toContain(`Thanks go to ${M} for`);
    expect(await c.everythingPublic()).not.toMatch(/Bo Marsh|Private\./);
  });

  test('carries over to a master file, also once its original is erased', async () => {
    const c = await council();
    await c.save(thanking, { passages: [passage('Bo Marsh')] });
    const [redaction] = await approveRedactions(c);
    const erase = () => c.site.run('redactions.erase', { redaction }, c.cast.architect);
    expect((await refusal(erase())).rule).toBe('redactions.pending');
    await publish(c);

    for (const before of [() => {}, erase]) {
      await before();
      await c.save(String, { file: thanking(CHARTER) });
      expect(await c.preview()).toMatchObject({
        source: thanking(CHARTER).replace('Bo Marsh', M),
        redactions: [{ id: redaction, state: 'published' }],
      });
    }
    expect(await c.holders('Bo Marsh')).toEqual([]);
  });

  test('can be of one place only, and can be undone', async () => {
    const c = await council();
    const twice = (text) => thanking(text).replace('a pen.', 'a pen. BO MARSH and Bo Marsh.');
    await c.save(twice, { passages: [passage('Bo Marsh', { place: 1 })] });
    const { source, revision: expects, redactions } = await c.start();
    expect(source).toContain(`Bo Marsh for the loan of a pen. BO MARSH and ${M}.`);
    await c.site.run(
      'drafts.undo',
      { document: c.document, expects, redaction: redactions[0].id },
      c.cast.clerk,
    );
    expect((await c.start()).source).toBe(twice(CHARTER));
    expect((await refusal(c.save(String, { passages: [passage('Cy Reed')] }))).fields[0].path).toBe(
      'passages.0.words',
    );
  });

  test('of words that are public needs no motion, and takes them out of earlier editions', async () => {
    const c = await council();
    await c.save(String, { passages: [passage('Ada Quill')] });
    const { items } = await c.site.ask('review.desk', {}, c.cast.clerk);
    expect(items.map(({ subject }) => subject)).toEqual(['edition', 'removal']);
    await approveRedactions(c);

    const { revision } = await c.site.run(
      'review.submit',
      { candidates: [items[0].id] },
      c.cast.clerk,
    );
    const passed = await c.site.run(
      'review.check',
      { expects: revision, verdict: 'pass' },
      c.cast.verifier,
    );
    const alone = c.site.run('review.approve', { expects: passed.revision }, c.cast.architect);
    expect((await refusal(alone)).reason).toContain('earlier editions would still show');

    await publish(c);
    expect(await c.everythingPublic()).not.toMatch(/Ada Quill/);
    expect((await c.edition()).number).toBe(2);
  });

  test('of a secret keeps no original, and a secret left in is refused by line', async () => {
    const c = await council();
    const withKey = (text) => text.replace('new reader.', `new reader. ${GITHUB_TOKEN}`);
    expect((await refusal(c.save(withKey))).reason).toContain('line 5');
    const [{ words, category }] = await c.site.ask(
      'drafts.suggest',
      { source: withKey('new reader.') },
      c.cast.clerk,
    );
    await c.save(withKey, { passages: [passage(words, { category })] });
    expect(await c.holders(GITHUB_TOKEN)).toEqual([]);
  });
});

describe('"public constitution update pending"', () => {
  const isPending = async ({ site }) =>
    (await site.ask('site.frame', {})).marker.notices.some(({ kind }) => kind === 'update-pending');

  test('shows from the second after seven days, until an edition tells the motion', async () => {
    const c = await council();
    await c.vote({ number: 2 });
    await publish(c);
    const accepted = c.clock.now;
    c.clock.now = accepted + 7 * DAY;
    expect(await isPending(c)).toBe(false);
    expect((await c.site.askUntil('site.frame', {})).until).toBe(accepted + 7 * DAY + 1);
    c.clock.now += 1;
    expect(await isPending(c)).toBe(true);
    await draft(c, (source) => ({ source, summary: 'Motion 2.' }));
    expect(await isPending(c)).toBe(true);
    await publish(c);
    expect(await isPending(c)).toBe(false);
  });

  test('ends when the architect records that the motion changes no document', async () => {
    const c = await council('# Rules\n\n## Article 1. Oars\n\nTwo.\n');
    const motions = [await c.vote()];
    await c.vote({ kind: 'design' });
    await publish(c);
    c.clock.now += 8 * DAY;
    expect((await c.site.ask('drafts.updates', {})).motions).toMatchObject([
      { id: motions[0], late: true },
    ]);
    await c.site.run('drafts.no-change', { motions }, c.cast.architect);
    expect(await isPending(c)).toBe(false);
  });

  test('shows while an exception is recorded, to its last second or the next edition', async () => {
    const c = await council();
    const except = () =>
      c.site.run('drafts.except', { reason: 'More checks.', days: 2 }, c.cast.architect);
    await except();
    c.clock.now += 2 * DAY - 1;
    expect(await isPending(c)).toBe(true);
    c.clock.now += 1;
    expect(await isPending(c)).toBe(false);
    await except();
    await c.save(thanking);
    await publish(c);
    expect(await isPending(c)).toBe(false);
  });
});
