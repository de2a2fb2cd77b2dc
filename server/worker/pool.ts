import { refuse } from '@/lib/refusal';
import type { jobs } from './jobs';
import { Lane } from './lane';

type Jobs = { [Name in keyof typeof jobs]: Awaited<ReturnType<(typeof jobs)[Name]>> };

const DEADLINE_SECONDS = 14;

/** Apart, so that neither strangers nor those who keep the record can hold the others up. */
const keepers = new Lane(2, DEADLINE_SECONDS);
const strangers = new Lane(1, DEADLINE_SECONDS);

const runningIn =
  (lane: Lane) =>
  async <Name extends keyof Jobs>(
    job: Name,
    ...args: Parameters<Jobs[Name]>
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> => {
    const answer = await lane.run({ job, args });
    if ('result' in answer) return answer.result as Awaited<ReturnType<Jobs[Name]>>;
    const { refusal } = answer;
    throw refuse(refusal.rule, refusal.reason, refusal.next, refusal);
  };

/** Runs a job off the main thread, so that a text built to be slow cannot stop the site. */
export const inWorker = runningIn(keepers);

/** The same, for work that anyone can ask for. */
export const inPublicWorker = runningIn(strangers);

export const endWorkers = () => Promise.all([keepers.end(), strangers.end()]);
