import { Petitions } from '@/components/petitions/petitions';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { counted } from '@/lib/words';
import { route } from '../_kit/route';

export const GET = route(async (visit) => {
  const [{ items, next, unanswered }, { zone }] = await Promise.all([
    visit.askFromUrl('petitions.list'),
    visit.frame(),
  ]);
  const [title, path] = ['Petitions', '/petitions'];
  return {
    title,
    body: (
      <>
        <PageHeading title={title} titled>
          Any member can petition the architect. It needs nobody’s approval, and nobody can take it
          off this page. {unanswered > 0 && `${counted(unanswered, 'is', 'are')} unanswered.`}
        </PageHeading>
        {items.length === 0 ? (
          <Empty>No member has petitioned. A petition appears here the moment it is made.</Empty>
        ) : (
          <Petitions {...{ items, path, zone }} />
        )}
        <Pager path={path} query={Object.fromEntries(visit.url.searchParams)} next={next} />
      </>
    ),
  };
});
