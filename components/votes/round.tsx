import { partName, pollsOf } from '@/lib/vote-reports/polls';
import { absenceText } from '@/lib/votes/absence';
import type { MotionView, RoundView } from '@/lib/votes/motion-view';
import { MODE_NAMES, positionName } from '@/lib/votes/words';
import { optionPosition } from '@/lib/votes/position';
import { Notice } from '../ui/notice';
import { RecordText } from '../ui/record-text';
import { Titled } from '../ui/titled';
import { Ballots } from './ballots';
import { Tally } from './tally';

function headingOf(motion: MotionView, round: RoundView): string {
  const [item] = round.items;
  if (motion.rounds.length === 1 && motion.planned.length === 0) {
    return `The members' advice${round.mode === 'vote' ? '' : `, by ${MODE_NAMES[round.mode]}`}`;
  }
  if (motion.origin !== 'held' && item)
    return `The members' advice: ${partName(motion, round, item) || 'vote'}`;
  return `Round ${motion.rounds.indexOf(round) + 1}: ${MODE_NAMES[round.mode]}`;
}

export function Round({
  motion,
  round,
  zone,
}: {
  motion: MotionView;
  round: RoundView;
  zone: string;
}) {
  const heading = headingOf(motion, round);
  // After the colon may come an imported item's own words.
  const own = `${heading}:`.indexOf(':');
  const caption = motion.origin === 'held' ? heading : heading.slice(0, own);
  const polls = pollsOf({ ...motion, rounds: [round] });
  const absence = round.state === 'closed' && absenceText(motion, round);
  return (
    <section>
      <h2>
        <Titled>{heading.slice(0, own)}</Titled>
        {heading.slice(own)}
      </h2>
      {round.text.state !== 'none' && (
        <p>
          <RecordText text={round.text} />
        </p>
      )}
      {round.state !== 'closed' && (
        <Notice title="This round is open">
          Its ballots are sealed. Every choice becomes public when the round closes.
        </Notice>
      )}
      {absence && <p>{absence}</p>}
      {round.items.map((item, place) => {
        const poll = polls.find((one) => one.item === item);
        const several = round.items.length > 1;
        const titled = item.title.state !== 'none' && (several || motion.origin === 'held');
        const options = item.options.map(({ id }) => positionName(item, optionPosition(id)));
        return (
          <div key={item.id}>
            {(several || titled) && (
              <h3>
                {several && `Item ${place + 1}${titled ? '. ' : ''}`}
                {titled && <RecordText text={item.title} />}
              </h3>
            )}
            {options.length > 0 && (
              <p className="meta">
                {item.picks > 1 ? `Pick ${item.picks}` : 'Pick one'} of: {options.join('; ')}.
              </p>
            )}
            {poll && (
              <Tally poll={poll} caption={several ? `${caption}, item ${place + 1}` : caption} />
            )}
          </div>
        );
      })}
      {round.ballots.length > 0 && <h3>{round.mode === 'proposals' ? 'Proposals' : 'Ballots'}</h3>}
      <Ballots motion={motion} round={round} zone={zone} />
    </section>
  );
}
