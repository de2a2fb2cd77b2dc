import { motionJson } from '@/lib/vote-reports/export';
import { route } from '../_kit/route';
import { allMotions } from '../votes/asking';

export const GET = route(async (visit) => ({
  type: 'application/json; charset=utf-8',
  body: JSON.stringify({ motions: (await allMotions(visit)).map(motionJson) }),
}));
