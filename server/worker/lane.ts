import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import { refuse } from '@/lib/refusal';
import { packagePath } from '../paths';
import type { Answer, Order } from './entry';

/** Each holds its texts in memory while it waits. */
export const MOST_WAITING = 32;

const busy = () =>
  refuse(
    'worker.busy',
    'The site is busy with other long texts, and did not get through this one.',
    'Try again in a minute.',
    { status: 503 },
  );

const tooSlow = (seconds: number) =>
  refuse(
    'worker.deadline',
    `The text could not be worked through within the limit of ${seconds} seconds.`,
    'Look for long runs of brackets, stars or quote marks, or split it into smaller files.',
    { status: 422 },
  );

export interface Limit {
  /** As a refusal names it. */
  seconds: number;
  /** By `performance.now()`. */
  ends: number;
}

/** Some threads and a queue for them. */
export class Lane {
  private pool: Piscina<Order, Answer> | undefined;
  private unfinished = 0;

  constructor(private readonly threads: number) {}

  async run(order: Order, { seconds, ends }: Limit): Promise<Answer> {
    const left = Math.ceil(ends - performance.now());
    if (left <= 0 || this.unfinished >= this.threads + MOST_WAITING) throw busy();
    const waits = this.unfinished >= this.threads;
    this.pool ??= new Piscina({
      filename: pathToFileURL(packagePath('dist/server/worker.js')).href,
      minThreads: 0,
      maxThreads: this.threads,
      // An idle thread holds 30 MB or more.
      idleTimeout: 5000,
      resourceLimits: { maxOldGenerationSizeMb: 2048, maxYoungGenerationSizeMb: 12 },
    });
    const signal = AbortSignal.timeout(left);
    this.unfinished += 1;
    try {
      return await this.pool.run(order, { signal });
    } catch (error) {
      if (!signal.aborted) throw error;
      // A text that spent its time in the queue is not to blame.
      throw waits ? busy() : tooSlow(seconds);
    } finally {
      this.unfinished -= 1;
    }
  }

  /** Gives back the threads' memory, if they have nothing to do. The next job starts them again. */
  async end(): Promise<void> {
    const { pool } = this;
    if (this.unfinished > 0) return;
    this.pool = undefined;
    await pool?.destroy();
  }
}
