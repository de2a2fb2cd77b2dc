import { motionJson } from '@/lib/vote-reports/export';
import { route } from '../_kit/route';
import { allMotions } from '../votes/asking';

export const GET = route(async (visit) => {
  const motions = await allMotions(visit, (motion) => JSON.stringify(motionJson(motion)));
  return { type: 'application/json; charset=utf-8', body: `{"motions":[${motions.join()}]}` };
});
