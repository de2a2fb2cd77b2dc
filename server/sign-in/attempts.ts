// Counts tries in the database, so that every instance, and a restarted one, keeps the same count.
import { refuse } from '@/lib/refusal';
import { counted } from '@/lib/words';
import type { Site } from '../site/site';
import type { Reader, Writer } from '../store/types';
import { keyed } from './keyed';

const MINUTE = 60;
const HOUR = 3600;

const LIMITS = {
  address: { most: 60, seconds: 15 * MINUTE },
  'name at address': { most: 10, seconds: 15 * MINUTE },
  /** More than one address can reach by itself. */
  name: { most: 60, seconds: HOUR },
  'known browsers': { most: 10, seconds: 15 * MINUTE },
  'sign-in': { most: 10, seconds: 15 * MINUTE },
  codes: { most: 10, seconds: 6 * HOUR },
  resets: { most: 10, seconds: HOUR },
};

export interface Limit {
  key: string;
  most: number;
  seconds: number;
}

/** The key is hashed, since people type their passwords where the name should go. */
export const limit = (site: Site, by: keyof typeof LIMITS, ...values: string[]): Limit => ({
  key: keyed(site, by, ...values).toString('base64url'),
  ...LIMITS[by],
});

/** The seconds until all of these allow another try. */
async function waitFor(db: Reader, limits: Limit[], now: number): Promise<number> {
  const spent = limits.map(({ key, most }) => ({ key, count: { gte: most } }));
  const rows = await db.attempts.findMany({ where: { OR: spent } });
  return Math.max(0, ...rows.map(({ until }) => until - now));
}

/** Counts one try, unless a limit is spent. Gives the seconds to wait, which is 0 if it counted. */
export async function take(db: Writer, limits: Limit[], now: number): Promise<number> {
  const wait = await waitFor(db, limits, now);
  if (wait > 0) return wait;
  await db.attempts.deleteMany({ where: { until: { lte: now } } });
  for (const { key, seconds } of limits) {
    const create = { key, count: 1, until: now + seconds };
    await db.attempts.upsert({ where: { key }, create, update: { count: { increment: 1 } } });
  }
  return 0;
}

export const tooMany = (what: string, wait: number, otherwise = '') =>
  refuse(
    'throttle',
    `There have been too many ${what}.`,
    `Try again in ${counted(Math.ceil(wait / MINUTE), 'minute')}${otherwise}.`,
    { status: 429 },
  );

/** Counts a try before it is judged, so that many at once gain nothing. A flood takes no lock. */
export async function admit(site: Site, limits: Limit[], what: string): Promise<void> {
  const { store } = site;
  const wait =
    (await waitFor(store.reader, limits, site.now())) ||
    (await store.write((db) => take(db, limits, site.now())));
  if (wait > 0) throw tooMany(what, wait);
}

/** Takes back a try that was right. */
export const refund = (db: Writer, limits: Limit[]) =>
  db.attempts.updateMany({
    where: { key: { in: limits.map(({ key }) => key) }, count: { gt: 0 } },
    data: { count: { decrement: 1 } },
  });

export const forget = (db: Writer, { key }: Limit) => db.attempts.deleteMany({ where: { key } });
