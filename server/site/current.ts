import type { Environment } from '../environment';
import type { Caller } from '../runner/caller';
import type { Site } from './site';

/** What the front server hands to Next.js, whose bundles would each make a copy of any module. */
export interface Running extends Partial<Pick<Environment, 'mail' | 'provider'>> {
  site: Site;
  /** The addresses of the stylesheets, which change with their contents. */
  stylesheets: { site: string; console: string };
  /** The address of a mirror that is being rendered, where it is not the site's own. */
  url?: string;
  /** Makes a mirror for the console's download. */
  mirrorArchive?: (caller: Caller) => Promise<Response>;
}

const shared = globalThis as { onrecord?: Running; onrecordFor?: WeakMap<Request, Running> };

export function setRunning(running: Running): void {
  shared.onrecord = running;
}

/** A request for a page of another site than the running one: a mirror, or a verifier's replica. */
export function requestOf(running: Running, path: string): Request {
  const request = new Request(`http://localhost${path}`);
  (shared.onrecordFor ??= new WeakMap()).set(request, running);
  return request;
}

export const runningFor = (request: Request) => shared.onrecordFor?.get(request) ?? running();

export function running(): Running {
  if (!shared.onrecord) throw new Error('Start the site with `npm start` or `onrecord serve`.');
  return shared.onrecord;
}
