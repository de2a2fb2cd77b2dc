import { once } from 'node:events';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openCheckpoint } from '@/lib/log/checkpoint';
import { parseVerifierKey } from '@/lib/log/note';
import { decodeBundle, tilePath, tilesFrom } from '@/lib/log/tiles';
import type { Location } from '@/server/store/store';
import { Clients } from './clients';
import { newCluster } from './cluster';
import { Instance, onrecord, type Running } from './instance';
import { badLogLines, brokenPromises, forks, timesGoingBack, type Found } from './ledger';
import { makeSite, type Made } from './site';
import { until, type Trial } from './trial';

export type Engine = 'SQLite' | 'PostgreSQL';

/** A site, its server and its clients, with the checks that follow every fault. */
export class Rig {
  readonly clients: Clients;
  readonly server: Instance;
  /** Commands that were committed though their client never heard so. */
  unheard = 0;
  private readonly servers: Instance[] = [];
  private checked = { writes: 0, entries: 0 };

  private constructor(
    private readonly trial: Trial,
    readonly location: Location,
    readonly made: Made,
  ) {
    this.clients = new Clients(trial, made);
    this.server = this.another(location);
  }

  static async at(trial: Trial, { folder = trial.newFolder(), databaseUrl }: Partial<Location>) {
    const location = { folder: path.join(folder, 'site'), databaseUrl };
    return new Rig(trial, location, await makeSite(location));
  }

  static async on(trial: Trial, engine: Engine): Promise<Rig> {
    return Rig.at(trial, engine === 'SQLite' ? {} : { databaseUrl: (await newCluster(trial)).url });
  }

  another(location: Location, running?: Running): Instance {
    const server = new Instance(this.trial, location, running);
    this.servers.push(server);
    return server;
  }

  /** Waits until so many more commands have been acknowledged, or have failed. */
  more(outcome: 'acknowledged' | 'failed', count: number): Promise<void> {
    const target = this.clients[outcome] + count;
    const reached = () => {
      if (!this.server.isAlive) throw new Error('The server has stopped.');
      return this.clients[outcome] >= target;
    };
    return until(`${count} more are ${outcome}`, reached, 2);
  }

  /** Does `fault` at a moment that the seed picks, with the clients at work until it is done. */
  async underLoad(fault: () => Promise<unknown>, servers = [this.server]): Promise<void> {
    const { dice } = this.trial;
    // Without a pause, clients of a server that is down would do nothing but fail.
    const stop = this.clients.load(servers, () => sleep(5));
    await this.more('acknowledged', dice(5, 30));
    await sleep(dice(0, 20));
    await fault().finally(stop);
  }

  /** Holds what the clients were told since the last check against what the site serves now. */
  async check(server = this.server): Promise<void> {
    const { clients, checked } = this;
    await server.healthy();
    const writes = clients.writes.slice(checked.writes);
    const failed = writes.filter(({ status = 500 }) => status >= 500);
    const stored = new Set((await this.marks(server, checked.entries)).map(({ mark }) => mark));
    this.unheard += failed.filter(({ mark }) => stored.has(mark)).length;

    // A client sends again what may be sent again. That, and new work, must succeed.
    const again = failed.filter(({ kind }) => kind !== 'view').slice(0, 12);
    const fresh = (['view', 'record', 'session'] as const).map((kind) => clients.compose(kind));
    await Promise.all([...again, ...fresh].map((write) => clients.send(server, write)));
    for (const { status = 500, mark } of [...again, ...fresh])
      this.trial.expect(status < 300, `With the fault gone, ${mark} was answered ${status}.`);

    const found = await this.find(server, checked.entries);
    this.note(forks(clients.checkpoints, found), brokenPromises([...writes, ...fresh], found));
    this.checked = { writes: clients.writes.length, entries: found.entries.length };
  }

  async audit(): Promise<void> {
    const lines: string[] = [];
    const [status] = await once(onrecord(this.location, ['audit'], lines), 'close');
    this.trial.expect(status === 0, `The audit failed: ${lines.slice(-3).join(' ')}`);
  }

  /** Checks everything from the first entry on, and says how much that was. */
  async finish(server = this.server): Promise<string> {
    const { clients, made } = this;
    const found = await this.find(server, 0);
    const page = await server.get('/constitution');
    this.trial.expect(page.includes('applies to all'), 'The constitution is not served.');
    const status = await server.stop('SIGTERM');
    this.trial.expect(status === 0, `The last stop ended with ${status}.`);
    await this.audit();
    const secrets = [...Object.values(made.tokens), path.basename(made.link), ...clients.links];
    this.note(
      forks(clients.checkpoints, found),
      timesGoingBack(found),
      brokenPromises(clients.writes, found),
      ...this.servers.map(({ log }) => badLogLines(log, secrets)),
    );
    return `${clients.acknowledged} commands acknowledged, ${clients.failed} failed (${this.unheard} of them committed), ${clients.checkpoints.size} checkpoints`;
  }

  note(...findings: string[][]): void {
    for (const finding of findings.flat()) this.trial.findings.add(finding);
  }

  /** Reads the log as a stranger does, and the access log as an authorized person. */
  private async find(server: Instance, from: number): Promise<Found> {
    const checkpoint = (await server.get('/log/checkpoint')).toString();
    const { size } = await openCheckpoint(checkpoint, parseVerifierKey(this.made.key));
    this.clients.checkpoints.add(checkpoint);
    const entries = [];
    for (const tile of tilesFrom('entries', 0, size))
      entries.push(...decodeBundle(await server.get(`/log/${tilePath(tile)}`)));
    this.trial.expect(entries.length === size, 'The log has a gap.');
    return { entries, marks: await this.marks(server, from) };
  }

  private async marks(server: Instance, from: number): Promise<Found['marks']> {
    type Item = { entry?: number; revision?: number; purpose?: string; title?: { text?: string } };
    const headers = { authorization: `Bearer ${this.made.tokens.authorized}` };
    const marks = [];
    for (const list of [`restricted/${this.made.record}/views`, 'restricted']) {
      for (let cursor = ''; ;) {
        const page = await server.get(`/api/v1/${list}?limit=100${cursor}`, { headers });
        const { items, next } = JSON.parse(page.toString()) as {
          items: Item[];
          next: number | null;
        };
        const rows = items.map(({ entry, revision, purpose, title }) => ({
          mark: purpose ?? title?.text ?? '',
          entry: entry ?? revision ?? 0,
        }));
        marks.push(...rows);
        if (next === null || rows.some(({ entry }) => entry < from)) break;
        cursor = `&cursor=${next}`;
      }
    }
    return marks;
  }
}
