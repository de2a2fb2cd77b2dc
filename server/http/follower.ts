import type { RequestListener } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { refuse } from '@/lib/refusal';
import { problem } from './problem';

/** What another process has withdrawn is never served here for longer than this. */
const CURRENT_MS = 800;
const PATIENCE_MS = 5000;

export const databaseAway = () =>
  refuse(
    'store.away',
    'The site cannot reach its database just now.',
    'Nothing was changed. Try again in a minute.',
    { status: 503 },
  );

/** A database that is cut off gives no error, only silence. */
export async function promptly<Result>(read: Promise<Result>): Promise<Result> {
  const answered = new AbortController();
  const late = sleep(PATIENCE_MS, undefined, { signal: answered.signal }).then(() => {
    throw Object.assign(new Error('The database did not answer.'), { code: 'ETIMEDOUT' });
  });
  return Promise.race([read, late]).finally(() => answered.abort());
}

/**
 * Keeps a server from answering by a head that it has not just read. One that is cut off from the
 * database would otherwise go on serving, from its cache, what another has since withdrawn.
 */
export class Follower {
  private readAt = -Infinity;
  private reading: Promise<void> | null = null;

  constructor(
    private readonly readHead: () => Promise<void>,
    private readonly clock = () => performance.now(),
  ) {}

  /** Those who call while a read is under way share it. */
  follow(): Promise<void> {
    if (this.reading) return this.reading;
    const began = this.clock();
    return (this.reading = promptly(this.readHead())
      .then(() => void (this.readAt = began))
      .finally(() => (this.reading = null)));
  }

  /** Lets a request through once the head is as new as the request, give or take CURRENT_MS. */
  guard(listener: RequestListener): RequestListener {
    return (request, response) => {
      const since = this.clock() - CURRENT_MS;
      // The health check reads the database for itself.
      if (this.readAt >= since || request.url === '/healthz') return listener(request, response);
      this.reach(since).then(
        () => listener(request, response),
        async () => {
          const { refusal } = databaseAway();
          const answer = request.headers.accept?.includes('text/html')
            ? new Response(`${refusal.reason} ${refusal.next}\n`)
            : problem(databaseAway());
          const headers = { ...Object.fromEntries(answer.headers), 'cache-control': 'no-store' };
          response.writeHead(503, { ...headers, 'retry-after': '10' }).end(await answer.text());
        },
      );
    };
  }

  private async reach(since: number): Promise<void> {
    while (this.readAt < since) await this.follow();
  }
}
