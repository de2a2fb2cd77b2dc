import type { Live } from './parsed';

/** What stands for a live component where only words can: in search, feeds and redlines. */
export function describeLive(live: Live): string {
  if (live.name === 'Votes') return `[Voting table of Motion ${live.motion}]`;
  if (live.name === 'Status') return `[Status of ${live.clause}]`;
  return live.clause ? `[Errata of ${live.clause}]` : '[Errata]';
}
