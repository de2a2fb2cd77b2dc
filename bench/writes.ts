import { sessionRecord } from '@/content/example/session-record';
import type { Stage } from '@/content/example/stage';
import { load, request, type Load } from './load';

const PARTICIPANTS = 200;

/** Warms up, measures, and checks that every answered request left its row in the database. */
async function durably(
  port: number,
  next: () => Buffer,
  stored: () => Promise<number>,
): Promise<Load> {
  await load(port, 3, next);
  const before = await stored();
  const measured = await load(port, 5, next);
  const added = (await stored()) - before;
  if (added !== measured.answered)
    throw new Error(`${measured.answered} were answered, and ${added} stored.`);
  return measured;
}

async function headersFor({ site }: Stage, handle: string) {
  const { token } = await site.run('accounts.token', { handle }, 'host');
  return { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
}

export async function loggedViews(stage: Stage, port: number): Promise<Load> {
  const { site, cast } = stage;
  const record = {
    title: 'An incident',
    reason: 'Still open',
    details: 'What happened, and how. '.repeat(42),
  };
  const { id } = await site.run('restricted.create', record, cast.architect);
  const body = JSON.stringify({ purpose: 'Checking the report against the fix' });
  const view = request(
    `/api/v1/restricted/${id}/views`,
    await headersFor(stage, 'authorized'),
    body,
  );
  return durably(
    port,
    () => view,
    () => site.store.reader.view.count(),
  );
}

export async function sessionRecords(stage: Stage, port: number, bytes: number): Promise<Load> {
  const headers = await headersFor(stage, 'reporter');
  const template = JSON.stringify(sessionRecord('TASK', 'PERSON', bytes));
  let count = 0;
  function next() {
    count += 1;
    const body = template
      .replace('TASK', `task-${bytes}-${count}`)
      .replace('PERSON', `person-${count % PARTICIPANTS}`);
    return request('/api/v1/sessions', headers, body);
  }
  return durably(port, next, () => stage.site.store.reader.session.count());
}
