import type { Frame } from '@/lib/frame';
import { statusPath, TIER_MEANINGS, TIERS, tierWords, type StatusBoard } from '@/lib/status/entry';
import { capitalised } from '@/lib/words';
import { Empty } from '../ui/empty';
import { Facts } from '../ui/facts';
import { PageHeading } from '../ui/page-heading';
import { Overview } from './overview';
import { ClauseTable, GateTable } from './tables';

export function StatusPage({ frame, board }: { frame: Frame; board: StatusBoard }) {
  const { marker, zone } = frame;
  return (
    <>
      <PageHeading title="Status">
        A rule can be agreed without being built, and built without being enforced. This page says
        which is which.
      </PageHeading>
      <div className="status-panel">
        <Overview marker={marker} zone={zone} />
        {board.overall && <a href={statusPath(board.overall.number)}>Earlier statuses</a>}
      </div>

      <h2>Clauses</h2>
      {board.clauses.length > 0 ? (
        <ClauseTable entries={board.clauses} zone={zone} />
      ) : (
        <Empty>
          No clause has a status yet. The clerk drafts them in the console, and they appear here
          once they are checked and approved.
        </Empty>
      )}

      {board.gates.length > 0 && (
        <>
          <h2>Launch gates</h2>
          <GateTable entries={board.gates} zone={zone} />
          <details>
            <summary className="meta">What the verification tiers mean</summary>
            <Facts
              items={TIERS.map((tier) => [capitalised(tierWords(tier)), TIER_MEANINGS[tier]])}
            />
          </details>
        </>
      )}

      <h2>Show this status elsewhere</h2>
      <Elsewhere frame={frame} />
    </>
  );
}

function Elsewhere({ frame: { url } }: { frame: Frame }) {
  return (
    <>
      <p>
        The badge, the panel and <a href="/status.json">status.json</a> say what the marker in the
        corner says.
      </p>
      <p>
        <img src="/status/badge.svg" alt="The status badge" />
      </p>
      <Facts
        items={[
          ['Badge, in Markdown', `[![Status](${url}/status/badge.svg)](${url}/status)`],
          [
            'Panel, in HTML',
            `<iframe src="${url}/status/embed" title="Status" width="400" height="400"></iframe>`,
          ],
        ].map(([label = '', code]) => [label, <code key={label}>{code}</code>])}
      />
    </>
  );
}
