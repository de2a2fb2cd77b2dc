import { describe, expect, test } from 'vitest';
import { council as withDocument, passage } from '../drafts/council';
import { GITHUB_TOKEN } from '../secrets/fakes';
import { publish, refusal } from '../support/site';
import { pageText } from '../support/visit';
import { checked, FILES, KEYS_ENFORCED, REGISTER, RULES } from './project';

async function council() {
  const stage = await withDocument(RULES);
  const { site, cast } = stage;
  const send = (result, who = cast.reporter) =>
    site.run('register.submit', { result: JSON.stringify(result) }, who);
  return {
    ...stage,
    send,
    async report(changes) {
      await send(await checked(changes));
      await publish(stage);
    },
    standings: async () =>
      (await site.ask('register.current', {})).register.rows.map(({ standing }) => standing),
    async draftStatus() {
      const { revision: expects } = await site.ask('register.status-proposals', {}, cast.clerk);
      return site.run('register.draft-status', { expects }, cast.clerk);
    },
    status: async () =>
      (await site.ask('status.board', {})).clauses.map(
        ({ claim, note }) => `${claim.built}, ${claim.enforced}. ${note.text}`,
      ),
    amend: async (articles, motion = {}) =>
      stage.save((text) => text.replace('## Article 1.', `${articles}\n\n$&`), {
        motions: [await stage.vote(motion)],
      }),
  };
}

const BELLS = '## Article 7. Bells\n\nA bell rings at noon on every weekday.';
const LAMPS = '## Lamps\n\nThe last to leave puts out all the lamps.';

