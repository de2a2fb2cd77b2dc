import { StateTag } from '@/components/errata/state-tag';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { RecordText } from '@/components/ui/record-text';
import { Table } from '@/components/ui/table';
import { holdsAny, REVIEWERS } from '@/lib/access/roles';
import type { Erratum } from '@/lib/errata/erratum';
import {
  ask,
  askFromUrl,
  queryString,
  siteSettings,
  whoAmI,
  type SearchParams,
} from '../../_kit/session';
import { Reports } from './reports';

export const metadata = { title: 'Errata' };

export default async function Errata({ searchParams }: { searchParams: SearchParams }) {
  // A grant to draft errata does not open the readers' reports.
  const screens = holdsAny(await whoAmI(), REVIEWERS);
  const [reports, waiting, published, { zone }] = await Promise.all([
    screens ? ask('errata.reports', {}) : null,
    ask('errata.waiting', {}),
    askFromUrl('errata.list', searchParams),
    siteSettings(),
  ]);
  return (
    <>
      <PageHeading title="Errata">
        Readers’ reports are private until you take one up. Every erratum, and every change of its
        state, goes through review.
      </PageHeading>
      <p className="actions">
        <a className="button" href="/console/errata/new">
          Draft an erratum
        </a>
      </p>
      {reports && (
        <>
          <h2>Reports to screen</h2>
          <Reports page={reports} zone={zone} />
        </>
      )}
      {waiting.length > 0 && (
        <>
          <h2>
            Waiting for <a href="/console/review">review</a>
          </h2>
          <Rows caption="Drafts of errata" errata={waiting} />
        </>
      )}
      <h2>Published</h2>
      {published.items.length > 0 ? (
        <Rows caption="Published errata" errata={published.items} />
      ) : (
        <Empty>No erratum has been published. The clerk drafts them here.</Empty>
      )}
      <Pager
        path="/console/errata"
        query={Object.fromEntries(await queryString(searchParams))}
        next={published.next}
      />
    </>
  );
}

function Rows({ caption, errata }: { caption: string; errata: Erratum[] }) {
  return (
    <Table caption={caption} hideCaption columns={['Erratum', 'Clause', 'Wrong text', 'State']}>
      {errata.map(({ id, number, clause, wrong, state }) => (
        <tr key={id}>
          <th scope="row" className="whitespace-nowrap">
            <a href={`/console/errata/${id}`}>{number ? `Erratum ${number}` : 'Draft'}</a>
          </th>
          <td>{clause?.label}</td>
          <td>
            <RecordText text={wrong} />
          </td>
          <td>
            <StateTag state={state} />
          </td>
        </tr>
      ))}
    </Table>
  );
}
