import { DocumentsTable } from '@/components/editions/documents-table';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { route } from '../_kit/route';

export const GET = route(async (visit) => {
  const [{ items }, { zone }] = await Promise.all([visit.ask('documents.list', {}), visit.frame()]);
  const documents = items.filter(({ edition }) => edition > 0);
  return {
    title: 'Documents',
    body: (
      <>
        <PageHeading title="Documents">
          In order of precedence: where two conflict, the one nearer the top prevails.
        </PageHeading>
        {documents.length === 0 ? (
          <Empty>
            No document is published. One appears here once the clerk has drafted it and it has
            passed review.
          </Empty>
        ) : (
          <DocumentsTable documents={documents} zone={zone} />
        )}
      </>
    ),
  };
});
