import { FAULT, refusalOf } from '@/lib/refusal';
import { logFault } from '../logger';
import { json } from './json';

/** A refusal as RFC 9457 has it. */
export function problem(error: unknown): Response {
  if (!refusalOf(error)) logFault('answering a request', error);
  const { rule, reason, next, status, fields, withheld } = refusalOf(error) ?? FAULT;
  const body = {
    type: `urn:onrecord:rule:${rule}`,
    title: reason,
    status,
    detail: `${reason} ${next}`,
    rule,
    reason,
    next,
    withheld,
    fields,
  };
  const challenge = status === 401 && { 'www-authenticate': 'Bearer' };
  return json(body, status, { 'content-type': 'application/problem+json', ...challenge });
}
