import { setImmediate } from 'node:timers/promises';
import type { Actor } from '@/lib/access/permission';
import type { Signer } from '@/lib/log/note';
import { refusalOf } from '@/lib/refusal';
import type { Head, Store } from '../store/store';
import type { Reader } from '../store/types';
import { Act } from './act';
import { Commit } from './commit';
import type { Surroundings } from './context';

/** A command that is validated and waits for its turn under the write lock. */
export interface Job<Result = unknown> {
  bulk: boolean;
  /** Reads the actor's rights again, as they stand after every earlier command. */
  authorize(commit: Commit): Promise<Actor | null>;
  /** Jobs of the same `who` that share a run are read for together. */
  gather?: { who: string; input: unknown; read(act: Act, inputs: unknown[]): Promise<void> };
  run(act: Act): Promise<Result>;
}

export interface Done<Result = unknown> {
  result: Result;
  /** The indexes of the entries that the command made. */
  entries: number[];
  /** A signed checkpoint that covers them. */
  checkpoint: string;
}

interface Waiting {
  job: Job;
  resolve(done: Done): void;
  reject(error: unknown): void;
}

export interface QueueParts extends Surroundings {
  store: Store;
  clock: () => number;
  /** Gives the key to sign with, or throws if this process may not add to the log as it stands. */
  checkHead(db: Reader, head: Head): Promise<Signer>;
  /** Called after each commit, before any result leaves. */
  committed(head: Head): Promise<void>;
}

const MOST_IN_A_COMMIT = 512;

/** The unbroken run of bulk jobs that starts at `at`. */
function runFrom(batch: Waiting[], at: number): Job[] {
  const jobs = batch.slice(at).map(({ job }) => job);
  const end = jobs.findIndex(({ bulk }) => !bulk);
  return end < 0 ? jobs : jobs.slice(0, end);
}

async function gatherFor(act: Act, { gather }: Job, run: () => Job[]): Promise<void> {
  if (!gather) return;
  const inputs = () =>
    run().flatMap((job) => (job.gather?.who === gather.who ? [job.gather.input] : []));
  await act.shared(`gathered ${gather.who}`, () => gather.read(act, inputs()));
}

/** Runs commands in order. Those that wait together share one durable commit. */
export class Queue {
  private readonly waiting: Waiting[] = [];
  private draining: Promise<void> | null = null;

  constructor(private readonly parts: QueueParts) {}

  add<Result>(job: Job<Result>): Promise<Done<Result>> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ job, resolve: resolve as Waiting['resolve'], reject });
      this.draining ??= this.drain();
    });
  }

  async idle(): Promise<void> {
    await this.draining;
  }

  private async drain(): Promise<void> {
    do {
      // Lets the requests that have already arrived join this commit.
      await setImmediate();
      await this.commit(this.waiting.splice(0, MOST_IN_A_COMMIT));
    } while (this.waiting.length > 0);
    this.draining = null;
  }

  private async commit(batch: Waiting[]): Promise<void> {
    const { store, clock } = this.parts;
    const answers: ((head: Head) => void)[] = [];
    let rolledBack = false;
    try {
      const head = await store.write(async (db, before) => {
        const signer = await this.parts.checkHead(db, before);
        const commit = new Commit(db, before, this.parts, Math.max(clock(), before.time));
        try {
          for (const [at, waiting] of batch.entries()) {
            answers.push(await this.attempt(commit, waiting, () => runFrom(batch, at)));
          }
          await commit.catchUp();
          return await commit.log.close(commit.now, signer);
        } catch (error) {
          rolledBack = true;
          throw error;
        }
      });
      await this.parts.committed(head);
      for (const answer of answers) answer(head);
    } catch (error) {
      // Alone, each command fails only for itself. A failed COMMIT may yet have gone through, so
      // that is never tried again.
      if (rolledBack && batch.length > 1) for (const waiting of batch) await this.commit([waiting]);
      else for (const waiting of batch) waiting.reject(error);
    }
  }

  /** Runs one command, and returns how to answer it once the commit is durable. */
  private async attempt(
    commit: Commit,
    waiting: Waiting,
    run: () => Job[],
  ): Promise<(head: Head) => void> {
    const { job } = waiting;
    if (!job.bulk) await commit.catchUp();
    let act: Act | undefined;
    let result: unknown;
    try {
      act = new Act(commit, await job.authorize(commit));
      if (job.bulk) await gatherFor(act, job, run);
      result = await job.run(act);
    } catch (error) {
      if (act?.settled || !refusalOf(error)) throw error;
      return () => waiting.reject(error);
    }
    await act.handOver();
    if (!job.bulk) await commit.catchUp();
    const entries = act.events.map(({ index }) => index);
    return ({ checkpoint }) => waiting.resolve({ result, entries, checkpoint });
  }
}
