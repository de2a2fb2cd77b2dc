// A site that is served by another process, with the means to call it as each of the cast.
import { readFileSync } from 'node:fs';
import { type Cast, SIGN_IN_HANDLES } from '@/content/example/cast';
import type { Stage } from '@/content/example/stage';
import { packagePath } from '@/server/paths';
import { openSite } from '@/server/site/open';
import type { Site } from '@/server/site/site';
import { cookieFor } from '../cookie';
import { startServer } from '../processes';

export const CLI = packagePath('dist/server/cli.js');

export interface Answer {
  status: number;
  text: string;
  headers: Headers;
}

export interface Served extends Stage {
  folder: string;
  url: string;
  /** Milliseconds from starting the process until the home page had arrived. */
  firstPage: number;
  /** By handle. */
  tokens: Map<string, string>;
  cookies: Map<string, string>;
  request(path: string, init?: RequestInit): Promise<Answer>;
  /** Resident memory in megabytes, now and at its highest. Linux alone tells. */
  memory(): { now: number; peak: number };
  stop(): Promise<void>;
}

async function signIn(site: Site, request: Served['request'], handle: string): Promise<string> {
  const cookie = await cookieFor(site, handle);
  if ((await request('/console', { headers: { cookie } })).status === 200) return cookie;
  throw new Error(`${handle} could not sign in.`);
}

/** The example's cast, found again by their handles, each with a new token. */
async function castOf(site: Site) {
  const db = site.store.reader;
  const named = await db.credential.findMany({ where: { NOT: { handle: { startsWith: 'p-' } } } });
  const [cast, tokens] = [{} as Record<string, Cast['architect']>, new Map<string, string>()];
  for (const { handle, account, version } of named) {
    const { nature, revoked } = await db.account.findUniqueOrThrow({ where: { id: account } });
    if (revoked) continue;
    const { token } = await site.run('accounts.token', { handle }, 'host');
    tokens.set(handle, token);
    cast[handle] = nature === 'person' ? { account, version } : { account, token };
  }
  return { cast: cast as Cast, tokens };
}

export async function serveSite(folder: string): Promise<Served> {
  // Opened here first, so that an upgrade of a kept site is no part of the time to start.
  const site = await openSite({ folder });
  const started = performance.now();
  const server = await startServer([CLI, 'serve'], { ONRECORD_DATA: folder, DATABASE_URL: '' });
  const url = `http://127.0.0.1:${server.port}`;
  const stop = () => server.stop().then(() => site.close());
  async function request(path: string, init?: RequestInit) {
    const response = await fetch(url + path, { redirect: 'manual', ...init });
    return { status: response.status, text: await response.text(), headers: response.headers };
  }
  function memory() {
    const status =
      process.platform === 'linux' ? readFileSync(`/proc/${server.pid}/status`, 'utf8') : '';
    const read = (name: string) =>
      Number(new RegExp(`${name}:\\s*(\\d+)`).exec(status)?.[1]) / 1024;
    return { now: read('VmRSS'), peak: read('VmHWM') };
  }
  try {
    await request('/');
    const firstPage = performance.now() - started;
    const cookies = new Map<string, string>();
    for (const handle of SIGN_IN_HANDLES) cookies.set(handle, await signIn(site, request, handle));
    const players = await castOf(site);
    return { site, folder, url, firstPage, cookies, request, memory, stop, ...players };
  } catch (error) {
    await stop();
    throw error;
  }
}
