import type { ReactNode } from 'react';
import { TIER_WORDS, type Impact, type ImpactStub, type Tier } from '@/lib/impact/entry';
import { Parts } from '../claims/parts';
import { EntryLink } from '../log/entry-link';
import { Notice } from '../ui/notice';
import { PageHeading } from '../ui/page-heading';
import { RecordText } from '../ui/record-text';
import { Tag, type Tone } from '../ui/tag';
import { Time } from '../ui/time';

const TONES: Record<Tier, Tone> = {
  unverified: 'neutral',
  inside: 'accent',
  outside: 'good',
  unsupported: 'bad',
};

const TierTag = ({ tier }: { tier: Tier }) => <Tag tone={TONES[tier]}>{TIER_WORDS[tier]}</Tag>;

function Stub({ stub, zone }: { stub: ImpactStub; zone: string }) {
  return (
    <>
      <TierTag tier={stub.tier} /> {stub.stakes === 'high' && <Tag tone="warn">High stakes</Tag>}{' '}
      Recorded on <Time at={stub.recordedAt} zone={zone} dateOnly /> by {stub.by}.
    </>
  );
}

export function ImpactList(props: { stubs: ImpactStub[]; path: string; zone: string }) {
  return (
    <ul className="entries">
      {props.stubs.map((stub) => (
        <li key={stub.id}>
          <p>
            <a href={`${props.path}/${stub.number}`}>
              Entry {stub.number}: <RecordText text={stub.indicator} />
            </a>
          </p>
          <p className="meta">
            <Stub stub={stub} zone={props.zone} />
          </p>
        </li>
      ))}
    </ul>
  );
}

/** Every text of an entry, for whoever has opened it. */
export const ImpactTexts = ({ entry }: { entry: Impact }) => (
  <Parts parts={[...entry.parts, ...entry.checks.flatMap(({ parts }) => parts)]} />
);

interface Props {
  entry: Impact;
  /** The list that it belongs to. */
  path: string;
  zone: string;
  children?: ReactNode;
}

export function ImpactPage({ entry, path, zone, children }: Props) {
  const { number, released, checks } = entry;
  return (
    <>
      <PageHeading
        eyebrow={<a href={path}>{released ? `Impact entry ${number}` : 'Impact'}</a>}
        title={released ? <RecordText text={entry.indicator} /> : `Impact entry ${number}`}
      >
        <Stub stub={entry} zone={zone} />
      </PageHeading>
      {released ? (
        <Parts parts={entry.parts.filter(({ name }) => name !== 'indicator')} />
      ) : (
        <Notice tone="neutral" title="What it says is not public">
          <p>
            An entry is released only once it is verified from outside, and then through review.
            Until then, every reading of it is logged.
            {entry.stakes === 'high' &&
              entry.tier !== 'outside' &&
              ' Its stakes are high, so no decision should rest on it before someone outside has reproduced it.'}
          </p>
        </Notice>
      )}
      {children}
      {checks.length > 0 && (
        <>
          <h2>Verification</h2>
          <ol className="entries">
            {checks.map(({ entry, tier, by, time, parts }) => (
              <li key={entry}>
                <p className="meta">
                  <TierTag tier={tier} /> Recorded by {by}, <Time at={time} zone={zone} />.{' '}
                  <EntryLink entry={entry} />
                </p>
                {released && <Parts parts={parts} />}
              </li>
            ))}
          </ol>
        </>
      )}
    </>
  );
}
