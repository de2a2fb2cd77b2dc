// PostgreSQL goes away under a server, which is never restarted.
import { newCluster } from './cluster';
import type { Instance } from './instance';
import { newLink } from './link';
import { Rig } from './rig';
import { until, type Trial } from './trial';

const IN_A_COMMIT = `SELECT 1 FROM pg_stat_activity WHERE backend_xid IS NOT NULL`;

export async function expectUnhealthy(trial: Trial, server: Instance): Promise<void> {
  const { status, text = '' } = (await server.ask('/healthz')) ?? {};
  trial.expect(status === 503, `With the database away, /healthz answered ${status} ${text}`);
}

export async function restarted(trial: Trial): Promise<string> {
  // A setting with which PostgreSQL loses commits in a crash, unless the site overrides it.
  const cluster = await newCluster(trial, { settings: '-c synchronous_commit=off' });
  const rig = await Rig.at(trial, { databaseUrl: cluster.url });
  const server = await rig.server.start();
  for (let round = 0; round < trial.rounds; round++) {
    await rig.underLoad(async () => {
      await until('a commit is open', async () => !!(await cluster.query(IN_A_COMMIT)).rowCount, 0);
      await cluster.stop(round % 3 === 1 ? 'fast' : 'immediate');
      await expectUnhealthy(trial, server);
      await cluster.start();
      await server.healthy();
      await rig.more('acknowledged', 5);
    });
    await rig.check();
  }
  trial.expect(rig.clients.failed >= trial.rounds, 'The restarts cut too few commands short.');
  trial.expect(server.said('working again'), 'The log does not say that the database is back.');
  return rig.finish();
}

/** The hardest moment of a restart: the commit went through, and the server cannot know. */
export async function answerLost(trial: Trial): Promise<string> {
  const cluster = await newCluster(trial);
  const link = await newLink(trial, cluster.port);
  const rig = await Rig.at(trial, { databaseUrl: cluster.urlAt(link.port) });
  await rig.server.start();
  for (let round = 0; round < trial.rounds; round++) {
    await rig.underLoad(() => link.loseAnswer());
    await rig.check();
  }
  // Whatever the dice gave, one that may be sent again is among them.
  await Promise.all([
    link.loseAnswer(),
    rig.clients.send(rig.server, rig.clients.compose('record')),
  ]);
  await rig.check();
  trial.expect(rig.unheard > 0, 'No commit went through unheard.');
  return rig.finish();
}
