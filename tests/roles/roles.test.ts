import { expect, test } from 'vitest';
import { POWERS } from '@/lib/access/powers';
import { operations } from '@/server/subjects';
import { newSite, refusal } from '../support/site';
import { callersOf } from './callers';
import { table } from './table';

const stage = await newSite();
const callers = await callersOf(stage);

/** Who gets past the permission. No operation takes a list, so they are stopped by their input. */
async function admitted(name, fields = {}) {
  const call = operations[name].type === 'command' ? 'run' : 'ask';
  const names = [];
  for (const [who, caller] of Object.entries(callers)) {
    const { rule } = await refusal(stage.site[call](name, Object.assign([], fields), caller));
    expect(rule).toMatch(/^(input$|access\.)/);
    if (rule === 'input') names.push(who);
  }
  return new Set(names);
}

test('every command and query has a row, and every row an operation', () => {
  expect(Object.keys(table).sort()).toEqual(Object.keys(operations).sort());
});

test.each(Object.keys(table))('%s admits exactly whom its row says', async (name) => {
  expect(await admitted(name)).toEqual(new Set(table[name].may));
});

test.each(Object.keys(table))('%s is relayed by exactly whom its row says', async (name) => {
  const { may, relay = [] } = table[name];
  const model = may.includes('model clerk') ? 'model clerk' : 'model verifier';
  // Naming oneself is no relay, and whoever has no account has nobody to be relayed as.
  const themselves = may.filter((who) => [model, 'anyone', 'host'].includes(who));
  const relayFor = callers[model].account;
  expect(await admitted(name, { relayFor })).toEqual(new Set([...relay, ...themselves]));
});

test('nobody can relay for a person', async () => {
  const relayFor = callers.clerk.account;
  const { reason } = await refusal(
    stage.site.run('review.submit', { relayFor }, callers.architect),
  );
  expect(reason).toMatch(/Only a model/);
});

test('every command that anyone may run is limited by address', () => {
  const open = Object.entries(operations).filter(
    ([, { type, allow }]) => type === 'command' && allow === 'anyone',
  );
  expect(open.filter(([, { perAddress }]) => !perAddress).map(([name]) => name)).toEqual([]);
});

test('every command says what it does, so that a lockdown knows whether to stop it', () => {
  const silent = Object.entries(operations).filter(
    ([, operation]) =>
      operation.type === 'command' && ![...POWERS, 'protect', 'record'].includes(operation.does),
  );
  expect(silent.map(([name]) => name)).toEqual([]);
});
