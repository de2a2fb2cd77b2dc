import type { ReactNode } from 'react';
import type { Query } from '@/lib/frame';
import { grantName, grantPath, scopeWords, type GrantView } from '@/lib/grants/grant';
import { CONTINUITY_WORDS } from '@/lib/grants/scopes';
import { stagePath } from '@/lib/handover/stage';
import { Signed } from '../offices/decision';
import { Facts } from '../ui/facts';
import { PageHeading } from '../ui/page-heading';
import { Pager } from '../ui/pager';
import { RecordText } from '../ui/record-text';
import { Table } from '../ui/table';
import { Time } from '../ui/time';
import { Grants, GrantState, usesWords } from './grants';

interface Props {
  grant: GrantView & {
    acts: { entry: number; time: number; operation: string; by: string }[];
    next: number | null;
  };
  leases: { items: GrantView[]; next: number | null };
  query: Query;
  zone: string;
  under?: string;
  children?: ReactNode;
}

export function GrantPage({ grant, leases, query, zone, under = '', children }: Props) {
  const { number, parent, stage, revoked, stopped, acts } = grant;
  const succeeds = grant.type === 'continuity';
  return (
    <>
      <PageHeading eyebrow={<a href={`${under}/grants`}>Grants</a>} title={grantName(grant)}>
        <GrantState {...grant} />
      </PageHeading>
      <Facts
        items={[
          ['Holder', grant.holder.name],
          ['Scope', succeeds ? `A successor ${CONTINUITY_WORDS}` : scopeWords(grant.scopes)],
          ['Purpose', !succeeds && <RecordText text={grant.purpose} />],
          [
            succeeds ? 'Stepped in' : 'Issued by',
            <Signed key="by" {...grant} zone={zone} text={{ state: 'none' }} />,
          ],
          ['Under', parent && <a href={under + grantPath(parent.number)}>Grant {parent.number}</a>],
          ['Handover', stage !== null && <a href={stagePath(stage)}>Stage {stage}</a>],
          ['Expiry', <Time key="until" at={grant.until} zone={zone} />],
          ['Uses', usesWords(grant) + (leases.items.length > 0 ? ', counting its leases' : '')],
          ['Leasing', grant.type === 'grant' && (grant.leasable ? 'Allowed' : 'Not allowed')],
          ['Revoked by', revoked && <Signed {...revoked} text={revoked.reason} zone={zone} />],
          [
            'Verified stopped by',
            stopped && <Signed {...stopped} text={stopped.evidence} zone={zone} />,
          ],
        ]}
      />
      {children}
      {leases.items.length > 0 && (
        <>
          <h2>Leases</h2>
          <Grants grants={leases.items} {...{ zone, under }} />
          <Pager path={`${under}/grants`} query={{ parent: number }} next={leases.next} />
        </>
      )}
      <h2>Done under it</h2>
      {acts.length === 0 ? (
        <p>Its holder has run no command under it.</p>
      ) : (
        <Table caption="Commands run under it" hideCaption columns={['When', 'Command', 'By']}>
          {acts.map(({ entry, time, operation, by }) => (
            <tr key={entry}>
              <td>
                <a href={`/log/entries/${entry}`}>
                  <Time at={time} zone={zone} />
                </a>
              </td>
              <td>
                <code>{operation}</code>
              </td>
              <td>{by}</td>
            </tr>
          ))}
        </Table>
      )}
      <Pager path={under + grantPath(number)} query={query} next={grant.next} />
    </>
  );
}