describe('a result', () => {
  test('is public, in the navigation and found by search only once it is reviewed', async () => {
    const stage = await council();
    const pages = async () =>
      (await pageText(stage.site, '/register')) + (await pageText(stage.site, '/search?q=lends'));
    await stage.send(await checked());
    expect(await pages()).not.toMatch(/Quill|href="\/register/);
    expect(await stage.everythingPublic()).not.toContain('Quill');
    await publish(stage);
    expect(await stage.standings()).toEqual(['enforced', 'gap', 'convention']);
    expect(await pages()).toMatch(
      /href="\/register".*Quill.*href="\/register#article-1-2".*Quill/s,
    );
  });

  test('cannot call a clause enforced against its own evidence', async () => {
    const stage = await council();
    await stage.send({
      ...(await checked({ tests: { locks: 'skipped' } })),
      ok: true,
      failures: [],
    });
    await publish(stage);
    expect((await stage.standings())[0]).toBe('unproven');
  });

  test('is refused if it is no result, is of another text, or holds a secret', async () => {
    const { site, cast, send } = await council();
    const rule = async (result) => (await refusal(send(result))).rule;
    const good = await checked();
    expect(
      (await refusal(site.run('register.submit', { result: REGISTER }, cast.clerk))).reason,
    ).toMatch(/not JSON/);
    expect(await rule({ clauses: [] })).toBe('register.result');
    expect(await rule(await checked({ rules: RULES.replace('Locks', 'Bolts') }))).toBe(
      'register.edition',
    );
    expect(await rule({ ...good, clauses: [good.clauses[0], good.clauses[0]] })).toBe(
      'register.edition',
    );
    good.clauses[0].note = GITHUB_TOKEN;
    expect(await rule(good)).toBe('text.holds-secret');
  });

  test('that waits is not replaced by the same again', async () => {
    const { site, send } = await council();
    await send(await checked());
    const { size } = site.head;
    await send(await checked());
    expect(site.head.size).toBe(size);
  });

  test('shows a later article as uncovered, and outlasts a redaction and a withdrawal', async () => {
    const stage = await council();
    const { site, cast } = stage;
    await stage.report();
    await stage.amend(BELLS);
    await site.run('withdrawals.redact', passage('Ada Quill'), cast.clerk);
    await stage.approveAndPublish();
    expect(await stage.standings()).toEqual(['uncovered', 'enforced', 'gap', 'convention']);
    const { rows } = await site.ask('register.get', { number: 1 });
    expect(rows[1].note).toMatch(/^\[redacted: .*\] lends them by hand.$/);

    const { items } = await site.ask('withdrawals.find', { words: 'by hand' }, cast.architect);
    const texts = items.map(({ commitment }) => commitment);
    await site.run('withdrawals.withdraw', { texts, reason: 'Private.' }, cast.architect);
    const page = await pageText(site, '/register');
    expect(page).toContain('Withdrawn and under review');
    expect(page).not.toMatch(/by hand|door\.ts/);
  });
});

describe('the status', () => {
  test('is drafted by article, waits for review, and is not drafted twice', async () => {
    const stage = await council();
    expect((await refusal(stage.draftStatus())).rule).toBe('register.status');
    await stage.send(await checked());
    await stage.draftStatus();
    expect(await stage.status()).toEqual([]);
    expect((await refusal(stage.draftStatus())).rule).toBe('register.status');
    await publish(stage);
    expect(await stage.status()).toEqual([
      'partly, partly. By the register: 1 enforced, 1 gap.',
      'no, no. By the register: 1 convention.',
    ]);
  });

  test('names each clause whose enforcing code has changed, each time', async () => {
    const stage = await council();
    const register = KEYS_ENFORCED;
    await stage.report({ register });
    for (const code of ['lend(2)', 'lend(3)']) {
      const files = { ...FILES, 'src/key.ts': code, 'tests/door.test.ts': code };
      expect(await stage.send(await checked({ register, files }))).toEqual({
        changed: ['Article 1 §2'],
      });
      expect((await stage.draftStatus()).drafted).toContain('Article 1. Doors');
      await publish(stage);
      expect((await stage.status())[0]).toBe(
        'yes, yes. By the register: 2 enforced. The enforcing code has changed for Article 1 §2.',
      );
    }
  });

  test('is not drafted from a result that the clerk has not seen', async () => {
    const { site, cast, send } = await council();
    await send(await checked());
    const { revision: expects } = await site.ask('register.status-proposals', {}, cast.clerk);
    await send(await checked({ register: KEYS_ENFORCED }));
    expect((await refusal(site.run('register.draft-status', { expects }, cast.clerk))).rule).toBe(
      'revision.stale',
    );
  });
});

describe('one in, one built', () => {
  async function ruled() {
    const stage = await council();
    await stage.site.run('register.set-rule', { expects: 0, required: true }, stage.cast.architect);
    await stage.report();
    return { ...stage, room: async () => (await stage.site.ask('register.current', {})).rule.room };
  }

  test.each([BELLS, LAMPS])('holds back a new article, under any name', async (article) => {
    const stage = await ruled();
    await stage.amend(article);
    expect((await refusal(publish(stage))).reason).toMatch(/^One in, one built: the draft adds/);
    expect((await stage.edition()).number).toBe(1);
  });

  test('lets one in for each that is built, and no second', async () => {
    const stage = await ruled();
    await stage.report({ register: KEYS_ENFORCED });
    await stage.amend(BELLS);
    await publish(stage);
    await stage.amend(LAMPS);
    expect((await refusal(publish(stage))).reason).toMatch(/adds Lamps, .* room for 0 new/);
  });

  test('counts passing tests of code, but no declaration and nothing merely mended', async () => {
    const stage = await ruled();
    await stage.report({ register: KEYS_ENFORCED, tests: { lends: 'skipped', locks: 'failed' } });
    await stage.report({ register: REGISTER.replace('kind: gap', 'kind: convention') });
    expect(
      (await stage.site.ask('register.list', {})).items.map(({ advanced }) => advanced),
    ).toEqual([0, 0, 0]);
    await stage.report();
    expect(await stage.room()).toBe(0);
    await stage.report({ register: KEYS_ENFORCED.replace(/enforced(?=\s+code: src\/key)/, 'gap') });
    expect(await stage.room()).toBe(1);
  });

  test('spares maintenance, and a change within an article', async () => {
    const stage = await ruled();
    await stage.amend(BELLS, { maintenance: true, ratify: false });
    await publish(stage);
    await stage.save((text) => text.replace('at night', 'at dusk'), {
      motions: [await stage.vote()],
    });
    await publish(stage);
    expect((await stage.edition()).number).toBe(3);
  });
});
