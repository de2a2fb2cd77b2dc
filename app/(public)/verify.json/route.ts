import type { Pointers } from '@/lib/log/timeline';
import { route } from '../_kit/route';

export const GET = route(async (visit) => {
  const found = await visit.ask('log.pointers', {});
  const pointers: Pointers = { key: visit.site.verifierKey, ...found };
  return { type: 'application/json; charset=utf-8', body: `${JSON.stringify(pointers)}\n` };
});
