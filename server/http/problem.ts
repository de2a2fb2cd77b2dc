import { FAULT, refusalOf } from '@/lib/refusal';
import { logFault } from '../logger';

/** A refusal as RFC 9457 has it. */
export function problem(error: unknown): Response {
  if (!refusalOf(error)) logFault('answering a request', error);
  const { rule, reason, next, status, fields } = refusalOf(error) ?? FAULT;
  const body = {
    type: `urn:onrecord:rule:${rule}`,
    title: reason,
    status,
    detail: `${reason} ${next}`,
    rule,
    reason,
    next,
    fields,
  };
  const headers = new Headers({
    'content-type': 'application/problem+json',
    'cache-control': 'no-store',
  });
  if (status === 401) headers.set('www-authenticate', 'Bearer');
  return new Response(JSON.stringify(body), { status, headers });
}
