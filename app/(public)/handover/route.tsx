import { StageList } from '@/components/handover/stage-list';
import { route } from '../_kit/route';

export const GET = route(async (visit) => {
  const [page, { zone }] = await Promise.all([visit.askFromUrl('handover.list'), visit.frame()]);
  const query = Object.fromEntries(visit.url.searchParams);
  return { title: 'Stages of handover', body: <StageList {...page} {...{ query, zone }} /> };
});
