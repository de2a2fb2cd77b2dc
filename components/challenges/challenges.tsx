import type { ReactNode } from 'react';
import type { Challenge, ChallengeState } from '@/lib/challenges/challenge';
import type { ChallengeStep, FullChallenge } from '@/lib/challenges/challenge';
import { Facts } from '../ui/facts';
import { Numbered, type Placed } from '../ui/numbered';
import { PageHeading } from '../ui/page-heading';
import { RecordText } from '../ui/record-text';
import { Steps } from '../ui/steps';
import { Tag, type Tone } from '../ui/tag';
import { Time } from '../ui/time';

const STATES: Record<ChallengeState, [words: string, tone: Tone]> = {
  'awaiting-vote': ['Awaiting a vote', 'warn'],
  voting: ['Being voted on', 'accent'],
  voted: ['Voted on, outcome to be recorded', 'accent'],
  missing: ['The approval was missing', 'bad'],
  existed: ['The approval existed', 'good'],
};

const STEPS: Record<ChallengeStep, string> = {
  suspended: 'suspended the feature',
  extended: 'extended the suspension',
  resumed: 'ended the suspension',
  'vote-called': 'called the vote',
  settled: 'recorded the outcome',
};

function Tags({ state, suspended }: Challenge) {
  const [words, tone] = STATES[state];
  return (
    <>
      <Tag tone={tone}>{words}</Tag> {suspended && <Tag tone="bad">Suspended</Tag>}
    </>
  );
}

function Suspension({ challenge, zone }: { challenge: Challenge; zone: string }) {
  const { suspensionEnds, suspended, state } = challenge;
  if (suspensionEnds === null) return 'Not suspended.';
  const beforeVote = state === 'awaiting-vote' || state === 'voting';
  return (
    <>
      {suspended ? 'Suspended until' : 'The suspension ended'}{' '}
      <Time at={suspensionEnds} zone={zone} />
      {suspended && beforeVote && ', or until the vote if that is sooner'}.
    </>
  );
}

export function Challenges({ items, path, zone }: Placed & { items: Challenge[] }) {
  const rows = items.map((item) => ({
    number: item.number,
    label: (
      <>
        Challenge {item.number}: <RecordText text={item.feature} />
      </>
    ),
    tags: <Tags {...item} />,
    meta: (
      <>
        By {item.by}, <Time at={item.time} zone={zone} dateOnly />.{' '}
        <Suspension challenge={item} zone={zone} />
      </>
    ),
  }));
  return <Numbered path={path} rows={rows} />;
}

export function ChallengePage(props: Placed & { challenge: FullChallenge; children?: ReactNode }) {
  const { challenge, path, zone, children } = props;
  const { number, feature, by, time, approval, motion, steps } = challenge;
  return (
    <>
      <PageHeading
        eyebrow={<a href={path}>Feature challenge {number}</a>}
        title={<RecordText text={feature} />}
      />
      <Facts
        items={[
          ['State', <Tags key="state" {...challenge} />],
          ['Challenged by', by],
          ['Challenged', <Time key="time" at={time} zone={zone} />],
          ['The feature', <Suspension key="suspension" challenge={challenge} zone={zone} />],
          ['Vote', motion && <a href={motion.href}>{motion.label}</a>],
        ]}
      />
      <h2>The approval that is said to be missing</h2>
      <p>
        <RecordText text={approval} />
      </p>
      {children}
      {steps.length > 0 && (
        <>
          <h2>History</h2>
          <Steps
            zone={zone}
            steps={steps.map(({ step, by, reason, ...rest }) => ({
              ...rest,
              words: `${by} ${STEPS[step]}`,
              text: reason,
            }))}
          />
        </>
      )}
    </>
  );
}
