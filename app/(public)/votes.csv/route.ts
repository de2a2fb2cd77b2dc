import { CSV_HEADING, motionCsv } from '@/lib/vote-reports/export';
import { route } from '../_kit/route';
import { allMotions } from '../votes/asking';

export const GET = route(async (visit) => {
  const { zone, titles } = await visit.frame();
  const rows = await allMotions(visit, (motion) => motionCsv(motion, zone, titles));
  return {
    type: 'text/csv; charset=utf-8',
    headers: { 'content-disposition': 'attachment; filename="votes.csv"' },
    body: Buffer.concat([Buffer.from(CSV_HEADING), ...rows]),
  };
});
