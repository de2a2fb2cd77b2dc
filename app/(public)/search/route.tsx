import { SearchResults } from '@/components/search/results';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { counted } from '@/lib/words';
import { route } from '../_kit/route';

export const GET = route(async (visit) => {
  const q = visit.url.searchParams.get('q')?.trim() ?? '';
  const { items, total, approximate, next } = await visit.askFromUrl('search.find');
  return {
    title: q ? `Search for ${q}` : 'Search',
    keptFor: null,
    head: <meta name="robots" content="noindex" />,
    body: (
      <>
        <PageHeading title="Search">The current documents, the motions and the errata.</PageHeading>
        <form className="filters search-form" role="search" action="/search">
          <input type="search" name="q" aria-label="Words to find" defaultValue={q} required />
          <button>Search</button>
        </form>
        {q && total === 0 && (
          <Empty>Nothing public holds all of those words. Try fewer, or others.</Empty>
        )}
        {total > 0 && (
          <>
            <p className="meta">
              {approximate && 'Nothing holds those exact words. '}
              {counted(total, 'result')}
              {approximate && ' with a similar spelling'}.
            </p>
            <SearchResults hits={items} />
          </>
        )}
        <Pager path="/search" query={Object.fromEntries(visit.url.searchParams)} next={next} />
      </>
    ),
  };
});
