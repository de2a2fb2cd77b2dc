import pino from 'pino';
import { refusalOf } from '@/lib/refusal';
import { causeOf, codeOf } from './causes';

export const jsonLines = (stream: NodeJS.WritableStream) =>
  pino(
    {
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    stream,
  );

/** Writes to standard error, since standard output belongs to the command. */
export const logger = jsonLines(process.stderr);

/** A message may itself hold lines like frames, so only what follows it is read. */
function framesOf({ stack = '', message }: Error): string[] {
  const start = stack.indexOf(`: ${message}\n`);
  // The message was changed after the stack was written, so where it ends cannot be told.
  if (message && start < 0) return [];
  const frames = stack.slice(message ? start + message.length + 2 : 0).split('\n');
  return frames.slice(1).flatMap((line) => /^ {4}at (.+:\d+:\d+\)?)$/.exec(line)?.[1] ?? []);
}

/** Where a fault happened and of what sort it is, and never its message, which may quote a body. */
export function describeFault(error: unknown) {
  if (!(error instanceof Error)) return {};
  return {
    name: error.name,
    code: codeOf(error),
    cause: causeOf(error),
    rule: refusalOf(error)?.rule,
    // What the console shows in place of an error, so that a report can be matched to its line.
    digest: 'digest' in error ? /^\d+/.exec(String(error.digest))?.[0] : undefined,
    at: framesOf(error),
  };
}

export function logFault(doing: string, error: unknown): void {
  logger.error({ doing, ...describeFault(error) }, 'fault');
}

/** For work that is tried again and again: logs when it starts to fail, and when it stops. */
export class Outage {
  private cause: string | null = null;

  constructor(private readonly doing: string) {}

  failed(error: unknown): void {
    const cause = codeOf(error) ?? '';
    if (cause !== this.cause) logFault(this.doing, error);
    this.cause = cause;
  }

  passed(): void {
    if (this.cause !== null) logger.info({ doing: this.doing }, 'working again');
    this.cause = null;
  }
}

/**
 * Makes the log all that this process writes. Next.js, React and Prisma print errors whole, with
 * the values that caused them, so of what they print only the sort and the place are kept.
 */
export function logEverything(): void {
  // A log that cannot be written, as on a full disk, must not stop the site.
  process.stderr.on('error', () => undefined);
  const printer =
    (level: 'info' | 'warn' | 'error') =>
    (...printed: unknown[]) => {
      const error = printed.find((part) => part instanceof Error);
      // Without its words, a note of progress says nothing.
      if (!error && level === 'info') return;
      const fault = error ? describeFault(error) : { at: framesOf(new Error()).slice(1) };
      logger[level](fault, 'a library printed something, whose words are left out');
    };
  const [info, warn, error] = [printer('info'), printer('warn'), printer('error')];
  Object.assign(console, { log: info, info, debug: info, dir: info, warn, error, trace: error });
  process.removeAllListeners('warning');
  process.on('warning', (warning) => logger.warn(describeFault(warning), 'warning'));
  // Next.js keeps the process alive after one of these too.
  process.on('uncaughtException', (fault) => logFault('something that nothing waited for', fault));
}
