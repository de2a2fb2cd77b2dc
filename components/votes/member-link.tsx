import { memberPath } from '@/lib/vote-reports/paths';
import type { Named } from '@/lib/votes/motion-view';
import { RecordText } from '../ui/record-text';

export function MemberLink({ member }: { member: Named }) {
  return (
    <a href={memberPath(member.id)}>
      <RecordText text={member.name} />
    </a>
  );
}
