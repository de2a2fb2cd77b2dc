import { expect, test } from 'vitest';
import { refusal } from '../support/site';
import { pageText, visit } from '../support/visit';
import { council } from './council';

const { site, cast, run, publish } = await council();

const ENTRY = {
  indicator: 'Defects caught',
  benefits: 'Thirty were stopped.',
  harms: 'Six wombats were delivered.',
  evidence: 'The session records.',
  stakes: 'high',
};
const OUTSIDE = { tier: 'outside', outsider: 'A testing circle', link: 'https://example.org/r' };

async function recorded(author = 'alder') {
  const { number } = await run('impact.record', author, ENTRY);
  const get = () => site.ask('impact.get', { number });
  const edit = async (name, who, input) =>
    run(`impact.${name}`, who, { number, expects: (await get()).revision, ...input });
  return {
    ...{ number, get },
    view: (who) => run('impact.view', who, { number, purpose: 'To check it' }),
    verify: (who, input) => edit('verify', who, { note: 'Recounted.', ...input }),
    release: () => edit('release', 'architect'),
  };
}
const rule = async (call) => (await refusal(call)).rule;

test.each([
  ['evidence', undefined],
  ['harms', undefined],
  ['harms', 'None.'],
  ['harms', 'n/a'],
  ['harms', '-'],
  ['harms', 'No harms recorded'],
])('an entry whose %s is %j is refused', async (part, value) => {
  const { fields } = await refusal(run('impact.record', 'alder', { ...ENTRY, [part]: value }));
  expect(fields.map(({ path }) => path)).toEqual([part]);
});

test('an entry takes no score, and no tier from its author', async () => {
  for (const field of ['score', 'tier']) {
    const response = await visit(site, '/api/v1/impact/record', {
      method: 'POST',
      headers: { authorization: `Bearer ${cast.alder.token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ ...ENTRY, [field]: 'outside' }),
    });
    expect([response.status, (await response.json()).fields[0].path]).toEqual([422, field]);
  }
});

test('its stub is public, each view is logged, and no model reads it, not even its author', async () => {
  const { number, view, get } = await recorded();
  const page = await pageText(site, `/impact/${number}`);
  expect(page).toMatch(/Not verified.*Alder/s);
  expect(page).not.toContain('wombats');
  expect(await rule(view('alder'))).toBe('access.role');
  const relayed = { number, purpose: 'For it', relayFor: cast.alder.account };
  expect(await rule(run('impact.view', 'architect', relayed))).toBe('access.relay');

  expect(JSON.stringify(await view('authorized'))).toContain('wombats');
  const { items } = await site.ask('views.list', { target: (await get()).id }, cast.architect);
  expect(items).toMatchObject([
    { impact: number, who: { name: 'Tobiah Wrenn' }, purpose: { text: 'To check it' } },
  ]);
});

test('its verifier is not its author, and has read it', async () => {
  const { view, verify, get, number } = await recorded('authorized');
  await view('authorized');
  expect(await rule(verify('authorized', { tier: 'inside' }))).toBe('impact.own');
  const labels = async (who) =>
    (await site.ask('site.tasks', {}, cast[who])).map((one) => one.label);
  expect(await labels('architect')).toContain(`Verify impact entry ${number}`);
  expect(await labels('authorized')).not.toContain(`Verify impact entry ${number}`);
  expect(await rule(verify('architect', { tier: 'inside' }))).toBe('impact.unread');
  await view('architect');
  await verify('architect', { tier: 'inside' });
  expect((await get()).tier).toBe('inside');
});

test('it stays restricted unless verified from outside, and is then released with its harms', async () => {
  const { view, verify, release, number } = await recorded();
  await view('authorized');
  expect(await rule(release())).toBe('impact.not-outside');
  await verify('authorized', { tier: 'inside' });
  expect(await rule(release())).toBe('impact.not-outside');
  for (const lacking of ['outsider', 'link'])
    expect(await rule(verify('authorized', { ...OUTSIDE, [lacking]: undefined }))).toBe(
      'impact.outside',
    );
  const own = { ...OUTSIDE, link: 'http://record.test/impact' };
  expect(await rule(verify('authorized', own))).toBe('claims.own-link');

  await verify('authorized', OUTSIDE);
  await release();
  await verify('authorized', { tier: 'unsupported' });
  expect((await site.ask('review.desk', {}, cast.briar)).items).toEqual([]);
  expect(await rule(release())).toBe('impact.not-outside');

  await verify('authorized', OUTSIDE);
  await release();
  expect(await pageText(site, `/impact/${number}`)).not.toContain('wombats');
  await publish();
  expect(await pageText(site, `/impact/${number}`)).toMatch(/Thirty.*wombats.*A testing circle/s);
  const { items } = await site.ask('search.find', { q: 'wombats' });
  expect(items).toMatchObject([{ href: `/impact/${number}` }]);
  expect(await rule(verify('authorized', { tier: 'inside' }))).toBe('impact.released');
});
