import type { ReactNode } from 'react';
import { emergencyName, reviewDue } from '@/lib/emergencies/rules';
import { QUESTION_NAMES, QUESTIONS } from '@/lib/emergencies/view';
import type { EmergencyStep, FullEmergency } from '@/lib/emergencies/view';
import { withQuery } from '@/lib/frame';
import { DAY, localDate } from '@/lib/time';
import { counted } from '@/lib/words';
import { Facts } from '../ui/facts';
import { Notice } from '../ui/notice';
import { PageHeading } from '../ui/page-heading';
import { RecordText } from '../ui/record-text';
import { Steps } from '../ui/steps';
import { Time } from '../ui/time';
import { Titled } from '../ui/titled';
import { Calls, Declaration, endWords, StateTag } from './emergencies';
import { IncidentReport } from './report';

const STEPS: Record<EmergencyStep, (by: string) => ReactNode> = {
  declared: (by) => `${by} declared it`,
  'declared-by-members': () => <Titled>Two thirds of the members declared it</Titled>,
  extended: (by) => `${by} extended it`,
  answered: (by) => `${by} answered the alert`,
  ended: (by) => `${by} ended it`,
  lifted: (by) => `${by} lifted it`,
  reported: () => 'An incident report was published',
  reviewed: (by) => `${by} reviewed it`,
};

function InForce({ kind, alerting }: FullEmergency) {
  if (kind === 'emergency') {
    return (
      <Notice tone="bad" title="Nothing can be amended while it holds">
        <p>It runs out by itself unless a person extends it.</p>
      </Notice>
    );
  }
  return (
    <Notice tone="bad" title="Nothing can be amended, granted, released or erased" titled>
      <Titled as="p">
        Revoking, restricting, withdrawing, petitioning, and publishing status and incident reports
        still work. Only an authorized person can lift it.{' '}
        {alerting && <strong>No person has answered yet.</strong>}
      </Titled>
    </Notice>
  );
}

function Reports({ reports: [report, ...earlier], zone }: FullEmergency & { zone: string }) {
  return (
    <>
      <h2>Incident report</h2>
      {report ? (
        <IncidentReport report={report} zone={zone} />
      ) : (
        <Titled as="p">
          None has been published yet. A member, the clerk or an authorized person drafts it, and it
          appears here after a review.
        </Titled>
      )}
      {earlier.length > 0 && (
        <details>
          <summary>{counted(earlier.length, 'earlier report')}</summary>
          {earlier.map((one) => (
            <IncidentReport key={one.entry} report={one} zone={zone} />
          ))}
        </details>
      )}
    </>
  );
}

function Review({ answers, findings }: NonNullable<FullEmergency['review']>) {
  return (
    <>
      <h2>Review afterwards</h2>
      <ul>
        {QUESTION_NAMES.map((question) => (
          <li key={question}>
            {QUESTIONS[question]} <strong>{answers[question] ? 'Yes' : 'No'}.</strong>
          </li>
        ))}
      </ul>
      <p>
        <RecordText text={findings} />
      </p>
    </>
  );
}

interface Props {
  emergency: FullEmergency;
  /** The list that it belongs to. */
  path: string;
  zone: string;
  children?: ReactNode;
}

export function EmergencyPage({ emergency, path, zone, children }: Props) {
  const { kind, state, declaredAt, endsAt, calls, review, steps } = emergency;
  const time = (at: number | null) => at !== null && <Time at={at} zone={zone} />;
  const endedAt = state === 'in-force' ? null : endsAt;
  const days = withQuery('/log', {
    from: localDate(declaredAt, zone),
    before: endedAt && localDate(endedAt + DAY, zone),
  });
  return (
    <>
      <PageHeading eyebrow={<a href={path}>Emergencies</a>} title={emergencyName(emergency)}>
        <Declaration notice={emergency.notice} />
      </PageHeading>
      {state === 'in-force' && <InForce {...emergency} />}
      <Facts
        items={[
          ['State', <StateTag key="state" state={state} />],
          ['Declared', time(declaredAt)],
          [endWords(emergency), time(endsAt)],
          ['To be reviewed by', state !== 'reviewed' && time(endedAt && reviewDue(endedAt))],
        ]}
      />
      {kind === 'lockdown' && (
        <p className="meta">
          A lockdown is a precaution. It does not show that anyone or anything was compromised.
        </p>
      )}
      {children}
      {calls.length > 0 && (
        <>
          <Titled as="h2">The members’ calls, and their evidence</Titled>
          <Calls calls={calls} zone={zone} />
        </>
      )}
      <Reports {...emergency} zone={zone} />
      {review && <Review {...review} />}
      <h2>History</h2>
      <Steps
        zone={zone}
        steps={steps.map(({ step, by, notice, ...rest }) => ({
          ...rest,
          words: STEPS[step](by),
          text: step === 'declared' ? { state: 'none' } : notice,
        }))}
      />
      <p>
        The log has <a href={days}>everything else that was done on those days</a>.
      </p>
    </>
  );
}
