// Documents built to be deep or slow, by every way in. Each is refused, and the site goes on serving.
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { EditMap } from 'micromark-util-edit-map';
import { expect, test, vi } from 'vitest';
import { MAX_DOCUMENT_BYTES } from '@/lib/document/limits';
import { parseDocument } from '@/lib/document/parse';
import { sameTextFinder } from '@/lib/redaction/same-text';
import { packagePath } from '@/server/paths';
import { Budget } from '@/server/worker/budget';
import { Lane, MOST_WAITING } from '@/server/worker/lane';
import { live } from '../api/live';
import { council } from '../drafts/council';
import { refusal } from '../support/site';
import { visit } from '../support/visit';
import { scratch } from '../verify/reader';

const DEEP = `# Deep\n\n${'>'.repeat(5000)} word\n`;
const SLOW = `# Slow\n\n${'*a_ '.repeat(200_000)}`;
const LARGE = 'é'.repeat(MAX_DOCUMENT_BYTES / 2 + 1);

const c = await council();
const { site, cast, document } = c;
const { url, mcp } = await live(site);
const { token } = await site.run('accounts.token', { handle: 'clerk' }, 'host');
const { call } = await mcp({ token });
const { revision: expects } = await c.start();
const draft = (source) => ({ document, expects, source, summary: 'A change.' });

async function post(address, input) {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const init = { method: 'POST', headers, body: JSON.stringify(input) };
  return (await fetch(`${url}/api/v1/${address}`, init)).json();
}

const WAYS = {
  'a draft': (source) => refusal(site.run('drafts.save', draft(source), cast.clerk)),
  'the API': (source) => post('drafts/save', draft(source)),
  MCP: async (source) => (await call('drafts_save', draft(source))).refusal,
  'a vote import': (source) => post('import/preview', { source, fileName: 'votes.md' }),
};

test.each(Object.keys(WAYS))('a deep or a large document is refused by way of %s', async (way) => {
  expect((await WAYS[way](DEEP)).rule).toBe('document.nesting');
  if (way === 'MCP') await expect(WAYS.MCP(LARGE)).rejects.toThrow('must not exceed 1048576 bytes');
  else expect((await WAYS[way](LARGE)).rule).toBe('document.size');
});

test.each(['check', 'init'])('`onrecord %s` refuses a deep document', async (command) => {
  const folder = scratch();
  const file = path.join(folder, 'deep.md');
  writeFileSync(file, DEEP);
  const env = { ...process.env, ONRECORD_DATA: path.join(folder, 'data'), DATABASE_URL: '' };
  const args = [
    packagePath('dist/server/cli.js'),
    command,
    ...(command === 'init' ? ['--from'] : []),
    file,
  ];
  const ended = await promisify(execFile)(process.execPath, args, { env }).catch((error) => error);
  expect(ended.code).toBe(1);
  expect(ended.stdout + ended.stderr).toContain('nested more than 32 levels');
});

test('slow documents by all ways at once are refused, while pages and redlines are served', async () => {
  const attempts = Object.values(WAYS).map((way) => way(SLOW));
  expect((await visit(site, '/constitution')).status).toBe(200);
  const { rows } = await site.ask('documents.compare', { document: 1, from: 1, to: 1 });
  expect(rows.length).toBeGreaterThan(0);
  for (const { rule } of await Promise.all(attempts))
    expect(['worker.deadline', 'worker.busy']).toContain(rule);
  await site.run('drafts.save', draft((await c.start()).source + '\n'), cast.clerk);
});

test('a text that only waited is not blamed, and the queue has an end', async () => {
  const lane = new Lane(1);
  const budget = new Budget(0.2);
  const order = { job: 'parseDocument', args: [SLOW, 'md'] };
  const ended = [];
  await Promise.all(
    Array.from({ length: MOST_WAITING + 2 }, async (_, place) => {
      const { rule } = await refusal(lane.run(order, budget));
      ended.push([place, rule]);
    }),
  );
  await lane.end();
  expect(ended[0]).toEqual([MOST_WAITING + 1, 'worker.busy']);
  expect(ended.filter(([, rule]) => rule !== 'worker.busy')).toEqual([[0, 'worker.deadline']]);
});

test('the jobs of one request share its time, and none is done twice', async () => {
  const budget = new Budget();
  const parsed = await budget.inWorker('parseDocument', '# One', 'md');
  budget.ends = 0;
  expect(await budget.inWorker('parseDocument', '# One', 'md')).toBe(parsed);
  expect((await refusal(budget.inWorker('parseDocument', '# Two', 'md'))).rule).toBe('worker.busy');
});

test('a draft has one budget, before the write lock and under it', async () => {
  const { revision, source } = await c.start();
  const spy = vi.spyOn(Lane.prototype, 'run');
  await site.run('drafts.save', { ...draft(`${source}\n`), expects: revision }, cast.clerk);
  const { calls } = spy.mock;
  spy.mockRestore();
  expect(calls.filter(([{ job }]) => job === 'parseDocument')).toHaveLength(1);
  expect(new Set(calls.map(([, budget]) => budget)).size).toBe(1);
  expect(calls.length).toBeGreaterThan(1);
});

test('the end of a list does not make the parser copy all that came before', async () => {
  expect((await parseDocument('1. One\n\nTwo\n', 'md')).clauses).toHaveLength(1);
  const touched = [];
  const note = (events, key) => (touched.push(key), events[key]);
  const events = ['a', 'b', 'c', 'd'];
  const edits = new EditMap();
  edits.add(2, 0, ['x']);
  edits.add(3, 1, []);
  edits.consume(new Proxy(events, { get: note }));
  expect(events).toEqual(['a', 'b', 'x', 'c']);
  expect(touched).not.toContain('0');
});

test('a phrase that repeats itself is found in a text that does', () => {
  const text = `${'1 '.repeat(200_000)}2 1`;
  const phrase = `${'1 '.repeat(40_000)}2`;
  expect(sameTextFinder(text)(phrase)).toEqual([{ start: 320_000, end: 400_001 }]);
});

test('short work is done at once, without a thread', async () => {
  const budget = new Budget(0);
  expect(await budget.ifLong(['short'], 'followMarks', 'a', 'b')).toEqual([]);
  const long = budget.ifLong([LARGE], 'followMarks', 'a', 'b');
  expect((await refusal(long)).rule).toBe('worker.busy');
});

test('a draft’s redline is worked out once, however often its review is shown', async () => {
  await c.save((source) => `${source}\n`);
  const spy = vi.spyOn(Lane.prototype, 'run');
  await site.ask('review.desk', {}, cast.verifier);
  await c.preview();
  const jobs = spy.mock.calls.map(([{ job }]) => job);
  spy.mockRestore();
  expect(jobs).toEqual(['redline']);
});
