import { describe, expect, test } from 'vitest';
import { commit } from '@/lib/log/entry';
import { DAY, newSite, publish, refusal, START } from '../support/site';
import { pageText, visit } from '../support/visit';

const DETAILS = 'The side door of the Annex was open. Nobody watched the annex.';

async function setUp() {
  const stage = await newSite();
  const { site, cast } = stage;
  await site.run(
    'restricted.create',
    { title: 'T', reason: 'R', details: DETAILS },
    cast.authorized,
  );
  const stub = () => site.ask('restricted.get', { number: 1 });
  return {
    ...stage,
    stub,
    async act(name, input = {}) {
      const { id, revision } = await stub();
      return site.run(`restricted.${name}`, { id, expects: revision, ...input }, cast.architect);
    },
    async stateAt(seconds) {
      stage.clock.now = START + seconds;
      return (await stub()).state;
    },
  };
}

describe('deadlines', () => {
  test('one never resolved comes up for review every 90 days', async () => {
    const { stateAt, act } = await setUp();
    expect(await stateAt(90 * DAY)).toBe('restricted');
    expect(await stateAt(90 * DAY + 1)).toBe('review-overdue');
    await act('extend', { days: 90, reason: 'Still going on' });
    expect(await stateAt(180 * DAY + 1)).toBe('restricted');
    expect(await stateAt(180 * DAY + 2)).toBe('review-overdue');
  });

  test('release is due once resolved and fixed, and overdue 90 days after it is resolved', async () => {
    const { stateAt, act } = await setUp();
    await stateAt(10 * DAY);
    await act('mark', { as: ['resolved'] });
    expect(await stateAt(20 * DAY)).toBe('restricted');
    await act('mark', { as: ['fixed'] });
    expect(await stateAt(20 * DAY)).toBe('release-due');
    expect(await stateAt(100 * DAY)).toBe('release-due');
    expect(await stateAt(100 * DAY + 1)).toBe('release-overdue');
    expect((await refusal(act('mark', { as: ['resolved'] }))).rule).toBe('restricted.marked');
  });

  test.each([90 * DAY, 95 * DAY])(
    'it can be extended at %i seconds, by 90 days at most and with a reason',
    async (at) => {
      const { stateAt, act, stub } = await setUp();
      await act('mark', { as: ['resolved', 'fixed'] });
      await stateAt(at);
      expect((await refusal(act('extend', { days: 91, reason: 'Why' }))).fields[0].path).toBe(
        'days',
      );
      expect((await refusal(act('extend', { days: 90 }))).fields[0].path).toBe('reason');
      await act('extend', { days: 90, reason: 'Another weakness' });
      expect(await stub()).toMatchObject({ state: 'restricted', deadline: START + at + 90 * DAY });
    },
  );

  test('overdue is public on the stub and in the marker, ends cached pages, and discloses nothing', async () => {
    const { site, cast, stateAt } = await setUp();
    expect((await visit(site, '/restricted')).headers.get('x-onrecord-keep')).toBe(
      `shown ${START + 90 * DAY + 1}`,
    );
    expect(await site.ask('site.tasks', {}, cast.architect)).toEqual([]);
    await stateAt(900 * DAY);
    const page = await pageText(site, '/restricted/1');
    expect(page).toContain('Review overdue');
    expect(page).toContain('1 restricted record overdue');
    expect(page).not.toContain('side door');
    expect(await site.ask('site.tasks', {}, cast.architect)).toMatchObject([
      { late: true, path: '/console/restricted/1' },
    ]);
  });

  test('nothing falls due on one that is protected for good, and it cannot be released', async () => {
    const { stateAt, act } = await setUp();
    await act('protect', { reason: 'Private data' });
    expect(await stateAt(900 * DAY)).toBe('protected');
    expect((await refusal(act('release'))).rule).toBe('restricted.settled');
  });
});

describe('release', () => {
  test('a whole release goes through review and gives its original commitment', async () => {
    const stage = await setUp();
    const { commitment } = await stage.stub();
    await stage.act('release');
    expect(await pageText(stage.site, '/restricted/1')).not.toContain('side door');
    await publish(stage);
    const { state, release } = await stage.stub();
    expect(state).toBe('released');
    expect(commit(Buffer.from(release.salt, 'base64url'), Buffer.from(release.text.text))).toBe(
      commitment,
    );
    expect(await pageText(stage.site, '/restricted/1')).toContain(
      'It matches its original commitment',
    );
  });

  test('stewards see only the cut, and the page does not claim that it matches', async () => {
    const stage = await setUp();
    await stage.act('release', { redactions: [{ words: 'Annex', category: 'security' }] });
    expect(
      JSON.stringify(await stage.site.ask('review.desk', {}, stage.cast.verifier)),
    ).not.toMatch(/annex/i);
    await publish(stage);
    expect(await stage.stub()).toMatchObject({
      state: 'released-in-part',
      release: {
        salt: null,
        text: {
          text: 'The side door of the [redacted: security-sensitive] was open. Nobody watched the [redacted: security-sensitive].',
        },
      },
    });
  });

  test('a passage that is not there offers nothing, and the attempt is a logged view', async () => {
    const { act, site, cast } = await setUp();
    expect(
      await act('release', { redactions: [{ words: 'cellar', category: 'security' }] }),
    ).toEqual({ notFound: [0] });
    expect((await site.ask('review.desk', {}, cast.clerk)).items).toEqual([]);
    expect((await site.ask('views.list', {}, cast.architect)).total).toBe(1);
  });
});
