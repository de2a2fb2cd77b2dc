import { motionHeading } from '@/lib/vote-reports/polls';
import type { MotionView } from '@/lib/votes/motion-view';
import { MotionsTable } from './motions-table';

/** One motion, at the width of a column of text. This is what a document embeds. */
export function VotingTable({ motion, zone }: { motion: MotionView; zone: string }) {
  return (
    <div className="voting-table">
      <MotionsTable motions={[motion]} zone={zone} caption={`Votes on ${motionHeading(motion)}`} />
    </div>
  );
}
