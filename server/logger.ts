import pino from 'pino';

/** Writes to standard error, since standard output belongs to the command. */
export const logger = pino({ base: undefined }, pino.destination({ fd: 2, sync: true }));

/** Logs where a fault happened, and never its message, which may quote a body. */
export function logFault(doing: string, error: unknown): void {
  if (!(error instanceof Error)) return logger.error({ doing }, 'fault');
  const stack = error.stack?.split(error.message).at(-1) ?? '';
  const at = stack.split('\n').flatMap((line) => /^\s+at (.+)/.exec(line)?.[1] ?? []);
  const code = 'code' in error ? error.code : undefined;
  logger.error({ doing, name: error.name, code, at }, 'fault');
}
