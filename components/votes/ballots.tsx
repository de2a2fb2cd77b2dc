import { FEW_MEMBERS } from '@/lib/vote-reports/plain';
import { partName } from '@/lib/vote-reports/polls';
import { isUnverified, stands } from '@/lib/votes/count-item';
import type { BallotView, MemberView, MotionView, RoundView } from '@/lib/votes/motion-view';
import { FLAG_NAMES, JUDGEMENT_NAMES, memberName, positionName } from '@/lib/votes/words';
import { RecordText } from '../ui/record-text';
import { Tag } from '../ui/tag';
import { Time } from '../ui/time';
import { Titled } from '../ui/titled';
import { MemberLink } from './member-link';
import { PositionWord } from './position';
import { Provenance } from './provenance';

interface Props {
  motion: MotionView;
  round: RoundView;
  zone: string;
}

function Choices({ motion, round, ballot }: Omit<Props, 'zone'> & { ballot: BallotView }) {
  return round.items.map((item) => {
    const choice = ballot.choices.find((one) => one.item === item.id);
    if (!choice) return null;
    const poll = { item, nameOf: positionName.bind(null, item) };
    return (
      <p key={item.id} className="ballot-choice">
        {round.items.length > 1 && `${partName(motion, round, item)}: `}
        {choice.positions.map((position) => (
          <PositionWord key={position} poll={poll} position={position} />
        ))}
        {choice.words.state !== 'none' && (
          <>
            {' '}
            written as{' '}
            <q>
              <RecordText text={choice.words} />
            </q>
          </>
        )}
      </p>
    );
  });
}

function Handling({ motion, ballot, zone }: Omit<Props, 'round'> & { ballot: BallotView }) {
  const { receivedAt, stampedAt, model, draftedBy, flags } = ballot;
  const label = <Provenance ballot={ballot} />;
  return (
    <p className="meta">
      {ballot.signed ? <a href={`/ballots/${ballot.id}`}>{label}</a> : label}.{' '}
      {draftedBy &&
        `Drafted by ${memberName(motion, draftedBy)} for ${memberName(motion, ballot.member)}. `}
      {model.state !== 'none' && (
        <>
          Model: <RecordText text={model} />.{' '}
        </>
      )}
      {receivedAt !== null && (
        <>
          Received <Time at={receivedAt} zone={zone} />
          {motion.origin !== 'held' && ' (asserted)'}.{' '}
        </>
      )}
      {stampedAt !== null && (
        <>
          Stamped <Time at={stampedAt} zone={zone} />; the time received rules.{' '}
        </>
      )}
      {flags.length > 0 && `Flagged: ${flags.map((flag) => FLAG_NAMES[flag]).join('; ')}.`}
    </p>
  );
}

function Ballot({
  member,
  dissents,
  ...props
}: Props & { ballot: BallotView; member?: MemberView; dissents: boolean }) {
  const { motion, ballot } = props;
  return (
    <li className={dissents ? 'ballot dissents' : 'ballot'}>
      <p className="ballot-head">
        <strong>{member ? <MemberLink member={member} /> : 'A member'}</strong>{' '}
        {dissents && <Tag tone="accent">dissent</Tag>}{' '}
        {ballot.member === motion.steward && <Tag>Falsification Steward</Tag>}{' '}
        {isUnverified(ballot) && <Tag tone="warn">unverified</Tag>}{' '}
        {ballot.replaced && <Tag>replaced by a later ballot</Tag>}{' '}
        {ballot.ruled === 'not-counted' && <Tag tone="bad">ruled not counted</Tag>}
      </p>
      <Choices {...props} />
      {ballot.text.state !== 'none' && (
        <blockquote>
          <RecordText text={ballot.text} />
        </blockquote>
      )}
      {ballot.conditions.state !== 'none' && (
        <p>
          <i>Conditions:</i> <RecordText text={ballot.conditions} />
        </p>
      )}
      {ballot.judgement && (
        <p>As steward, judged the argument against it {JUDGEMENT_NAMES[ballot.judgement]}.</p>
      )}
      <Handling {...props} />
    </li>
  );
}

const saysMore = (ballot: BallotView) =>
  ballot.text.state !== 'none' ||
  ballot.conditions.state !== 'none' ||
  ballot.flags.length > 0 ||
  ballot.signed ||
  !stands(ballot);

/** A round's ballots in full, in their order of arrival. */
export function Ballots({ motion, round, zone }: Props) {
  const roster = new Map(motion.roster.map((member) => [member.id, member]));
  const minority = new Set(round.items.flatMap(({ count }) => count?.minority ?? []));
  const shown = roster.size > FEW_MEMBERS * 3 ? round.ballots.filter(saysMore) : round.ballots;
  return (
    <>
      {shown.length > 0 && (
        <ol className="entries">
          {shown.map((ballot) => (
            <Ballot
              key={ballot.id}
              {...{ motion, round, zone, ballot }}
              member={roster.get(ballot.member)}
              dissents={stands(ballot) && minority.has(ballot.member)}
            />
          ))}
        </ol>
      )}
      {shown.length < round.ballots.length && (
        <Titled as="p" className="meta">
          Ballots that give a position and nothing more are listed by name in the tally. Each
          member&apos;s page has their ballot as it was written.
        </Titled>
      )}
    </>
  );
}
