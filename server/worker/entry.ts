import { refusalOf, type Refusal } from '@/lib/refusal';
import { jobs } from './jobs';

export interface Order {
  job: keyof typeof jobs;
  args: unknown[];
}

export type Answer = { result: unknown } | { refusal: Refusal };

export default async function work({ job, args }: Order): Promise<Answer> {
  try {
    const run = (await jobs[job]()) as (...args: unknown[]) => unknown;
    return { result: await run(...args) };
  } catch (error) {
    // An error's own fields do not cross to the main thread.
    const refusal = refusalOf(error);
    if (refusal) return { refusal };
    throw error;
  }
}
