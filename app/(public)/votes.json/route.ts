import { motionJson } from '@/lib/vote-reports/export';
import { route } from '../_kit/route';
import { allMotions } from '../votes/asking';

export const GET = route(async (visit) => {
  const motions = await allMotions(visit, (motion) => JSON.stringify(motionJson(motion)), ',');
  const body = Buffer.concat([Buffer.from('{"motions":['), ...motions, Buffer.from(']}')]);
  return { type: 'application/json; charset=utf-8', body };
});
