import { FAULT, refusalOf } from '@/lib/refusal';
import { logFault } from '@/server/logger';
import { running } from '@/server/site/current';
import { currentCaller } from '../../../_kit/session';

/** A POST, so that no link or prefetch sets the host to work, and no other site can send the cookie. */
export async function POST(): Promise<Response> {
  try {
    const caller = await currentCaller();
    return (await running().mirrorArchive?.(caller)) ?? new Response(null, { status: 404 });
  } catch (error) {
    if (!refusalOf(error)) logFault('downloading a mirror', error);
    const { reason, next, status } = refusalOf(error) ?? FAULT;
    const headers = { 'content-type': 'text/plain; charset=utf-8' };
    return new Response(`${reason} ${next}\n`, { status, headers });
  }
}
