import { Hono } from 'hono';
import { IMMUTABLE, keep } from '@/lib/http';
import { parseTilePath } from '@/lib/log/tiles';
import { notFound } from '@/lib/refusal';
import { readTile } from '../log/tiles';
import type { Site } from '../site/site';

const ANY_ORIGIN = { 'access-control-allow-origin': '*' };

/** The log as c2sp.org/tlog-tiles has it, and the public bodies beside it. */
export function logFiles(site: Site) {
  return new Hono()
    .get('/checkpoint', async (request) => {
      const { checkpoint } = await site.store.head();
      return request.body(checkpoint, 200, {
        'content-type': 'text/plain; charset=utf-8',
        ...ANY_ORIGIN,
        ...keep('size'),
      });
    })
    .get('/tile/*', async (request) => {
      const tile = parseTilePath(request.req.path.slice('/log/'.length));
      const bytes =
        tile &&
        ((await readTile(site.store, site.head.size, tile)) ??
          // Another instance may have signed a checkpoint that this one has not seen yet.
          (await readTile(site.store, (await site.store.head()).size, tile)));
      if (!bytes) throw notFound('tile');
      const headers = { 'content-type': 'application/octet-stream', 'cache-control': IMMUTABLE };
      return request.body(new Uint8Array(bytes), 200, {
        ...headers,
        ...ANY_ORIGIN,
        ...keep('ever'),
      });
    })
    .get('/bodies/:bundle{0|[1-9][0-9]*}', async (request) => {
      const bodies = await site.ask('log.bodies', { bundle: Number(request.req.param('bundle')) });
      return request.json(bodies, 200, { ...ANY_ORIGIN, ...keep('size') });
    });
}
