import { Notice } from '@/components/ui/notice';
import { PageHeading } from '@/components/ui/page-heading';
import { ask, queryString, type SearchParams } from '../../../_kit/session';
import { ErratumForm } from '../erratum-form';

export const metadata = { title: 'Draft an erratum' };

export default async function NewErratum({ searchParams }: { searchParams: SearchParams }) {
  const id = (await queryString(searchParams)).get('report') ?? undefined;
  // Whoever may read the drafts may open this form, with a grant too.
  await ask('errata.waiting', {});
  const report = id ? (await ask('errata.reports', { report: id, limit: 1 })).items[0] : undefined;
  return (
    <>
      <PageHeading title={report ? 'Take up a report' : 'Draft an erratum'}>
        All of this becomes public once it is reviewed, and is never removed.
      </PageHeading>
      {report?.note && (
        <Notice title="The reader’s private note">
          <span className="record-text">{report.note}</span>
        </Notice>
      )}
      <ErratumForm
        fixed={{ report: id }}
        start={
          report
            ? {
                clause: report.clause,
                wrong: report.wrong,
                right: report.right,
                caughtBy: report.caughtBy ?? 'A reader',
                state: 'reported',
              }
            : {}
        }
      />
    </>
  );
}
