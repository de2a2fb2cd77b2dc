import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { refuse } from '@/lib/refusal';
import type { Environment } from '../environment';
import { archiver } from '../mirror/archive';
import { packagePath } from '../paths';
import { currentIndex } from '../search/current';
import { setRunning } from '../site/current';
import type { Site } from '../site/site';
import { Chores, clockWatch } from './chores';
import { drainer } from './drain';
import { Follower, promptly } from './follower';
import { front } from './front';
import { stylesheets } from './stylesheets';

/** How soon a change made by another process shows here. */
const CATCH_UP_MS = 200;
const MAIL_MS = 15_000;
const INDEX_MS = 2000;
/** The process that erases a text scrubs at once. This is for when that one failed, or died. */
const SCRUB_MS = 5000;

const LISTEN_FAULTS: Record<string, string> = {
  EADDRINUSE: 'another program is using it',
  EACCES: 'this user may not open it',
  EADDRNOTAVAIL: 'that is not an address of this machine',
  ENOTFOUND: 'no machine has that name',
};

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

async function listen(server: Server, { host, port }: Environment): Promise<void> {
  await once(server.listen(port, host), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw refuse(
      'serve.listen',
      `Port ${port} on ${host} cannot be opened: ${LISTEN_FAULTS[code ?? ''] ?? code}.`,
      'Set PORT or HOST to another.',
    );
  });
}

/** Serves until `signal` aborts, then finishes what is in flight. */
export async function serve(
  site: Site,
  environment: Environment,
  { dev, signal, ready }: { dev: boolean; signal: AbortSignal; ready: () => Promise<void> | void },
) {
  const { proxies, mail } = environment;
  const server = createServer();
  const drain = drainer(server);
  // A port that is taken is told of at once. Requests that come early wait for the pages.
  const early: Parameters<RequestListener>[] = [];
  let answer: RequestListener = (...exchange) => void early.push(exchange);
  server.on('request', (request, response) => answer(request, response));
  await listen(server, environment);

  let address = await readAddress(site);
  const app = await startPages(site, environment, dev, server);
  const pages = app.getRequestHandler();
  const { listener, cache } = front(site, { pages, proxies, dev, address: () => address });
  const follower = new Follower(() => site.catchUp());
  answer = follower.guard(listener);
  for (const exchange of early.splice(0)) answer(...exchange);
  await ready();

  let { shown } = site.head;
  const chores = new Chores(signal);
  chores.repeat('reading the head', CATCH_UP_MS, async () => {
    await follower.follow();
    if (shown === site.head.shown) return;
    const seen = site.head.shown;
    cache.sweep();
    address = await promptly(readAddress(site));
    shown = seen;
  });
  chores.repeat('scrubbing', SCRUB_MS, () => site.scrub());
  chores.repeat('reading the clock', CATCH_UP_MS, clockWatch(site));
  // So no reader waits for it, and withdrawn words leave the memory though nobody searches.
  const index = () => currentIndex(site.runner.context()).then(() => site.concordance.catchUp());
  chores.repeat('indexing', INDEX_MS, index, { after: INDEX_MS });
  if (mail) {
    const { Outbox } = await import('../mail/outbox');
    const outbox = new Outbox(site, mail);
    chores.repeat('sending mail', MAIL_MS, () => outbox.sweep(chores.signal));
  }
  await chores.stopped();
  await drain();
  await app.close();
  await chores.finished();
}
