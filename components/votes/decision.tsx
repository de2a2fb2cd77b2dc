import type { ReactNode } from 'react';
import { tieBreakText } from '@/lib/vote-reports/plain';
import { pollsOf } from '@/lib/vote-reports/polls';
import type { MotionView, RulingView } from '@/lib/votes/motion-view';
import { memberName, RULING_NAMES, WAIVER_NAMES } from '@/lib/votes/words';
import { Notice } from '../ui/notice';
import { RecordText } from '../ui/record-text';
import { Time } from '../ui/time';
import { Titled } from '../ui/titled';
import { StateTag } from './position';

function rulingText(motion: MotionView, { type, target, waived }: RulingView): ReactNode {
  const ballot = motion.rounds.flatMap(({ ballots }) => ballots).find(({ id }) => id === target);
  const poll = type === 'tie-break' && pollsOf(motion).find(({ item }) => item.id === target);
  const broke = poll && tieBreakText(poll);
  if (broke)
    return (
      <>
        {poll.part && `${poll.part}: `}
        <Titled>{poll.part ? 'the architect' : 'The architect'}</Titled> {broke}
      </>
    );
  const about = waived
    ? WAIVER_NAMES[waived]
    : ballot && `from ${memberName(motion, ballot.member)}`;
  return about ? `${RULING_NAMES[type]} (${about})` : RULING_NAMES[type];
}

/** All that the architect did, set apart from what the members advised. */
export function Decision({ motion, zone }: { motion: MotionView; zone: string }) {
  const { decision, rulings, state, resolution, origin } = motion;
  if (rulings.length === 0 && (state === 'open' || state === 'reserved')) return null;
  return (
    <>
      <section className="decision">
        <Titled as="h2">The architect&apos;s decision</Titled>
        <p className="meta">
          <StateTag state={state} />{' '}
          {decision?.by && (
            <>
              by <RecordText text={decision.by.name} />{' '}
            </>
          )}
          {decision && decision.time !== null && (
            <>
              on <Time at={decision.time} zone={zone} />
              {origin !== 'held' && ' (asserted)'}
            </>
          )}
        </p>
        {decision && decision.reason.state !== 'none' && (
          <p>
            {origin === 'imported' && <i>As written: </i>}
            <RecordText text={decision.reason} />
          </p>
        )}
        {rulings.map((ruling) => (
          <p key={ruling.entry}>
            <strong>{rulingText(motion, ruling)}.</strong>{' '}
            {ruling.reason.state !== 'none' && <RecordText text={ruling.reason} />}{' '}
            <small>
              <Time at={ruling.time} zone={zone} />
            </small>
          </p>
        ))}
      </section>
      {resolution.state !== 'none' && (
        <section>
          <h2>The resolution</h2>
          {motion.amendedSinceVote && (
            <Notice titled tone="warn" title="Amended, and not voted again">
              This is not the text that the members last voted on.
            </Notice>
          )}
          <p>
            <RecordText text={resolution} />
          </p>
        </section>
      )}
    </>
  );
}
