import type { Site } from './site';

/** What the front server hands to Next.js, whose bundles would each make a copy of any module. */
export interface Running {
  site: Site;
  /** The addresses of the stylesheets, which change with their contents. */
  stylesheets: { site: string; console: string };
}

const shared = globalThis as { onrecord?: Running };

export function setRunning(running: Running): void {
  shared.onrecord = running;
}

export function running(): Running {
  if (!shared.onrecord) throw new Error('Start the site with `npm start` or `onrecord serve`.');
  return shared.onrecord;
}
