import { titled } from '@/components/ui/titled';
import type { MotionView } from '@/lib/votes/motion-view';
import { listed } from '@/lib/votes/score';
import { memberName } from '@/lib/votes/words';
import { counted } from '@/lib/words';
import type { ResultOf } from '@/server/subjects';

export type Held = ResultOf<'motions.get'>;

/** What every act of the architect's names: the motion as they saw it. */
export const asSeen = ({ id, revision }: MotionView) => ({ id, expects: revision });

export const memberOptions = (motion: MotionView, members: string[]) =>
  members.map((value) => ({ value, label: memberName(motion, value) }));

export const membersText = (motion: MotionView, members: string[]) =>
  members.length > 8
    ? titled(counted(members.length, 'member'))
    : listed(members.map((member) => memberName(motion, member)));
