import { Fragment, type ReactNode } from 'react';
import { headline } from '@/lib/sessions/explain';
import { stubLabel, stubRecord } from '@/lib/sessions/stub';
import type { SessionView } from '@/lib/sessions/view';
import { money } from '@/lib/sessions/words';
import { Facts } from '../ui/facts';
import { Notice } from '../ui/notice';
import { RecordText } from '../ui/record-text';
import { Time } from '../ui/time';
import { Words } from './contribution';
import { AuditTrail, Details, Flags, Openings, SafetyEvents } from './events';
import { Solutions, Tests, type Coloured } from './solutions';
import { Spend } from './spend';
import { SessionTags } from './tags';
import { VerdictSection } from './verdict';
import { MinorityReports, Rounds } from './votes';

interface Props {
  session: SessionView;
  coloured: Coloured;
  zone: string;
  /** The owner's forms: for the decision, and for what they can do with the record. */
  decide?: ReactNode;
  actions?: ReactNode;
}

function Decided({ session: { decision, story }, zone }: Props) {
  if (!decision) return null;
  const { solution, reason, at, reported } = decision;
  const taken =
    solution === null
      ? 'No solution'
      : `Solution ${story?.record.solutions[solution]?.label ?? stubLabel(solution)}`;
  return (
    <>
      <p>
        <strong>{taken} was taken.</strong>{' '}
        {reason.state !== 'none' && <RecordText text={reason} />}
      </p>
      <p className="meta">
        {reported ? 'Reported with the record' : 'Recorded here by the participant'}
        {at !== null && (
          <>
            , <Time at={at} zone={zone} />
          </>
        )}
        .
      </p>
    </>
  );
}

function Erased({ session: { outline, erasedAt }, zone }: Props) {
  const { winner, by, absorbed } = outline;
  return (
    <>
      <Notice tone="neutral" title="This session has been erased">
        {erasedAt !== null && (
          <>
            Its text was destroyed on <Time at={erasedAt} zone={zone} dateOnly />.{' '}
          </>
        )}
        This page shows all that is left.
      </Notice>
      <Facts
        items={[
          ['Verdict', headline({ winner: winner === null ? null : stubLabel(winner), by })],
          ['Spend absorbed', absorbed && money(absorbed.amount, absorbed.currency)],
        ]}
      />
    </>
  );
}

function About({ session: { id, entry, receivedAt, story }, zone }: Props) {
  const { id: task, startedAt, finishedAt, metadata } = story?.record ?? {};
  const when = (at?: number) => at !== undefined && <Time at={at} zone={zone} />;
  return (
    <Facts
      items={[
        ['Reference', <code key="id">{id}</code>],
        ['Reporter’s id', task],
        ['Started', when(startedAt)],
        ['Finished', when(finishedAt)],
        ['Received', when(receivedAt)],
        ['Log entry', entry],
        ['Also reported', metadata && <Details of={metadata} />],
      ]}
    />
  );
}

type Section = [id: string, title: string, content: ReactNode];

function sectionsOf(props: Props): Section[] {
  const { session, coloured, zone, decide, actions } = props;
  const { story, outline, decision, openings } = session;
  const record = story?.record ?? stubRecord(outline);
  const dissenters = story?.verdict.dissenters ?? [];
  const ifAny = (list: unknown[], content: ReactNode) => list.length > 0 && content;
  const tested = record.tests.length > 0 || record.tribunal;
  const sections: Section[] = [
    ['decision', 'Decision', decision ? <Decided {...props} /> : decide],
    ['minority', 'Minority reports', story && ifAny(dissenters, <MinorityReports story={story} />)],
    ['safety', 'Safety', ifAny(record.safetyEvents, <SafetyEvents {...{ record, zone }} />)],
    ['task', 'Task', record.task && <Words>{record.task}</Words>],
    [
      'solutions',
      'Solutions',
      story && ifAny(record.solutions, <Solutions {...{ story, coloured }} />),
    ],
    ['tests', 'Tests', tested && <Tests record={record} />],
    ['votes', 'Votes', ifAny(record.rounds, <Rounds record={record} reported={dissenters} />)],
    ['flags', 'Flagged claims', ifAny(record.flags, <Flags record={record} />)],
    ['spend', 'Spend', record.cost && <Spend cost={record.cost} />],
    ['audit', 'Audit trail', ifAny(record.audit, <AuditTrail {...{ record, zone }} />)],
    ['opened', 'Who else has opened it', <Openings key="opened" {...{ openings, zone }} />],
    [
      'record',
      'This record',
      <Fragment key="record">
        <About {...props} />
        {actions}
      </Fragment>,
    ],
  ];
  return sections.filter(([, , content]) => Boolean(content));
}

/** One session below its title: the verdict first, and then all that bears on it. */
export function Session(props: Props) {
  const { session } = props;
  const sections = sectionsOf(props);
  return (
    <div className="session">
      <SessionTags session={session} />
      {session.scripted && (
        <Notice tone="warn" title="This is a scripted run">
          A script stood in for the models, wholly or in part. It is no evidence of how they work.
        </Notice>
      )}
      {session.story ? <VerdictSection story={session.story} /> : <Erased {...props} />}
      <nav className="session-contents" aria-label="In this session">
        {sections.map(([id, title]) => (
          <a key={id} href={`#${id}`}>
            {title}
          </a>
        ))}
      </nav>
      {sections.map(([id, title, content]) => (
        <section key={id}>
          <h2 id={id}>{title}</h2>
          {content}
        </section>
      ))}
    </div>
  );
}
