import { refusalOf } from '@/lib/refusal';
import { causeOf } from '@/server/causes';
import type { Environment } from '@/server/environment';
import { serve } from '@/server/http/serve';
import { describeFault, logEverything, logger } from '@/server/logger';
import type { Site } from '@/server/site/site';

/** Past the time that the last requests get. Only a database that hangs takes this long. */
const GIVE_UP_MS = 25_000;

/** In sentences to a person at a terminal, and otherwise as a line of the log. */
export function sayWhyStopped(error: unknown): void {
  const refusal = refusalOf(error);
  const reason = refusal?.reason ?? causeOf(error) ?? 'A fault stopped the server.';
  if (refusal && process.stderr.isTTY) process.stderr.write(`${reason}\n${refusal.next}\n`);
  else
    logger.fatal(
      refusal ? { rule: refusal.rule, next: refusal.next } : describeFault(error),
      reason,
    );
  process.exitCode = 1;
}

function stopSignal(): AbortSignal {
  const stop = new AbortController();
  // A repeat changes nothing: one Ctrl-C under npm arrives twice, from the terminal and from npm.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop.abort(signal));
  stop.signal.addEventListener('abort', () => {
    logger.info({ signal: stop.signal.reason }, 'stopping');
    setTimeout(() => {
      logger.fatal('Stopped without waiting longer for what was in flight.');
      process.exit(1);
    }, GIVE_UP_MS).unref();
  });
  return stop.signal;
}

/** Serves until the process is told to stop. From here on, `console` writes only to the log. */
export async function serveSite(
  site: Site,
  environment: Environment,
  dev: boolean,
  ready: () => Promise<void> | void,
) {
  if (!dev) logEverything();
  for (const name of environment.unknown) logger.warn({ name }, 'This is no setting of On Record.');
  try {
    await serve(site, environment, { dev, signal: stopSignal(), ready }).finally(() =>
      site.close(),
    );
    logger.info('stopped');
  } catch (error) {
    sayWhyStopped(error);
  }
  // Next.js leaves timers and sockets behind that would keep the process alive.
  setTimeout(() => process.exit(), 100).unref();
}
