import { notFound } from '@/lib/refusal';
import { id } from '@/lib/schema';
import type { Visit } from '../_kit/visit';

export function clauseId(visit: Visit): string {
  const { data } = id.safeParse(visit.param('id'));
  if (!data) throw notFound('clause');
  return data;
}
