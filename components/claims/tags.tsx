import { isStruck, type Standing } from '@/lib/claims/ladder';
import { rungName, STATE_WORDS } from '@/lib/claims/words';
import { Tag } from '../ui/tag';

export function StandingTags({ rung, state, inTrial }: Standing & { inTrial?: boolean }) {
  if (isStruck({ state })) return <Tag tone="bad">{STATE_WORDS[state]}</Tag>;
  return (
    <>
      <Tag tone={rung === 0 ? 'neutral' : rung === 4 ? 'good' : 'accent'}>{rungName(rung)}</Tag>{' '}
      {state === 'contested' && <Tag tone="warn">{STATE_WORDS[state]}</Tag>}{' '}
      {inTrial && <Tag>On trial</Tag>}
    </>
  );
}
