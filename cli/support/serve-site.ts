import { localAddress, type Environment } from '@/server/environment';
import { serve } from '@/server/http/serve';
import type { Site } from '@/server/site/site';

/** Serves until the process is told to stop. */
export async function serveSite(
  site: Site,
  environment: Environment,
  dev: boolean,
  ready?: () => Promise<void>,
) {
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());
  try {
    await serve(site, environment, {
      dev,
      signal: stop.signal,
      async ready() {
        console.log(`On Record is serving at ${localAddress(environment)}`);
        await ready?.();
      },
    });
  } finally {
    await site.close();
    // Next.js leaves timers and sockets behind that would keep the process alive.
    setTimeout(() => process.exit(), 100).unref();
  }
}
