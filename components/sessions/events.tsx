import type { SessionRecord } from '@/lib/sessions/record';
import type { SessionView } from '@/lib/sessions/view';
import { FLAG_WORDS, memberName, SAFETY_WORDS } from '@/lib/sessions/words';
import { counted } from '@/lib/words';
import { Table } from '../ui/table';
import { Tag } from '../ui/tag';
import { Time } from '../ui/time';
import { Titled } from '../ui/titled';
import { Words } from './contribution';

interface Props {
  record: SessionRecord;
  zone: string;
}

export function Flags({ record }: Pick<Props, 'record'>) {
  return (
    <ul className="entries">
      {record.flags.map(({ kind, member, claim, evidence }, at) => (
        <li key={at}>
          <p>
            <Tag tone="warn">{FLAG_WORDS[kind]}</Tag> {member && memberName(record, member)}
          </p>
          <blockquote>
            <Words>{claim}</Words>
          </blockquote>
          <Words>{evidence}</Words>
        </li>
      ))}
    </ul>
  );
}

export function SafetyEvents({ record, zone }: Props) {
  return (
    <ul className="entries">
      {record.safetyEvents.map(({ kind, member, at, reason }, index) => (
        <li key={index}>
          <p>
            <Tag tone="bad">{SAFETY_WORDS[kind]}</Tag> {member && memberName(record, member)}{' '}
            <span className="meta">{at !== undefined && <Time at={at} zone={zone} />}</span>
          </p>
          <Words>{reason}</Words>
        </li>
      ))}
    </ul>
  );
}

export function Details({ of }: { of?: Record<string, unknown> }) {
  return Object.entries(of ?? {}).map(([key, value]) => (
    <div key={key} className="meta record-text">
      {key}: {typeof value === 'string' ? value : JSON.stringify(value)}
    </div>
  ));
}

export function AuditTrail({ record, zone }: Props) {
  return (
    <Table caption="Audit trail" hideCaption columns={['When', 'What']}>
      {record.audit.map(({ at, event, details }, index) => (
        <tr key={index}>
          <td>
            <Time at={at} zone={zone} />
          </td>
          <td>
            {event}
            <Details of={details} />
          </td>
        </tr>
      ))}
    </Table>
  );
}

export function Openings({ openings, zone }: Pick<SessionView, 'openings'> & { zone: string }) {
  const { total, items } = openings;
  if (total === 0) {
    return (
      <Titled as="p">
        Nobody. If an authorized person opens it, their name and the time appear here.
      </Titled>
    );
  }
  const latest = total > items.length ? `, of which these are the latest ${items.length}` : '';
  return (
    <Table caption={counted(total, 'logged view') + latest} columns={['Who', 'When', 'Log entry']}>
      {items.map(({ entry, time, who }) => (
        <tr key={entry}>
          <td>{who}</td>
          <td>
            <Time at={time} zone={zone} />
          </td>
          <td>{entry}</td>
        </tr>
      ))}
    </Table>
  );
}
