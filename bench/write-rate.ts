// Where one log's write rate ends, and whether a second instance moves it.
import { cpus } from 'node:os';
import { counted } from '@/lib/words';
import type { Write } from './faults/ledger';
import type { Instance } from './faults/instance';
import { Rig, type Engine } from './faults/rig';
import { Trial, until } from './faults/trial';
import { load, request } from './load';

const SECONDS = Number(process.argv[2] ?? 5);
const COLUMNS: [Write['kind'], string][] = [
  ['view', 'Restricted views'],
  ['session', 'Session records, 1 KB'],
  ['record', 'Other commands'],
];
const ROWS: [Engine, instances: number][] = [
  ['SQLite', 1],
  ['PostgreSQL', 1],
  ['PostgreSQL', 2],
];

async function rate({ clients, server }: Rig, servers: Instance[], kind: Write['kind']) {
  const sizeNow = async () =>
    Number((await server.get('/log/checkpoint')).toString().split('\n')[1]);
  const { path, init, mark } = clients.compose(kind, 1000);
  const { authorization = '' } = init.headers as Record<string, string>;
  const headers = { authorization, 'content-type': 'application/json' };
  const before = await sizeNow();
  let count = 0;
  const next = () => request(path, headers, String(init.body).replace(mark, `${mark}-${count++}`));
  const loadAll = (seconds: number) =>
    Promise.all(servers.map(({ port }) => load(port, seconds, next)));

  await loadAll(SECONDS / 2);
  const loads = await loadAll(SECONDS);
  await until(
    'every command that was answered is in the log',
    async () => (await sizeNow()) >= count + before,
  );
  const perSecond = loads.reduce((sum, { perSecond }) => sum + perSecond, 0);
  const p99 = Math.max(...loads.map(({ p99 }) => p99));
  return `${Math.round(perSecond).toLocaleString('en')}/s, p99 ${Math.round(p99)} ms`;
}

const row = (cells: string[]) =>
  console.log(
    cells
      .map((cell) => cell.padEnd(26))
      .join('')
      .trimEnd(),
  );

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
row(['', ...COLUMNS.map(([, title]) => title)]);
for (const [engine, instances] of ROWS) {
  const trial = new Trial('write-rate', 1);
  try {
    const rig = await Rig.on(trial, engine);
    const servers = [rig.server, ...(instances > 1 ? [rig.another(rig.location)] : [])];
    await Promise.all(servers.map((server) => server.start()));
    const rates = [];
    for (const [kind] of COLUMNS) rates.push(await rate(rig, servers, kind));
    row([`${engine}, ${counted(instances, 'instance')}`, ...rates]);
  } finally {
    trial.end();
  }
}
