// The benchmark must reach everything, so that nothing new goes untimed.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, test } from 'vitest';
import { commandLine, commandNames } from '@/bench/survey/cli';
import { commandRows, commands } from '@/bench/survey/commands';
import { queries } from '@/bench/survey/queries';
import { routes } from '@/server/http/routes';
import { operations } from '@/server/subjects';
import { atEnd, newExample } from '../support/site';

async function servedInProcess() {
  const { site, cast } = await newExample();
  const tokens = new Map();
  for (const handle of Object.keys(cast))
    tokens.set(handle, (await site.run('accounts.token', { handle }, 'host')).token);
  const app = routes(site);
  async function request(address, init) {
    const response = await app.fetch(new Request(`http://record.test${address}`, init));
    return { status: response.status, text: await response.text(), headers: response.headers };
  }
  return { site, cast, tokens, request };
}

async function isAnswered(calls = []) {
  for (const call of calls) if ((await call.send()) !== null) return true;
  return false;
}

test('every query and every command is timed by each way that leads to it', async () => {
  const served = await servedInProcess();
  const probes = await queries(served, () => true);
  const unanswered = [];
  for (const [name, { type }] of Object.entries(operations))
    for (const row of type === 'query' ? [`api ${name}`, `mcp ${name}`] : [])
      if (!(await isAnswered(probes.get(row)))) unanswered.push(row);
  expect.soft(unanswered).toEqual([]);

  const faults = [];
  const timed = await commands(served, (fault) => faults.push(fault));
  expect(faults).toEqual([]);
  expect(commandRows().filter((row) => !timed.has(row))).toEqual([]);
});

test('every command of the command line is timed', async () => {
  const scratch = mkdtempSync(path.join(tmpdir(), 'onrecord-reach-'));
  atEnd(() => rmSync(scratch, { recursive: true }));
  const timed = [...commandLine({}, scratch).keys()].map((row) => row.split(' ')[1]);
  expect(new Set(timed)).toEqual(new Set(await commandNames()));
});
