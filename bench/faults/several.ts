// Two instances, each with a data folder of its own, on one PostgreSQL.
import { copyFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { bundleOf } from '@/lib/log/tiles';
import { secretsFile } from '@/server/secrets';
import { openSite } from '@/server/site/open';
import type { Site } from '@/server/site/site';
import { newCluster } from './cluster';
import type { Instance } from './instance';
import { notOnce, PLANT, RESTRICTED } from './ledger';
import { newLink } from './link';
import { expectUnhealthy } from './outages';
import { newPost } from './post';
import { Rig } from './rig';
import { SITE_NAME, type Made } from './site';
import { until, type Trial } from './trial';

const WITHIN_MS = 1000;
/** A little more than the time between an instance's looks at the outbox. */
const SWEEP_MS = 16_000;

/**
 * Publishes a notice, and gives the addresses that show it and a way to withdraw it. That is done
 * from this process, so that each instance has to find out for itself.
 */
async function publishNotice(site: Site, { architect }: Made, words: string) {
  const stub = { title: words, reason: `${PLANT}Reason`, details: RESTRICTED };
  const { id } = await site.run('restricted.create', stub, architect);
  const { number, revision, titleBody } =
    await site.store.reader.restrictedRecord.findUniqueOrThrow({ where: { id } });
  return {
    words,
    paths: [
      `/restricted/${number}`,
      `/api/v1/restricted/get?number=${number}`,
      `/log/bodies/${bundleOf(revision)}`,
    ],
    withdraw: () =>
      site.run('withdrawals.withdraw', { texts: [titleBody], reason: 'A slip' }, architect),
  };
}

type Notice = Awaited<ReturnType<typeof publishNotice>>;

async function shows(server: Instance, path: string, words: string): Promise<boolean> {
  const { text = '' } = (await server.ask(path)) ?? {};
  return text.includes(words);
}

const everywhere = (servers: Instance[], { paths }: Notice) =>
  servers.flatMap((server) => paths.map((path) => ({ server, path })));

const shownByAll = (servers: Instance[], notice: Notice) =>
  Promise.all(
    everywhere(servers, notice).map(({ server, path }) =>
      until(`${path} shows the notice`, () => shows(server, path, notice.words)),
    ),
  );

/** How long after the withdrawal was acknowledged a request could be sent and still get the text. */
async function lingers(servers: Instance[], notice: Notice): Promise<number> {
  await notice.withdraw();
  const withdrawn = performance.now();
  let last = 0;
  await Promise.all(
    everywhere(servers, notice).map(async ({ server, path }) => {
      for (let sent = 0; sent <= WITHIN_MS; await sleep(50)) {
        sent = performance.now() - withdrawn;
        if (await shows(server, path, notice.words)) last = Math.max(last, sent);
      }
    }),
  );
  return Math.round(last);
}

export async function severalMachines(trial: Trial): Promise<string> {
  const cluster = await newCluster(trial);
  const link = await newLink(trial, cluster.port);
  const rig = await Rig.at(trial, { databaseUrl: cluster.url });
  // Slow, so that the two instances are at the outbox together.
  const post = await newPost(() => sleep(300));
  trial.atEnd(post.close);
  const mailing = { variables: { SMTP_URL: post.url, MAIL_FROM: 'record@example.org' } };
  const folder = trial.newFolder();
  copyFileSync(secretsFile(rig.location.folder), secretsFile(folder));
  const [first, second] = [
    Object.assign(rig.server, { running: mailing }),
    rig.another({ folder, databaseUrl: cluster.urlAt(link.port) }, mailing),
  ];
  const both = [first, second];
  await Promise.all(both.map((server) => server.start()));

  // Each withdrawal is also a task for the architect, and so a mail.
  const site = await openSite(rig.location);
  const lingered: number[] = [];
  const notice = async () => {
    const published = await publishNotice(site, rig.made, `${PLANT}Notice${lingered.length}x`);
    await shownByAll(both, published);
    return published;
  };
  const expected = () =>
    lingered.map((_, at) => `${SITE_NAME}: Withdrawal ${at + 1} needs an outcome to put to review`);
  const subjects = () => post.received.map(({ subject }) => subject);
  const stop = rig.clients.load(both, () => sleep(100));
  for (let round = 0; round < trial.rounds; round++)
    lingered.push(await lingers(both, await notice()));
  await stop();
  trial.expect(rig.clients.failed === 0, 'Commands failed, with nothing broken.');

  // The second is cut off from the database, with the text in its cache.
  const last = await notice();
  await until('no commit is open', async () => {
    link.cut();
    await sleep(50);
    const open = await cluster.query(
      'SELECT 1 FROM pg_stat_activity WHERE backend_xid IS NOT NULL',
    );
    if (open.rowCount) link.mend();
    return !open.rowCount;
  });
  const [cutOff] = await Promise.all([lingers(both, last), expectUnhealthy(trial, second)]);
  lingered.push(cutOff);
  link.mend();
  await site.close();
  await second.healthy();

  const stopAgain = rig.clients.load(both, () => sleep(400));
  await until('every mail has come', () => expected().every((mail) => subjects().includes(mail)));
  await sleep(SWEEP_MS);
  await stopAgain();
  await rig.check(second);
  trial.expect((await second.stop('SIGTERM')) === 0, 'The second instance did not stop well.');
  await rig.check(first);
  const load = await rig.finish();

  rig.note(notOnce(expected(), subjects()));
  const longest = Math.max(...lingered);
  trial.expect(longest < WITHIN_MS, `A withdrawn text was still served after ${longest} ms.`);
  return `${load}; ${post.received.length} mails; withdrawn text last served after ${Math.max(...lingered.slice(0, -1))} ms, or ${cutOff} ms when cut off`;
}
