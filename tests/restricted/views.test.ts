import { expect, test } from 'vitest';
import { onPostgresql } from '../support/database';
import { DAY, newSite, START } from '../support/site';
import { pageText, visit } from '../support/visit';

const RECORD = { title: 'An incident', reason: 'Still open', details: 'How it was done' };

async function setUp() {
  const stage = await newSite();
  const { token } = await stage.site.run('accounts.token', { handle: 'authorized' }, 'host');
  const call = (path, body, headers = {}) =>
    visit(stage.site, `/api/v1/restricted${path}`, {
      method: body ? 'POST' : 'GET',
      body: typeof body === 'object' ? JSON.stringify(body) : body,
      headers: { authorization: `Bearer ${token}`, ...headers },
    });
  const created = await call('', RECORD);
  expect(created.status).toBe(201);
  return { ...stage, call, id: (await created.json()).id };
}

test('the three routes restrict a record, log a view of it, and list the views', async () => {
  const { site, call, id, cast } = await setUp();
  const stub = await pageText(site, '/restricted/1');
  expect(stub).toContain(RECORD.title);
  expect(stub).toContain(RECORD.reason);
  expect(stub).not.toContain(RECORD.details);

  for (const purpose of ['First', 'Second', 'Third']) {
    const viewed = await call(`/${id}/views`, { purpose });
    expect(viewed.headers.get('cache-control')).toBe('no-store');
    expect(await viewed.json()).toEqual({ details: RECORD.details });
  }
  const { size } = site.head;
  const page = await (await call(`/${id}/views?limit=2`)).json();
  expect(page).toMatchObject({
    total: 3,
    items: [
      { purpose: 'Third', time: START, who: { id: cast.authorized.account } },
      { purpose: 'Second' },
    ],
  });
  expect(await (await call(`/${id}/views?cursor=${page.next}`)).json()).toMatchObject({
    total: 3,
    next: null,
    items: [{ purpose: 'First' }],
  });
  expect(site.head.size).toBe(size);
});

test.each(['Entry', 'Body', 'View'])(
  'when %s cannot be written, a view returns nothing',
  async (table) => {
    const { site, call, id } = await setUp();
    const trigger = onPostgresql
      ? `CREATE TRIGGER broken BEFORE INSERT ON "${table}" EXECUTE FUNCTION refuse_change()`
      : `CREATE TRIGGER broken BEFORE INSERT ON "${table}" BEGIN SELECT RAISE(ABORT, 'The disk is full.'); END`;
    await site.store.write((db) => db.$executeRawUnsafe(trigger));
    const { size } = site.head;
    for (const answer of await Promise.all(
      [1, 2, 3].map(() => call(`/${id}/views`, { purpose: 'To see' })),
    )) {
      expect(answer.status).toBe(503);
      expect(await answer.text()).not.toContain(RECORD.details);
    }
    expect((await site.store.head()).size).toBe(size);
  },
);

test('a refusal is a problem document that names the rule, the reason and what to do', async () => {
  const { site, call, id, cast } = await setUp();
  const model = await call(
    `/${id}/views`,
    { purpose: 'To see' },
    { authorization: `Bearer ${cast.cedar.token}` },
  );
  expect(model.headers.get('content-type')).toBe('application/problem+json');
  expect(await model.json()).toMatchObject({
    status: 403,
    rule: 'access.role',
    reason: expect.stringContaining('withheld'),
    next: expect.any(String),
  });
  expect(await (await call(`/${id}/views`, { purpose: ' ' })).json()).toMatchObject({
    status: 422,
    fields: [{ path: 'purpose' }],
  });
  const statuses = await Promise.all([
    visit(site, `/api/v1/restricted/${id}/views`),
    call(`/${id}/views`, undefined, { authorization: 'Bearer wrong' }),
    call('/nothing/views', { purpose: 'To see' }),
    call('', '{"title": '),
    call('', { ...RECORD, details: 'x'.repeat(1024 * 1024) }),
    call(`/${id}/views?limit=many`),
  ]);
  expect(statuses.map(({ status }) => status)).toEqual([401, 401, 404, 400, 413, 422]);
  expect(await site.store.reader.view.count()).toBe(0);
});

test('an idempotency key restricts once, and is ignored by views', async () => {
  const { site, call, id } = await setUp();
  const key = { 'idempotency-key': 'once' };
  const [first, second] = await Promise.all([call('', RECORD, key), call('', RECORD, key)]);
  expect(await second.json()).toEqual(await first.json());
  expect((await call('', { ...RECORD, title: 'Another' }, key)).status).toBe(422);
  expect(await site.store.reader.restrictedRecord.count()).toBe(2);
  for (let count = 0; count < 2; count++) await call(`/${id}/views`, { purpose: 'Again' }, key);
  expect(await site.store.reader.view.count()).toBe(2);
});

test('secrets and personal data are scrubbed before a record is stored', async () => {
  const { call } = await setUp();
  const details = `Write to jo@example.org, key ${'ghp_' + 'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3oR6'}`;
  const { id } = await (await call('', { ...RECORD, details })).json();
  expect(await (await call(`/${id}/views`, { purpose: 'To see' })).json()).toEqual({
    details: 'Write to [scrubbed: personal data], key [scrubbed: secret]',
  });
});

test('the access log is filtered by who, what and when', async () => {
  const { site, cast, clock, id } = await setUp();
  const other = await site.run('restricted.create', RECORD, cast.architect);
  await site.run('restricted.view', { id, purpose: 'a' }, cast.architect);
  clock.now += DAY;
  await site.run('restricted.view', { id, purpose: 'b' }, cast.authorized);
  await site.run('restricted.view', { id: other.id, purpose: 'c' }, cast.architect);
  const found = async (filter) =>
    (await site.ask('views.list', filter, cast.authorized)).items
      .map(({ purpose }) => purpose.text)
      .join('');
  expect(await found({ who: cast.architect.account })).toBe('ca');
  expect(await found({ record: 1 })).toBe('ba');
  expect(await found({ record: 9 })).toBe('');
  expect(await found({ what: 'session' })).toBe('');
  expect(await found({ from: START + DAY })).toBe('cb');
  expect(await found({ before: START + DAY })).toBe('a');
});
