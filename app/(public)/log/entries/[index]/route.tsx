import { EntryPage } from '@/components/log/entry-page';
import { notFound } from '@/lib/refusal';
import { route } from '../../../_kit/route';

export const GET = route(async (visit) => {
  const [, digits, isProof] = /^(0|[1-9]\d{0,8})(\.tlog-proof)?$/.exec(visit.param('index')) ?? [];
  if (!digits) throw notFound('entry');
  const index = Number(digits);
  if (isProof) {
    return {
      type: 'text/plain; charset=utf-8',
      keptFor: 'size',
      headers: { 'content-disposition': `attachment; filename="entry-${index}.tlog-proof"` },
      body: (await visit.ask('log.proof', { index })).proof,
    };
  }
  const [entry, { zone }] = await Promise.all([visit.ask('log.entry', { index }), visit.frame()]);
  return { title: `Log entry ${index}`, body: <EntryPage entry={entry} zone={zone} /> };
});
