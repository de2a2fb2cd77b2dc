import { Overview } from '@/components/status/overview';
import { StandingTag } from '@/components/status/words';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Table } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { textOr } from '@/lib/bodies/text';
import { OVERALL, type StatusEntry } from '@/lib/status/entry';
import { claimWords, entryName } from '@/lib/status/rules';
import { ask } from '../../_kit/session';
import { statusEntries } from './entries';

export const metadata = { title: 'Status' };

export default async function Status() {
  const [{ published, drafts, mayDraft }, { marker, zone }] = await Promise.all([
    statusEntries(),
    ask('site.frame', {}),
  ]);
  const waiting = drafts.filter(({ waiting }) => waiting);
  return (
    <>
      <PageHeading titled title="Status">
        The clerk drafts each entry, and a review publishes it. Any member can challenge one.
      </PageHeading>
      {mayDraft && (
        <p className="actions">
          <a className="button" href={`/console/status/${OVERALL}`}>
            {marker.headline === null ? 'Draft the overall status' : 'Renew the overall status'}
          </a>
          <a className="button secondary" href="/console/status/clauses">
            Track clauses
          </a>
          <a className="button secondary" href="/console/status/gate">
            Add a launch gate
          </a>
        </p>
      )}
      <div className="status-panel max-w-184">
        <Overview marker={marker} zone={zone} />
      </div>
      {waiting.length > 0 && (
        <>
          <h2>
            Waiting for <a href="/console/review">review</a>
          </h2>
          <Rows caption="Drafts of status entries" entries={waiting} zone={zone} />
        </>
      )}
      <h2>Published</h2>
      {published.length > 0 ? (
        <Rows caption="Published status entries" entries={published} zone={zone} />
      ) : (
        <Empty>No status has been published. The clerk drafts it here.</Empty>
      )}
    </>
  );
}

function Rows({
  caption,
  entries,
  zone,
}: {
  caption: string;
  entries: StatusEntry[];
  zone: string;
}) {
  return (
    <Table caption={caption} hideCaption columns={['Entry', 'Says', 'As of']}>
      {entries.map((entry) => (
        <tr key={entry.id}>
          <td>
            <a href={`/console/status/${entry.id}`}>{entryName(entry)}</a>
          </td>
          <td>
            {claimWords(entry.claim) || textOr(entry.title)}{' '}
            <StandingTag standing={entry.standing} />
          </td>
          <td>
            <Time at={entry.asOf} zone={zone} dateOnly />
          </td>
        </tr>
      ))}
    </Table>
  );
}
