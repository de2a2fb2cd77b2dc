import { sessionRecord } from '@/content/example/session-record';
import type { Instance } from './instance';
import { PLANT, RESTRICTED, type Write } from './ledger';
import type { Made } from './site';
import { diceFor, type Dice, type Trial } from './trial';

const CLIENTS = 8;

export interface Sent extends Write {
  path: string;
  init: RequestInit;
  /** Of the last answer, if one came. */
  status?: number;
}

export const posting = (token: string, input: object, headers = {}) => ({
  method: 'POST',
  headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json', ...headers },
  body: JSON.stringify(input),
});

/** Readers, authorized people and a reporter, who keep a note of all that they are told. */
export class Clients {
  readonly writes: Sent[] = [];
  readonly checkpoints = new Set<string>();
  readonly links: string[] = [];
  acknowledged = 0;
  /** Commands that were answered with a fault, or not at all. */
  failed = 0;
  /** Whether readers ask for pages, which a server that has just started is slow to load. */
  readsPages = true;
  private loads = 0;

  constructor(
    private readonly trial: Trial,
    private readonly made: Made,
  ) {}

  /** Keeps each client busy on one of the servers. The function that it gives stops them. */
  load(servers: Instance[], pause = async () => {}): () => Promise<void> {
    let going = true;
    const seed = `${this.trial.seed} load ${this.loads++}`;
    const clients = Array.from({ length: CLIENTS }, async (_, client) => {
      const dice = diceFor(`${seed} ${client}`);
      const server = servers[client % servers.length] as Instance;
      while (going) {
        const throws = dice(1, 10);
        if (throws <= 2) await this.read(server, dice);
        else {
          const kind = throws <= 6 ? 'view' : throws <= 9 ? 'session' : 'record';
          await this.send(server, this.compose(kind, dice(0, 4000)));
        }
        await pause();
      }
    });
    this.trial.atEnd(() => (going = false));
    return async () => {
      going = false;
      await Promise.all(clients);
    };
  }

  compose(kind: Write['kind'], bytes = 0): Sent {
    const { tokens, record } = this.made;
    const number = this.writes.length;
    const mark = `${PLANT}-${kind}-${number}`;
    const details = `${RESTRICTED} ${'and so on '.repeat(bytes / 10)}`;
    const session = () => ({
      ...sessionRecord(mark, `person-${number % 5}`, bytes),
      title: RESTRICTED,
    });
    const [path, init] =
      kind === 'view'
        ? [`/restricted/${record}/views`, posting(tokens.authorized, { purpose: mark })]
        : kind === 'session'
          ? ['/sessions', posting(tokens.reporter, session())]
          : [
              '/restricted',
              posting(
                tokens.authorized,
                { title: mark, reason: `${PLANT}Reason`, details },
                { 'idempotency-key': mark },
              ),
            ];
    const write = { kind, mark, path: `/api/v1${path}`, init };
    this.writes.push(write);
    return write;
  }

  async send(server: Instance, write: Sent): Promise<void> {
    const answer = await server.ask(write.path, write.init);
    write.status = answer?.status;
    if (!answer || answer.status >= 500) {
      this.failed += 1;
      this.trial.expect(!answer?.text.includes(PLANT), `A fault quoted a text: ${write.mark}.`);
      return;
    }
    const { status, headers, text } = answer;
    if (status >= 300) return this.trial.expect(false, `${write.kind} was refused: ${text}`);
    this.acknowledged += 1;
    write.disclosed = write.kind === 'view' || text.includes(RESTRICTED);
    // A session record that was there already makes no entry.
    if (headers.has('onrecord-entry')) {
      write.entry = Number(headers.get('onrecord-entry'));
      this.checkpoints.add(
        Buffer.from(headers.get('onrecord-checkpoint') ?? '', 'base64').toString(),
      );
    }
    this.links.push(...(text.match(/(?<=welcome\/)[\w-]+/) ?? []));
  }

  private async read(server: Instance, dice: Dice): Promise<void> {
    const pages = ['/constitution', '/restricted/1', `/search?q=${PLANT}Search`, this.made.link];
    const paths = [
      '/log/checkpoint',
      '/api/v1/restricted?limit=5',
      ...(this.readsPages ? pages : []),
    ];
    const path = paths[dice(0, paths.length - 1)] as string;
    const { status, text = '' } = (await server.ask(path)) ?? {};
    this.trial.expect(!text.includes(RESTRICTED), `${path} showed restricted text to anyone.`);
    if (path === '/log/checkpoint' && status === 200 && text) this.checkpoints.add(text);
  }
}
