import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { packagePath } from '@/server/paths';
import type { Location } from '@/server/store/store';
import { freePort } from '../processes';
import { until, type Trial } from './trial';

export interface Running {
  variables?: Record<string, string>;
  /** An open file that takes the log. */
  logTo?: number;
}

/** Runs the built command line. It gets no setting from outside, where one could name a real site. */
export function onrecord(
  { folder, databaseUrl = '' }: Location,
  args: string[],
  lines: string[],
  { variables, logTo }: Running = {},
): ChildProcess {
  const env = { ONRECORD_DATA: folder, DATABASE_URL: databaseUrl, ...variables };
  const child = spawn(process.execPath, [packagePath('dist/server/cli.js'), ...args], {
    env: { ...env, NODE_ENV: 'production' },
    stdio: ['ignore', 'pipe', logTo ?? 'pipe'],
  });
  for (const input of [child.stdout, child.stderr])
    if (input) createInterface({ input }).on('line', (line) => lines.push(line));
  return child;
}

/** One `onrecord serve`, through all its restarts. */
export class Instance {
  /** Every line that it has written, to either stream. */
  readonly log: string[] = [];
  port = 0;
  private child: ChildProcess | undefined;
  private closed: Promise<unknown> = Promise.resolve();

  constructor(
    trial: Trial,
    readonly location: Location,
    public running: Running = {},
  ) {
    trial.logs.push(this.log);
    trial.atEnd(() => this.signal('SIGKILL'));
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  get isAlive(): boolean {
    return this.child?.exitCode === null && this.child.signalCode === null;
  }

  said(words: string, from = 0): boolean {
    return this.log.slice(from).some((line) => line.includes(words));
  }

  async launch(): Promise<void> {
    this.port = await freePort();
    const variables = { ...this.running.variables, PORT: String(this.port), HOST: '127.0.0.1' };
    this.child = onrecord(this.location, ['serve'], this.log, { ...this.running, variables });
    this.closed = once(this.child, 'close');
  }

  /** Says whether it came to serve. */
  async tryToStart(): Promise<boolean> {
    const from = this.log.length;
    await this.launch();
    await until('the server starts', () => this.said('is serving', from) || !this.isAlive);
    if (!this.isAlive) await this.closed;
    return this.isAlive;
  }

  async start(): Promise<this> {
    if (await this.tryToStart()) return this;
    throw new Error(`The server did not start: ${this.log.at(-1)}`);
  }

  signal(name: NodeJS.Signals): void {
    this.child?.kill(name);
  }

  /** Gives the exit status, or the signal that ended it. */
  async stop(name?: NodeJS.Signals) {
    if (name) this.signal(name);
    await until('the server stops', () => !this.isAlive);
    await this.closed;
    return this.child?.exitCode ?? this.child?.signalCode;
  }

  /** Null if no answer came. One that broke off has its status, and no text. */
  async ask(path: string, init: RequestInit = {}) {
    const options = { ...init, redirect: 'manual', signal: AbortSignal.timeout(60_000) } as const;
    const response = await fetch(this.url + path, options).catch(() => null);
    if (!response) return null;
    const bytes = Buffer.from(await response.arrayBuffer().catch(() => new ArrayBuffer(0)));
    return { status: response.status, headers: response.headers, bytes, text: bytes.toString() };
  }

  async status(path: string): Promise<number | undefined> {
    return (await this.ask(path))?.status;
  }

  async get(path: string, init?: RequestInit): Promise<Buffer> {
    const answer = await this.ask(path, init);
    if (answer && answer.status < 300) return answer.bytes;
    throw new Error(
      `${path} answered ${answer?.status ?? 'nothing'}: ${answer?.text.slice(0, 200)}`,
    );
  }

  healthy(): Promise<void> {
    return until('/healthz answers 200', async () => {
      if (!this.isAlive) throw new Error(`The server has stopped: ${this.log.at(-1)}`);
      return (await this.status('/healthz')) === 200;
    });
  }
}
