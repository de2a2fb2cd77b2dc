import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { sessionRecord } from '@/content/example/session-record';
import { splitBill } from '@/content/example/session-stories';
import { ED25519_KEY, GITHUB_TOKEN } from '../secrets/fakes';
import { DAY, newSite, refusal } from '../support/site';
import { visit } from '../support/visit';
import {
  claim,
  everythingStored,
  fileFor,
  kindsSince,
  newRecord,
  round,
  secretOf,
  submit,
} from './support';

const stage = await newSite();
const { site, cast, clock } = stage;
const { reader } = site.store;

const post = (body) =>
  visit(site, '/api/v1/sessions', {
    method: 'POST',
    headers: { authorization: `Bearer ${cast.reporter.token}` },
    body,
  });
const stored = async (changes) => {
  const { id } = await fileFor(stage, cast.participant, changes);
  return (await site.ask('sessions.get', { id }, cast.participant)).story.record;
};
const ownerOf = async ({ id }) => (await reader.session.findUnique({ where: { id } })).owner;

test('the schema is public, and takes what the command takes', async () => {
  const schema = z.fromJSONSchema(await (await visit(site, '/api/v1/sessions/schema.json')).json());
  const record = { ...splitBill(clock.now), participant: { ref: 'someone' } };
  expect(schema.safeParse(record).error).toBeUndefined();
  expect(schema.safeParse({ ...record, members: [] }).success).toBe(false);
  expect((await post(JSON.stringify(record))).status).toBe(201);
});

test.each([1024, 102_400])('the example record can be made %i bytes long', async (bytes) => {
  const json = JSON.stringify(sessionRecord(`sized-${bytes}`, 'someone', bytes));
  expect(json).toHaveLength(bytes);
  expect((await post(json)).status).toBe(201);
});

test('the log shows only `private`, and holds nothing that names the person', async () => {
  const { size, shown } = site.head;
  await submit(stage, newRecord({ participant: { ref: 'customer-zebra' } }));
  expect(await kindsSince(stage, size)).toEqual(['private']);
  expect(site.head.shown).toBe(shown);
  expect(await everythingStored(stage)).not.toContain('zebra');
});

describe('submitting twice', () => {
  test('stores once, whatever the order of its keys', async () => {
    const record = newRecord({ metadata: { a: 1, b: 2 } });
    const { id } = await submit(stage, record);
    const { size } = site.head;
    const again = await submit(stage, { ...record, metadata: { b: 2, a: 1 } });
    expect(again).toEqual({ id, duplicate: true, link: null });
    expect(site.head.size).toBe(size);
  });

  test('at the same moment stores once, with one account and one link', async () => {
    const record = newRecord();
    const sibling = newRecord({ participant: record.participant });
    const answers = await Promise.all([record, record, sibling].map((one) => submit(stage, one)));
    expect(new Set(answers.map(({ id }) => id)).size).toBe(2);
    expect(new Set(await Promise.all(answers.map(ownerOf))).size).toBe(1);
    expect(answers.filter(({ link }) => link)).toHaveLength(1);
  });

  test('does not bring back what was erased', async () => {
    const record = newRecord({ participant: { account: cast.neighbour.account }, title: 'Okapi' });
    const { id } = await submit(stage, record);
    await site.run('sessions.erase', { id }, cast.neighbour);
    expect(await submit(stage, record)).toMatchObject({ id, duplicate: true });
    expect(await everythingStored(stage)).not.toContain('Okapi');
  });

  test.each([{ title: 'Another' }, { participant: { ref: 'another' } }])(
    'with a change is refused, not dropped: %o',
    async (change) => {
      const record = newRecord();
      await submit(stage, record);
      expect((await refusal(submit(stage, { ...record, ...change }))).rule).toBe(
        'sessions.differs',
      );
    },
  );

  test('from two reporters is two tasks, of two people', async () => {
    const other = { handle: 'other', name: 'Other', nature: 'service', roles: ['reporter'] };
    await site.run('accounts.invite', other, cast.architect);
    const token = await site.run('accounts.token', { handle: 'other' }, 'host');
    const record = newRecord();
    const answers = [await submit(stage, record), await site.run('sessions.submit', record, token)];
    expect(new Set(await Promise.all(answers.map(ownerOf))).size).toBe(2);
  });
});

