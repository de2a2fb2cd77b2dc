// A receipt has to outlast the redirect that follows most commands, so it travels in a cookie.
import { cookies } from 'next/headers';
import { cookie } from './auth';
import { currentCaller } from './session';

const COOKIE = 'onrecord-receipt';
const SECONDS = 600;

async function account(): Promise<string | null> {
  const caller = await currentCaller();
  return typeof caller === 'object' && caller && 'account' in caller ? caller.account : null;
}

export async function keepReceipt(entries: number[]): Promise<void> {
  const jar = await cookies();
  const value = entries.length > 0 ? [await account(), entries[0], entries.at(-1)].join('.') : '';
  jar.set(COOKIE, value, { ...cookie('sign-in').options, path: '/console', maxAge: SECONDS });
}

/** The entries of the last command, if whoever is signed in now is the one who did it. */
export async function lastReceipt(): Promise<{ first: number; last: number } | null> {
  const value = (await cookies()).get(COOKIE)?.value ?? '';
  const [, whose, first, last] = /^([\w-]+)\.(\d+)\.(\d+)$/.exec(value) ?? [];
  return whose === (await account()) ? { first: Number(first), last: Number(last) } : null;
}
