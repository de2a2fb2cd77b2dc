import type { ReactNode } from 'react';
import { textOr } from '@/lib/bodies/text';
import { WORDING } from '@/lib/claims/steps';
import type { ClaimView } from '@/lib/claims/view';
import { BASIS_WORDS, objectionName, STATE_WORDS } from '@/lib/claims/words';
import { EntryLink } from '../log/entry-link';
import { Facts } from '../ui/facts';
import { Hash } from '../ui/hash';
import { Notice } from '../ui/notice';
import { PageHeading } from '../ui/page-heading';
import { RecordText } from '../ui/record-text';
import { Tag } from '../ui/tag';
import { Time } from '../ui/time';
import { Ladder } from './ladder';
import { Parts } from './parts';
import { StepBody, StepMeta, Steps } from './steps';
import { Cause } from './struck';
import { StandingTags } from './tags';
import { Trial } from './trial';

interface Shown {
  claim: ClaimView;
  zone: string;
}

function Standing({ claim, zone }: Shown) {
  const { rung, why, next, struck } = claim;
  if (struck) {
    return (
      <Notice tone="bad" title={STATE_WORDS[struck.state]}>
        <Cause struck={struck} zone={zone} />
      </Notice>
    );
  }
  return (
    <>
      <Ladder rung={rung} />
      <Facts
        items={[
          [`Why it is at R${rung}`, why],
          [
            `What R${next?.rung} needs`,
            next && (
              <>
                {next.needs} {next.obstacles.length > 0 && <b>{next.obstacles.join(' ')}</b>}
              </>
            ),
          ],
        ]}
      />
    </>
  );
}

function Preregistration({ claim: { preregistration }, zone }: Shown) {
  if (!preregistration) return null;
  const { text, time, entry, commitment, salt } = preregistration;
  return (
    <>
      <h2>Preregistration</h2>
      <p>
        <RecordText text={text} />
      </p>
      <Facts
        items={[
          [
            'Sealed',
            <>
              <Time at={time} zone={zone} />. <EntryLink entry={entry} />
            </>,
          ],
          ['Commitment', <Hash key="commitment" value={commitment} />],
          ['Salt', salt && <Hash value={salt} />],
        ]}
      />
      {salt && (
        <Notice tone="good" title="These are the bytes that were sealed">
          <p>With the salt, they give the commitment that entered the log on that day.</p>
        </Notice>
      )}
      {!salt && textOr(text, '').includes('[redacted') && (
        <Notice tone="warn" title="It has been redacted, and so cannot be checked" />
      )}
    </>
  );
}

const OBJECTION_STATES = { open: 'Not ruled on', sustained: 'Sustained', overruled: 'Overruled' };

function Objections({ claim: { objections }, zone }: Shown) {
  if (objections.length === 0) return null;
  return (
    <>
      <h2>Objections</h2>
      <ol className="entries">
        {objections.map(({ number, state, blocking, raised, replies }) => (
          <li key={number} id={objectionName(number).toLowerCase()}>
            <h3>
              {objectionName(number)} <Tag>{blocking ? 'Blocking' : 'Minor'}</Tag>{' '}
              <Tag tone={state === 'sustained' ? 'warn' : 'neutral'}>{OBJECTION_STATES[state]}</Tag>
            </h3>
            <StepMeta step={raised} zone={zone} />
            <Parts parts={raised.parts} />
            {replies.map((step) => (
              <StepBody key={step.entry} step={step} zone={zone} />
            ))}
          </li>
        ))}
      </ol>
    </>
  );
}

interface Props extends Shown {
  /** The list that it belongs to. */
  path: string;
  /** What can be done now, which stands above the long record. */
  children?: ReactNode;
}

export function ClaimPage({ claim, path, zone, children }: Props) {
  const part = (name: keyof typeof WORDING) =>
    [WORDING[name], <RecordText key={name} text={claim[name]} />] as const;
  return (
    <>
      <PageHeading
        eyebrow={<a href={path}>Claim {claim.number}</a>}
        title={<RecordText text={claim.statement} />}
      >
        <StandingTags {...claim} /> Filed on <Time at={claim.filedAt} zone={zone} dateOnly /> by{' '}
        {claim.by}.
      </PageHeading>
      <Standing claim={claim} zone={zone} />
      {children}
      <h2>What is claimed</h2>
      <Facts
        items={[
          part('mechanism'),
          part('prediction'),
          part('killCriteria'),
          ['The author’s prior', claim.prior],
          ['Tested against', BASIS_WORDS[claim.basis]],
          ['Recused', claim.recused.length > 0 && claim.recused.join(', ')],
        ]}
      />
      <Preregistration claim={claim} zone={zone} />
      <Objections claim={claim} zone={zone} />
      {claim.trials.map((trial) => (
        <Trial key={trial.number} trial={trial} zone={zone} />
      ))}
      <h2>{claim.trials.length > 0 ? 'Outside the trials' : 'History'}</h2>
      <Steps steps={claim.history} zone={zone} />
    </>
  );
}
