import { cpSync, rmSync } from 'node:fs';
import { directly } from '@/server/store/sqlite';
import { sqliteFile } from '@/server/store/store';
import { Rig } from './rig';
import type { Trial } from './trial';

const MUST_FIND = [
  'Acknowledged and lost',
  'served without its entry',
  'disagrees with the log',
  'The audit failed',
];

/** Does real harm, which the checks must find: it loses commits, forks the log and edits a row. */
export async function checksCanFail(trial: Trial): Promise<string> {
  const rig = await Rig.on(trial, 'SQLite');
  const { server, clients, location } = rig;
  const earlier = trial.newFolder();
  cpSync(location.folder, earlier, { recursive: true });
  await server.start();
  for (const kind of ['view', 'record', 'session'] as const)
    await clients.send(server, clients.compose(kind));
  await server.stop('SIGKILL');

  // With the trust anchor put back too, the site cannot know.
  rmSync(location.folder, { recursive: true });
  cpSync(earlier, location.folder, { recursive: true });
  await directly(sqliteFile(location.folder), (direct) =>
    direct.exec('UPDATE "RestrictedRecord" SET "dueAt" = 1'),
  );
  await server.start();
  await rig.check();
  await rig.finish();

  const found = [...trial.findings].join('\n');
  trial.findings.clear();
  for (const words of MUST_FIND) trial.expect(found.includes(words), `No check said: ${words}.`);
  return 'lost commits, an unlogged view, a fork and an edited row were each found';
}
