import { isDeepStrictEqual } from 'node:util';
import { onceEach } from '@/lib/once-each';
import { jobs } from './jobs';
import type { Limit } from './lane';
import { keepers, runIn, strangers, type Jobs, type Outcome } from './pool';

/** Of the 15 seconds in which a request is answered. The rest is for receiving and storing. */
const REQUEST_SECONDS = 13;

/** Linear work on fewer characters than this is done before a thread would have started. */
const LONG = 250_000;

type Job = (...args: unknown[]) => unknown;
const loaded = onceEach((load: () => Promise<unknown>) => load());

/** The time that one request has for all its jobs together, their waits included. */
export class Budget implements Limit {
  ends: number;
  private readonly asked: { order: unknown; outcome: Promise<unknown> }[] = [];

  constructor(readonly seconds = REQUEST_SECONDS) {
    this.ends = performance.now() + seconds * 1000;
  }

  /**
   * A job that is asked for again gives the same object, which must not be changed. So what a
   * command works out before it takes the write lock costs nothing under it.
   */
  inWorker<Name extends keyof Jobs>(job: Name, ...args: Parameters<Jobs[Name]>): Outcome<Name> {
    const order = [job, args];
    const known = this.asked.find((one) => isDeepStrictEqual(one.order, order));
    if (known) return known.outcome as Outcome<Name>;
    const outcome = runIn(keepers, this, job, args);
    this.asked.push({ order, outcome });
    return outcome;
  }

  /** For work that anyone can ask for. */
  inPublicWorker<Name extends keyof Jobs>(job: Name, ...args: Parameters<Jobs[Name]>) {
    return runIn(strangers, this, job, args);
  }

  /** For work that grows only as `texts` do, and so needs a thread only if they are long. */
  ifLong<Name extends keyof Jobs>(
    texts: string[],
    job: Name,
    ...args: Parameters<Jobs[Name]>
  ): Outcome<Name> {
    if (texts.reduce((sum, { length }) => sum + length, 0) > LONG)
      return this.inWorker(job, ...args);
    return loaded(jobs[job]).then((run) => (run as Job)(...args)) as Outcome<Name>;
  }

  /** Stops the clock for work that must be done however long it takes. */
  async apart<Result>(work: () => Promise<Result>): Promise<Result> {
    const start = performance.now();
    const result = await work();
    this.ends += performance.now() - start;
    return result;
  }
}
