import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { notFound } from '@/lib/refusal';
import type { Site } from '../site/site';
import { api } from '../api/routes';
import { mcp } from '../mcp/routes';
import { databaseAway, promptly } from './follower';
import { preflight } from './json';
import { logFiles } from './log-files';
import { problem } from './problem';

export const isForPrograms = (path: string) =>
  /^\/(api\/v1(\/|$)|log\/(checkpoint$|tile\/|bodies\/)|healthz$|mcp$)/.test(path);

/** Everything that programs call, which is all that does not go to Next.js. */
export function routes(site: Site) {
  return new Hono<{ Bindings: Partial<HttpBindings> }>()
    .use('/mcp', async ({ env }, next) => {
      await next();
      // It leaves a body that is over the limit half read, which would stall the connection.
      if (env?.incoming?.complete === false) env.incoming.removeAllListeners('data').resume();
    })
    .options('*', preflight)
    .get('/healthz', async (request) => {
      const headers = { 'cache-control': 'no-store' };
      return promptly(site.store.head()).then(
        ({ size }) => request.json({ status: 'ok', entries: size }, 200, headers),
        () => request.json({ status: 'unavailable', reason: databaseAway().message }, 503, headers),
      );
    })
    .route('/log', logFiles(site))
    .route('/api/v1', api(site))
    .route('/mcp', mcp(site))
    .notFound(() => problem(notFound('address')))
    .onError(problem);
}
