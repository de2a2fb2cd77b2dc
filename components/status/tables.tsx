import {
  statusPath,
  WAYS,
  type ClauseClaim,
  type GateClaim,
  type StatusEntry,
} from '@/lib/status/entry';
import { capitalised } from '@/lib/words';
import { RecordText } from '../ui/record-text';
import { Table } from '../ui/table';
import { Time } from '../ui/time';
import { DegreeTag, GateTag, StandingTag, TierTag } from './words';

interface Props<Asserted extends ClauseClaim | GateClaim> {
  entries: StatusEntry<Asserted>[];
  zone: string;
}

export function ClauseTable({ entries, zone }: Props<ClauseClaim>) {
  return (
    <Table caption="Status by clause" hideCaption columns={['Clause', ...WAYS.map(capitalised)]}>
      {entries.map((entry) => (
        <tr key={entry.number}>
          <th scope="row">
            {entry.clause ? <a href={entry.clause.href}>{entry.clause.label}</a> : 'A clause'}{' '}
            <About entry={entry} zone={zone} />
          </th>
          {WAYS.map((way) => (
            <td key={way}>
              <DegreeTag degree={entry.claim[way]} />
            </td>
          ))}
        </tr>
      ))}
    </Table>
  );
}

export function GateTable({ entries, zone }: Props<GateClaim>) {
  return (
    <Table caption="Launch gates" hideCaption columns={['Gate', 'State', 'Verification']}>
      {entries.map((entry) => (
        <tr key={entry.number}>
          <th scope="row">
            <RecordText text={entry.title} />
            {entry.claim.hard && <span className="meta"> (hard gate)</span>}{' '}
            <About entry={entry} zone={zone} />
          </th>
          <td className="whitespace-nowrap">
            <GateTag claim={entry.claim} />
          </td>
          <td>
            <TierTag claim={entry.claim} />
          </td>
        </tr>
      ))}
    </Table>
  );
}

function About({ entry, zone }: { entry: StatusEntry; zone: string }) {
  return (
    <>
      <StandingTag standing={entry.standing} />
      <div className="meta">
        {entry.note.state !== 'none' && <RecordText text={entry.note} />}{' '}
        <a href={statusPath(entry.number)}>
          As of <Time at={entry.asOf} zone={zone} dateOnly />
        </a>
      </div>
    </>
  );
}
