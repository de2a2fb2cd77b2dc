import { expect, test } from 'vitest';
import { publish } from '../support/site';
import { readerOf } from '../verify/reader';
import { council, ERRATUM } from './support';

test('a stranger’s check holds the pages of grants and handover to the log', async () => {
  const it = await council();
  const terms = { criteria: 'C', transferred: 'T', retained: 'R', reversal: 'V' };
  await it.run('handover.draft', { title: 'Members draft', ...terms, ballots: 2, days: 60 });
  await publish(it);
  const { revision: expects } = await it.ask('handover.get', { stage: 1 });
  await it.run('handover.begin', { stage: 1, expects });
  const grant = await it.grant('cedar', { stage: 1, leasable: true, uses: 3 });
  const lease = { grant, holder: it.id('reporter'), scopes: ['errata:write'], purpose: 'Help.' };
  await it.run('grants.lease', lease, 'cedar');
  await it.run('errata.draft', ERRATUM, 'reporter');
  await publish(it);
  await it.run('grants.revoke', { grant: 2, reason: 'This waits for review.' });

  const reader = await readerOf(it);
  expect((await reader.verify()).summary).toMatch(/^Verified/);
  expect(reader.asked).toEqual(expect.arrayContaining(['/grants', '/grants/2', '/handover']));
  reader.overlay.set('/grants/1', (page) => page.replace('A task.', 'Another task.'));
  expect((await reader.verify({ full: true })).summary).toContain('/grants/1');
});
