import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { base64, base64urlnopad } from '@scure/base';
import { describe, expect, test, vi } from 'vitest';
import { splitBill, stopped, tiedSlugs } from '@/content/example/session-stories';
import { openCheckpoint } from '@/lib/log/checkpoint';
import { commit } from '@/lib/log/entry';
import { checkInclusion, leafHash } from '@/lib/log/merkle';
import { parseVerifierKey } from '@/lib/log/note';
import { viewed } from '@/server/bodies/kinds';
import { onPostgresql } from '../support/database';
import { newSite, refusal } from '../support/site';
import { everythingStored, fileFor, kindsSince } from './support';

const stage = await newSite();
const { site, cast } = stage;

let people = 0;
async function newPerson(more = {}) {
  const who = { handle: `person-${++people}`, name: 'Someone', roles: ['participant'], ...more };
  const caller = {
    account: (await site.run('accounts.invite', who, cast.architect)).id,
    version: 0,
  };
  const told = async ({ id: _, ...story } = {}) => {
    const bare = story.members && { solutions: [], tests: [], rounds: [] };
    return (await fileFor(stage, caller, { ...bare, ...story })).id;
  };
  return {
    file: told,
    caller,
    ask: (name, input = {}) => site.ask(name, input, caller),
    run: (name, input = {}) => site.run(name, input, caller),
  };
}

test('somebody else’s session cannot be told from one that does not exist', async () => {
  const [owner, other] = [await newPerson(), await newPerson()];
  const id = await owner.file();
  for (const attempt of [
    (id) => other.ask('sessions.get', { id }),
    (id) => other.ask('sessions.export', { session: id }),
    (id) => other.run('sessions.decide', { id, solution: 'A' }),
    (id) => other.run('sessions.erase', { id }),
    (id) => other.run('sessions.open', { id, purpose: 'Curious' }),
  ]) {
    expect(await refusal(attempt(id))).toEqual(await refusal(attempt('x'.repeat(16))));
  }
  expect(await other.ask('sessions.list')).toEqual({ items: [], next: null });
  expect((await owner.ask('sessions.get', { id })).story.verdict.winner).toBe('A');
});

describe('an authorized person', () => {
  test('opens a session by a logged view, which its owner sees', async () => {
    const owner = await newPerson();
    const id = await owner.file({ title: 'Mine' });
    expect((await owner.ask('sessions.get', { id })).openings.total).toBe(0);
    const { size } = site.head;
    const opened = await site.run('sessions.open', { id, purpose: 'A complaint' }, cast.authorized);
    expect(opened.story.record.title).toBe('Mine');
    expect(await kindsSince(stage, size)).toEqual(['view']);
    expect((await owner.ask('sessions.get', { id })).openings).toEqual({
      total: 1,
      items: [{ who: 'Tobiah Wrenn', time: stage.clock.now, entry: size }],
    });
    const log = await site.ask('views.list', { target: id }, cast.architect);
    expect(log.items).toMatchObject([{ what: 'session', purpose: { text: 'A complaint' } }]);
  });

  test('gets nothing if the view cannot be written', async () => {
    const id = await (await newPerson()).file();
    const failing = vi.spyOn(viewed, 'projectAll').mockRejectedValue(new Error('The disk is full'));
    const opening = site.run('sessions.open', { id, purpose: 'Checking' }, cast.authorized);
    await expect(opening).rejects.toThrow('The disk is full');
    failing.mockRestore();
  });

  test('who also takes part has no unlogged way in', async () => {
    const both = await newPerson({ roles: ['participant', 'authorized'] });
    const owner = await newPerson();
    const id = await owner.file();
    expect((await refusal(both.ask('sessions.get', { id }))).status).toBe(404);
    expect((await both.ask('sessions.all', { reference: id })).items).toEqual([
      { id, receivedAt: stage.clock.now, held: false, erased: false, opened: 0 },
    ]);
  });

  test('is asked to review a stopped task until somebody has opened it', async () => {
    const id = await (await newPerson()).file(stopped);
    const labels = async () =>
      (await site.ask('site.tasks', {}, cast.authorized)).map((t) => t.label);
    expect(await labels()).toEqual(['Review 1 session stopped on safety grounds']);
    await site.run('sessions.open', { id, purpose: 'Review' }, cast.architect);
    expect(await labels()).toEqual([]);
  });
});

describe('a decision', () => {
  test('is asked for where the votes leave a tie, and is recorded once, privately', async () => {
    const owner = await newPerson();
    const id = await owner.file(tiedSlugs);
    await owner.file();
    expect(await owner.ask('site.tasks')).toMatchObject([
      { label: 'Your decision is needed on 1 session' },
    ]);
    const decide = (solution) => owner.run('sessions.decide', { id, solution, reason: 'Greek' });
    expect((await refusal(decide('Z'))).fields[0].path).toBe('solution');
    const { size } = site.head;
    await decide('B');
    expect(await kindsSince(stage, size)).toEqual(['private']);
    expect(await owner.ask('sessions.get', { id })).toMatchObject({
      awaiting: false,
      decision: { solution: 1, reason: { text: 'Greek' }, reported: false },
    });
    expect(await owner.ask('site.tasks')).toEqual([]);
    expect((await refusal(decide(null))).rule).toBe('sessions.decided');
  });

  test('cannot override a safety stop, and a member’s refusal stays off the public log', async () => {
    const owner = await newPerson({ roles: ['participant', 'member'] });
    const id = await owner.file(stopped);
    const { size } = site.head;
    const { rule } = await refusal(owner.run('sessions.decide', { id, solution: null }));
    expect([rule, site.head.size]).toEqual(['sessions.held', size]);
  });
});

