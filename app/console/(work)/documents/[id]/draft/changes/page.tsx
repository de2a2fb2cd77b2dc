import { Redline } from '@/components/redline/redline';
import { PageHeading } from '@/components/ui/page-heading';
import { paging } from '@/lib/schema';
import { ask, queryString, type SearchParams } from '../../../../../_kit/session';

export const metadata = { title: 'What the draft changes' };

interface Props {
  params: Promise<{ id: string }>;
  searchParams: SearchParams;
}

/** The later pages of a redline that is too long for the review's own page. */
export default async function Changes({ params, searchParams }: Props) {
  const { id } = await params;
  const { name, number, redline } = await ask('drafts.get', { document: id });
  const asked = paging.cursor.safeParse(Number((await queryString(searchParams)).get('cursor')));
  const cursor = asked.data && asked.data < redline.length ? asked.data : undefined;
  return (
    <>
      <PageHeading
        eyebrow={<a href="/console/review">Review</a>}
        title={`Draft of ${name}, edition ${number}`}
      >
        Against the current edition.
      </PageHeading>
      <Redline
        rows={redline}
        withSource
        paged={{ path: `/console/documents/${id}/draft/changes`, cursor }}
      />
    </>
  );
}
