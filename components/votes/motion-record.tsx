import type { ReactNode } from 'react';
import type { MotionView, Named } from '@/lib/votes/motion-view';
import { THRESHOLD_NAMES } from '@/lib/votes/score';
import { KIND_NAMES, MODE_NAMES } from '@/lib/votes/words';
import { capitalised, counted } from '@/lib/words';
import { EntryLink } from '../log/entry-link';
import { Facts } from '../ui/facts';
import { Notice } from '../ui/notice';
import { RecordText } from '../ui/record-text';
import { Time } from '../ui/time';
import { Titled } from '../ui/titled';
import { Decision } from './decision';
import { MemberLink } from './member-link';
import { StateTag } from './position';
import { Round } from './round';

interface Props {
  motion: MotionView;
  zone: string;
}

const relayed = (by: Named | null): ReactNode =>
  by && (
    <>
      , relayed by <RecordText text={by.name} />
    </>
  );

function Particulars({ motion, zone }: Props) {
  const { origin, proposer, draftedBy, roster, quorum, threshold } = motion;
  const steward = roster.find(({ id }) => id === motion.steward);
  const when = (time: number | null) =>
    time !== null && (
      <>
        <Time at={time} zone={zone} dateOnly={origin === 'imported'} />
        {origin !== 'held' && ' (asserted)'}
      </>
    );
  const rules = `${counted(roster.length, 'member')}; a quorum of ${quorum}; needs ${THRESHOLD_NAMES[threshold]}`;
  return (
    <Facts
      items={[
        ['Outcome', <StateTag key="state" state={motion.state} />],
        ['Kind', motion.state !== 'reserved' && capitalised(KIND_NAMES[motion.kind])],
        [origin === 'imported' ? 'Date' : 'Opened', when(motion.openedAt)],
        ['Closed', when(motion.closedAt)],
        [
          'Proposed by',
          proposer && (
            <>
              <RecordText text={proposer.name} />
              {relayed(motion.relayedBy)}
            </>
          ),
        ],
        [
          'Authorship',
          proposer && draftedBy && (
            <>
              Drafted by <RecordText text={draftedBy.name} /> for{' '}
              <RecordText text={proposer.name} />
            </>
          ),
        ],
        ['Falsification Steward', steward && <MemberLink member={steward} />],
        [
          'Roster',
          roster.length > 0 && (
            <Titled>{origin === 'held' ? rules : `${rules} (this site's defaults)`}</Titled>
          ),
        ],
        ['Also asks', motion.maintenance && 'Whether the change is mere maintenance'],
        [
          'Reopens',
          motion.reopens && (
            <a href={`/votes/${motion.reopens}`}>A motion decided in the proposer&apos;s absence</a>
          ),
        ],
        [
          'Rounds to come',
          motion.planned.length > 0 &&
            capitalised(motion.planned.map((mode) => MODE_NAMES[mode]).join(', then ')),
        ],
        ['In the log', <EntryLink key="entry" entry={motion.entry} />],
      ]}
    />
  );
}

function MotionText({ motion: { text, link } }: Pick<Props, 'motion'>) {
  return (
    <section>
      <h2>The motion</h2>
      {text.state !== 'none' && (
        <p>
          <RecordText text={text} />
        </p>
      )}
      {link.state === 'shown' && (
        <p>
          <a href={link.text}>Read its text in the record</a>
        </p>
      )}
      {text.state === 'none' && link.state !== 'shown' && (
        <p className="absent">Text not received.</p>
      )}
    </section>
  );
}

const ORIGINS = {
  imported: [
    'Imported',
    'This was brought in from a record kept elsewhere. Its ballots keep their original words; who cast them, and when, was not checked here.',
  ],
  past: [
    'Recorded afterwards',
    'This was not held on this site. Its times and its tally are as the person who recorded it asserted them.',
  ],
};

/** Everything on the record about one motion, below its heading. */
export function MotionRecord({ motion, zone }: Props) {
  const { origin, argument, notes } = motion;
  return (
    <>
      {origin !== 'held' && (
        <Notice tone="neutral" title={ORIGINS[origin][0]}>
          {ORIGINS[origin][1]}
        </Notice>
      )}
      {motion.confidential && (
        <Notice titled tone="warn" title="Confidential">
          Its texts are restricted. That it was held, and how each member voted, is public.
        </Notice>
      )}
      <Particulars motion={motion} zone={zone} />
      <MotionText motion={motion} />
      {argument && (
        <section>
          <h2>The argument against it</h2>
          <blockquote>
            <RecordText text={argument.text} />
          </blockquote>
          <p className="meta">
            By the Falsification Steward{relayed(argument.relayedBy)},{' '}
            <Time at={argument.time} zone={zone} />.
          </p>
        </section>
      )}
      {motion.rounds.map((round) => (
        <Round key={round.id} motion={motion} round={round} zone={zone} />
      ))}
      <Decision motion={motion} zone={zone} />
      {notes.length > 0 && <Titled as="h2">Clerk&apos;s notes</Titled>}
      {notes.map(({ entry, text, by, relayedBy, time }) => (
        <p key={entry}>
          <RecordText text={text} />{' '}
          <small>
            {by && (
              <>
                <RecordText text={by.name} />
                {relayed(relayedBy)},{' '}
              </>
            )}
            <Time at={time} zone={zone} />
          </small>
        </p>
      ))}
    </>
  );
}
