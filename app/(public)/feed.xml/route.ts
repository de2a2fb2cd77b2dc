import { atomFeed } from '@/lib/feed';
import { route } from '../_kit/route';

export const GET = route(async (visit) => {
  const [items, { siteName, url, example }] = await Promise.all([
    visit.ask('documents.feed', {}),
    visit.frame(),
  ]);
  const title = example ? `${siteName} (a fictional example)` : siteName;
  return { type: 'application/atom+xml; charset=utf-8', body: atomFeed({ title, url }, items) };
});