test('search finds all the words in one’s own records, in any script, page by page', async () => {
  const owner = await newPerson();
  const [crepes, council] = [
    await owner.file({ task: 'First line\nScale a recipe for Crêpes' }),
    await owner.file({ task: '評議会の記録' }),
  ];
  await Promise.all(Array.from({ length: 25 }, () => owner.file()));
  await (await newPerson()).file({ task: 'crepes' });
  const found = async (q) => (await owner.ask('sessions.list', { q })).items;

  const [{ id, snippet }, ...others] = await found('CREPE basket');
  expect([id, others]).toEqual([crepes, []]);
  expect(snippet.marks).toHaveLength(1);
  expect((await found('議会')).map(({ id }) => id)).toEqual([council]);
  expect(await found('crepes 議会')).toEqual([]);
  expect(await found('favorite')).toEqual([]);

  const first = await owner.ask('sessions.list', { q: 'basket', limit: 22 });
  const rest = await owner.ask('sessions.list', { q: 'basket', cursor: first.next });
  expect([first.items.length, rest.items.length, rest.next]).toEqual([22, 5, null]);
});

test('an export proves each record against the signed log', async () => {
  const owner = await newPerson();
  const id = await owner.file(tiedSlugs);
  await owner.run('sessions.decide', { id, solution: 'A', reason: 'For my readers' });
  await owner.run('sessions.contribute', { on: true });
  const { checkpoint, entries } = await owner.ask('sessions.export');
  const tree = await openCheckpoint(checkpoint, parseVerifierKey(site.verifierKey));

  const bytes = (text) => new TextEncoder().encode(text);
  const kinds = entries.map(({ index, entry, proof, bodies }) => {
    expect(checkInclusion(leafHash(bytes(entry)), index, proof.map(base64.decode), tree)).toBe(
      true,
    );
    const facts = JSON.parse(bodies.find(({ name }) => name === '').text);
    const named = { ...facts.texts, '': JSON.parse(entry).facts };
    const given = bodies.map(({ name, salt, text }) => [
      name,
      commit(base64urlnopad.decode(salt), bytes(text)),
    ]);
    expect(Object.fromEntries(given)).toEqual(named);
    return facts.kind;
  });
  expect(kinds).toEqual([
    'account.set',
    'session.submitted',
    'session.decided',
    'session.contribution',
  ]);
});

describe('erasing', () => {
  test('leaves the votes and safety events, and no text', async () => {
    const owner = await newPerson();
    const id = await owner.file({
      ...splitBill(stage.clock.now),
      title: 'Quagga',
      safetyEvents: [{ kind: 'blocked-action', member: 'briar', reason: 'Quagga again' }],
    });
    const { size, shown } = site.head;
    await owner.run('sessions.erase', { id });
    expect(await kindsSince(stage, size)).toEqual(['private']);
    expect(site.head.shown).toBe(shown);

    const stub = await owner.ask('sessions.get', { id });
    expect(stub).toMatchObject({
      story: null,
      title: { state: 'erased' },
      decision: { solution: 1 },
    });
    expect(stub.outline.safetyEvents).toEqual([{ kind: 'blocked-action', member: 1 }]);
    expect(stub.outline.rounds[1][1]).toEqual({
      ...{ member: 1, approves: [1], favorite: 1 },
      change: 'missed-evidence',
    });
    expect(await everythingStored(stage)).not.toMatch(/Quagga|odd penny/);
    expect((await owner.ask('sessions.list', { q: 'Quagga' })).items).toEqual([]);
    if (onPostgresql) return;
    const { folder } = stage.location;
    for (const name of readdirSync(folder))
      expect(readFileSync(path.join(folder, name)).includes('Quagga'), name).toBe(false);
  });

  test('everything takes the name, the address and the reasons too, and nobody else’s', async () => {
    const owner = await newPerson({ name: 'Numbat One', email: 'numbat@example.org' });
    const other = await newPerson();
    const [id, kept] = [await owner.file({ title: 'Numbat' }), await other.file()];
    await owner.run('sessions.decide', { id, solution: null, reason: 'Numbat' });
    await owner.run('sessions.contribute', { on: true });
    await owner.run('sessions.erase-all');
    await owner.run('sessions.erase-all');
    expect(await everythingStored(stage)).not.toMatch(/numbat/i);
    expect(await owner.ask('sessions.standing')).toEqual({ sessions: 0, contributing: false });
    expect((await other.ask('sessions.get', { id: kept })).story).not.toBeNull();
  });

  test('everything leaves an office holder’s public name', async () => {
    const member = await newPerson({ name: 'Wombat', roles: ['participant', 'member'] });
    await member.run('sessions.erase-all');
    expect((await member.ask('accounts.me')).name).toBe('Wombat');
  });
});
