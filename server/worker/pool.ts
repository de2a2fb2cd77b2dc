import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import { refuse } from '@/lib/refusal';
import { packagePath } from '../paths';
import type { Answer, Order } from './entry';
import type { jobs } from './jobs';

type Jobs = typeof jobs;

const DEADLINE_SECONDS = 14;

let pool: Piscina<Order, Answer> | undefined;

/** Runs a job off the main thread, so that a text built to be slow cannot stop the site. */
export async function inWorker<Name extends keyof Jobs>(
  job: Name,
  ...args: Parameters<Jobs[Name]>
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  pool ??= new Piscina({
    filename: pathToFileURL(packagePath('dist/server/worker.js')).href,
    minThreads: 0,
    maxThreads: 2,
    idleTimeout: 60_000,
    resourceLimits: { maxOldGenerationSizeMb: 2048 },
  });
  const signal = AbortSignal.timeout(DEADLINE_SECONDS * 1000);
  const answer = await pool.run({ job, args }, { signal }).catch((error: unknown) => {
    if (!signal.aborted) throw error;
    throw refuse(
      'worker.deadline',
      `The text could not be worked through within the limit of ${DEADLINE_SECONDS} seconds.`,
      'Look for long runs of brackets, stars or quote marks, or split it into smaller files.',
      { status: 422 },
    );
  });
  if ('result' in answer) return answer.result as Awaited<ReturnType<Jobs[Name]>>;
  const { refusal } = answer;
  throw refuse(refusal.rule, refusal.reason, refusal.next, refusal);
}
