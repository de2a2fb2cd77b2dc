import { refuse } from '@/lib/refusal';
import type { jobs } from './jobs';
import { Lane, type Limit } from './lane';

export type Jobs = { [Name in keyof typeof jobs]: Awaited<ReturnType<(typeof jobs)[Name]>> };
export type Outcome<Name extends keyof Jobs> = Promise<Awaited<ReturnType<Jobs[Name]>>>;

export const KEEPERS_THREADS = 2;

/** Apart, so that neither strangers nor those who keep the record can hold the others up. */
export const keepers = new Lane(KEEPERS_THREADS);
export const strangers = new Lane(1);

/** Runs a job off the main thread, so that a text built to be slow cannot stop the site. */
export async function runIn<Name extends keyof Jobs>(
  lane: Lane,
  limit: Limit,
  job: Name,
  args: Parameters<Jobs[Name]>,
): Outcome<Name> {
  const answer = await lane.run({ job, args }, limit);
  if ('result' in answer) return answer.result as Awaited<Outcome<Name>>;
  const { refusal } = answer;
  throw refuse(refusal.rule, refusal.reason, refusal.next, refusal);
}

export const endWorkers = () => Promise.all([keepers.end(), strangers.end()]);
