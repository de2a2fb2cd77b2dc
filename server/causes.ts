// What can be said of a fault without its message, which may quote a body.

const CAUSES: [code: RegExp, words: string][] = [
  [/^(ENOSPC|EDQUOT|SQLITE_FULL|SQLITE_IOERR_SHMSIZE|53100)$/, 'The disk is full.'],
  [
    /^(EACCES|EPERM|EROFS|SQLITE_READONLY|SQLITE_CANTOPEN)/,
    'A file or folder may not be read or written by this user.',
  ],
  [/^(SQLITE_IOERR|EIO$|58030$)/, 'The disk could not be read or written.'],
  [/^(SQLITE_NOTADB|SQLITE_CORRUPT|XX00[12]$)/, 'The database is damaged.'],
  [/^(SQLITE_BUSY|P1008$)/, 'The database stayed busy for too long.'],
  [/^(57P0\d|08\w{3}|P10(01|02|17))$/, 'The database cannot be reached.'],
  [/^(ECONN(REFUSED|RESET|ECTION)|ESOCKET|ETIMEDOUT|ENOTFOUND)$/, 'A connection failed.'],
  [/^(53300|P2037)$/, 'PostgreSQL has no connections to spare.'],
  [/^25006$/, 'The database is read-only.'],
  [/^42501$/, 'The PostgreSQL user lacks a privilege.'],
  [/^EAUTH$/, 'The mail server refused the name or password in SMTP_URL.'],
];

interface Coded {
  code?: unknown;
  cause?: { originalCode?: unknown };
  meta?: { driverAdapterError?: Coded };
}

/** The database's own code where Prisma has wrapped it, and otherwise the error's. */
export function codeOf(error: unknown): string | undefined {
  const { code, cause, meta } = (error ?? {}) as Coded;
  const found = (meta?.driverAdapterError?.cause ?? cause)?.originalCode ?? code;
  return typeof found === 'string' && /^[A-Z\d_]{1,60}$/.test(found) ? found : undefined;
}

/** In words for an operator, where the fault is one of the machine's. */
export function causeOf(error: unknown): string | undefined {
  const code = codeOf(error) ?? '';
  return CAUSES.find(([pattern]) => pattern.test(code))?.[1];
}
