import { votesCsv } from '@/lib/vote-reports/export';
import { route } from '../_kit/route';
import { allMotions } from '../votes/asking';

export const GET = route(async (visit) => ({
  type: 'text/csv; charset=utf-8',
  headers: { 'content-disposition': 'attachment; filename="votes.csv"' },
  body: votesCsv(await allMotions(visit), (await visit.frame()).zone),
}));
