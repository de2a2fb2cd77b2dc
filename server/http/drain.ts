import { once } from 'node:events';
import type { Server, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

/** Longer than the slowest request may take, which is the parsing of a document. */
const LAST_REQUESTS_MS = 15_000;
/** A request may be on its way down a connection that looks idle. */
const ON_ITS_WAY_MS = 250;

/**
 * Gives a function that stops a server without cutting a request short. Left to itself, Node goes
 * on taking requests over every connection that is busy, and under load never finishes.
 */
export function drainer(server: Server): () => Promise<void> {
  let draining = false;
  const latest = new Map<unknown, ServerResponse>();
  const makeLast = (response: ServerResponse) => (response.shouldKeepAlive = false);
  server.on('connection', (socket) => socket.once('close', () => latest.delete(socket)));
  server.prependListener('request', ({ socket }, response) => {
    if (draining) makeLast(response);
    else latest.set(socket, response);
  });

  return async () => {
    draining = true;
    for (const response of latest.values()) makeLast(response);
    if (latest.size > 0) await sleep(ON_ITS_WAY_MS);
    const closed = once(server.close(), 'close');
    // Those whose answer had begun before this could not be told to close.
    const idle = setInterval(() => server.closeIdleConnections(), ON_ITS_WAY_MS);
    const late = setTimeout(() => server.closeAllConnections(), LAST_REQUESTS_MS);
    await closed;
    clearInterval(idle);
    clearTimeout(late);
  };
}