describe('the claim link', () => {
  const enrol = async (ref) => {
    const next = () => submit(stage, newRecord({ participant: { ref } }));
    return {
      ...(await next()),
      next,
      relink: () => site.run('sessions.link', { ref }, cast.reporter),
    };
  };

  test('survives later records, and opens them all, once', async () => {
    const { link, next, relink } = await enrol('first');
    expect(link).toMatch(/^http:\/\/record\.test\/console\/welcome\//);
    expect((await next()).link).toBeNull();
    const person = await claim(stage, link);
    expect((await site.ask('sessions.list', {}, person)).items).toHaveLength(2);
    expect((await refusal(claim(stage, link))).status).toBe(410);
    expect((await next()).link).toBeNull();
    expect((await refusal(relink())).rule).toBe('sessions.claimed');
  });

  test('is replaced when the reporter asks, or when it has expired', async () => {
    const { link, next, relink } = await enrol('slow');
    const second = await relink();
    expect((await refusal(site.signIn.peek(secretOf(link)))).status).toBe(410);
    expect((await site.signIn.peek(secretOf(second.link))).handle).toMatch(/^p-\w{10}$/);
    clock.now += 8 * DAY;
    expect(await claim(stage, (await next()).link)).toHaveProperty('account');
  });

  test('never leads into an office, or into an account that the architect invited', async () => {
    const first = await enrol('promoted');
    const account = await ownerOf(first);
    const { revision: expects } = await site.ask('accounts.get', { account }, cast.architect);
    const change = { account, expects, name: 'Ada', roles: ['participant', 'authorized'] };
    await site.run('accounts.change', change, cast.architect);
    clock.now += 8 * DAY;
    expect((await first.next()).link).toBeNull();
    expect((await refusal(first.relink())).rule).toBe('sessions.claimed');
    expect((await fileFor(stage, cast.participant)).link).toBeNull();
  });

  test('does not revive a revoked account', async () => {
    const first = await enrol('revoked');
    await site.run('accounts.revoke', { account: await ownerOf(first) }, cast.architect);
    expect((await refusal(first.next())).fields[0].path).toBe('participant.ref');
    expect((await refusal(first.relink())).rule).toBe('sessions.participant');
  });
});

const deep = JSON.parse('{"a":'.repeat(40) + '1' + '}'.repeat(40));
test.each([
  ['title', { title: undefined }],
  ['participant.ref', { participant: {} }],
  ['participant.account', { participant: { account: cast.clerk.account } }],
  ['members.1.id', { members: [{ id: 'alder' }, { id: 'alder' }], rounds: [] }],
  ['members.0.id', { members: [{ id: GITHUB_TOKEN }], rounds: [] }],
  ['rounds.0.ballots.1.approves.1', { rounds: [round('A/A', 'AZ/A')] }],
  ['rounds.0.ballots.0.confidence', { rounds: [round({ confidence: 80 })] }],
  ['rounds.0.ballots.0.declined', { rounds: [round({ declined: 'safety', favorite: 'A' })] }],
  ['rounds.0.ballots.0', { rounds: [round({ favourite: 'A' })] }],
  ['rounds', { rounds: [round('A/A'), round('A/A'), round('A/A')] }],
  ['tests.0.passed', { tests: [{ solution: 'A', suite: 'All', passed: 3, total: 2 }] }],
  ['cost.billed', { cost: { currency: 'USD', limit: 1, billed: '-1' } }],
  ['verdict.winner', { verdict: { winner: 'Z' } }],
  ['finishedAt', { finishedAt: 1_900_000_000_000 }],
  ['metadata', { metadata: deep }],
])('bad input is refused at %s, and nothing is stored', async (path, changes) => {
  const counts = async () => [site.head.size, await reader.reportedTask.count()];
  const before = await counts();
  const { status, fields } = await refusal(submit(stage, newRecord(changes)));
  expect([status, fields.map((field) => field.path)]).toEqual([422, [path]]);
  expect(await counts()).toEqual(before);
});

describe('scrubbing', () => {
  test('reaches every field that takes words, keys included', async () => {
    const dirty = `${GITHUB_TOKEN} ada@private.example`;
    const schema = await site.ask('sessions.schema', {});
    // Every field that the schema has, so that one added later is tried too.
    const fill = ({ type, properties, items, pattern, maxLength, enum: listed }, plain) => {
      if (properties) {
        const fields = Object.entries(properties);
        return Object.fromEntries(fields.map(([key, inner]) => [key, fill(inner, plain?.[key])]));
      }
      if (type === 'object') return { [dirty]: [{ [dirty]: dirty }] };
      if (type === 'array') return items.properties ? [fill(items, plain?.[0])] : plain;
      const isWords = type === 'string' && !listed && new RegExp(pattern ?? '').test(dirty);
      return isWords ? dirty.slice(0, maxLength) : plain;
    };
    const record = fill(schema, {
      ...newRecord({ flags: [{ kind: 'suspicious' }], safetyEvents: [{ kind: 'other' }] }),
      ...{ audit: [{ at: 0 }], decision: { solution: null } },
      cost: { currency: 'USD', limit: 1, billed: 1, items: [{ amount: 1 }] },
    });
    const ballot = record.rounds[0].ballots[0];
    for (const part of [ballot, record.solutions[0], record.tribunal]) delete part.tokens;
    delete record.members[0].trackRecord;
    expect(JSON.stringify(record).split(GITHUB_TOKEN).length).toBeGreaterThan(25);

    const kept = await stored({ ...record, participant: { account: cast.participant.account } });
    expect(kept.task).toBe('[scrubbed: secret] [scrubbed: personal data]');
    const everything = await everythingStored(stage);
    expect(everything).not.toContain(GITHUB_TOKEN);
    expect(everything).not.toContain('private.example');
  });

  test('leaves the votes whole when a key runs across fields', async () => {
    const [begin, body, end] = ED25519_KEY.split('\n');
    const kept = await stored({ task: `${begin}\n${body}`, audit: [{ at: 0, event: end }] });
    expect(JSON.stringify(kept)).not.toContain(body);
    expect(kept.rounds[0].ballots.map(({ favorite }) => favorite)).toEqual(['A', 'A', 'A']);
  });

  test('keeps odd text as it was sent', async () => {
    const task = '\uFEFFa\r\nb\u0000 half an emoji \ud83d';
    expect((await stored({ task })).task).toBe(task);
  });
});
