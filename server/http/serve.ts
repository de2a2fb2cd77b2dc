import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { refusalOf, refuse } from '@/lib/refusal';
import type { Environment } from '../environment';
import { logFault } from '../logger';
import { archiver } from '../mirror/archive';
import { packagePath } from '../paths';
import { setRunning } from '../site/current';
import type { Site } from '../site/site';
import { front } from './front';
import { stylesheets } from './stylesheets';

/** How soon a change made by another process shows here. */
const CATCH_UP_MS = 200;
const MAIL_MS = 15_000;
const LAST_REQUESTS_MS = 5000;

/** The site's public address decides whether cookies are secure, and where a provider returns to. */
async function readAddress(site: Site): Promise<URL> {
  const address = new URL((await site.ask('settings.get', {})).url);
  process.env.NEXTAUTH_URL = address.origin;
  return address;
}

async function startPages(site: Site, environment: Environment, dev: boolean, server: Server) {
  const { host, port, mail, provider } = environment;
  Object.assign(process.env, {
    NODE_ENV: dev ? 'development' : 'production',
    NEXT_TELEMETRY_DISABLED: '1',
    NEXT_SERVER_ACTIONS_ENCRYPTION_KEY: site.secrets.formKey,
  });
  setRunning({ site, stylesheets: stylesheets(), mirrorArchive: archiver(site), mail, provider });
  const { default: next } = await import('next');
  // Next.js takes WebSocket upgrades on the server that it is given. Only reloading needs them.
  const httpServer = dev ? server : createServer();
  const app = next({ dir: packagePath(), dev, hostname: host, port, httpServer });
  await app.prepare();
  return app;
}

/** Does `work` again and again until `signal` aborts. A refusal ends it; a fault is only logged. */
async function repeat(
  doing: string,
  milliseconds: number,
  signal: AbortSignal,
  work: () => Promise<unknown>,
) {
  while (!signal.aborted) {
    await work().catch((error: unknown) => {
      if (refusalOf(error)) throw error;
      logFault(doing, error);
    });
    await sleep(milliseconds, undefined, { signal }).catch(() => undefined);
  }
}

/** Serves until `signal` aborts, then finishes what is in flight. */
export async function serve(
  site: Site,
  environment: Environment,
  { dev, signal, ready }: { dev: boolean; signal: AbortSignal; ready: () => Promise<void> | void },
) {
  const { host, port, proxies, mail } = environment;
  const server = createServer();
  let address = await readAddress(site);
  const app = await startPages(site, environment, dev, server);
  const pages = app.getRequestHandler();
  const { listener, cache } = front(site, { pages, proxies, dev, address: () => address });
  server.on('request', listener).listen(port, host);
  await once(server, 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    const why = code === 'EADDRINUSE' ? 'another program is using it' : code;
    throw refuse(
      'serve.listen',
      `Port ${port} on ${host} cannot be opened: ${why}.`,
      'Set PORT or HOST to another.',
    );
  });
  await ready();

  let { shown } = site.head;
  const chores = [
    repeat('reading the head', CATCH_UP_MS, signal, async () => {
      await site.catchUp();
      if (shown === site.head.shown) return;
      shown = site.head.shown;
      cache.sweep();
      address = await readAddress(site);
    }),
  ];
  if (mail) {
    const { Outbox } = await import('../mail/outbox');
    const outbox = new Outbox(site, mail);
    chores.push(repeat('sending mail', MAIL_MS, signal, () => outbox.sweep()));
  }
  try {
    await Promise.all(chores);
  } finally {
    const closed = once(server.close(), 'close');
    await Promise.race([closed, sleep(LAST_REQUESTS_MS)]);
    await app.close();
  }
}
