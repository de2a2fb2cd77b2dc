import type { ReactNode } from 'react';
import type { FullStub, RestrictedStep } from '@/lib/restricted/stub';
import { Facts } from '../ui/facts';
import { Hash } from '../ui/hash';
import { Notice } from '../ui/notice';
import { PageHeading } from '../ui/page-heading';
import { RecordText } from '../ui/record-text';
import { Time } from '../ui/time';
import { Titled } from '../ui/titled';
import { deadlineWords, StubTag } from './stubs';

const STEPS: Record<RestrictedStep, string> = {
  resolved: 'The incident was marked resolved',
  fixed: 'The weakness was marked fixed',
  extended: 'The architect extended the restriction',
  protected: 'The architect protected it for good',
  released: 'It was released through review',
};

function Release({ release }: { release: NonNullable<FullStub['release']> }) {
  return (
    <>
      <h2>The details, as released</h2>
      <p>
        <RecordText text={release.text} />
      </p>
      {release.salt ? (
        <Notice tone="good" title="It matches its original commitment">
          <p>
            This text, with the salt <Hash value={release.salt} />, gives the commitment above,
            which entered the log on the day that the record was restricted.
          </p>
        </Notice>
      ) : (
        <Notice tone="warn" title="It cannot be checked against its commitment">
          <p>
            The original stays restricted. That only the marked passages were left out is the site’s
            own word.
          </p>
        </Notice>
      )}
    </>
  );
}

interface Props {
  stub: FullStub;
  /** The list that it belongs to. */
  path: string;
  zone: string;
  children?: ReactNode;
}

export function StubPage({ stub, path, zone, children }: Props) {
  const time = (at: number | null) => at !== null && <Time at={at} zone={zone} />;
  return (
    <>
      <PageHeading
        eyebrow={<a href={path}>Restricted record {stub.number}</a>}
        title={<RecordText text={stub.title} />}
      />
      <Facts
        items={[
          ['State', <StubTag key="state" state={stub.state} />],
          ['Why it was restricted', <RecordText key="reason" text={stub.reason} />],
          ['Restricted', time(stub.restrictedAt)],
          ['Resolved', time(stub.resolvedAt)],
          ['Fixed', time(stub.fixedAt)],
          [deadlineWords(stub), time(stub.deadline)],
          ['Commitment', <Hash key="commitment" value={stub.commitment} />],
        ]}
      />
      {stub.release && <Release release={stub.release} />}
      {children}
      {stub.steps.length > 0 && (
        <>
          <h2>History</h2>
          <ol className="entries">
            {stub.steps.map(({ entry, time: at, step, until, reason }) => (
              <li key={entry}>
                <p>
                  <Titled>{STEPS[step]}</Titled>
                  {until !== null && <> to {time(until)}</>}.{' '}
                  {reason.state !== 'none' && <RecordText text={reason} />}
                </p>
                <p className="meta">{time(at)}</p>
              </li>
            ))}
          </ol>
        </>
      )}
    </>
  );
}
