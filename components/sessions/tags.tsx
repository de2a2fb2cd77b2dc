import type { SessionSummary } from '@/lib/sessions/view';
import { SETTLED_WORDS } from '@/lib/sessions/words';
import { Tag } from '../ui/tag';

export function SessionTags({ session }: { session: SessionSummary }) {
  const { by, awaiting, decided, departed, scripted } = session;
  return (
    <p className="session-tags">
      <Tag tone={by === 'safety-hold' ? 'bad' : 'neutral'}>{SETTLED_WORDS[by]}</Tag>
      {awaiting && <Tag tone="accent">Needs a decision</Tag>}
      {decided && <Tag tone="good">Decided</Tag>}
      {departed && <Tag tone="warn">Departs from the rules</Tag>}
      {scripted && <Tag tone="warn">Scripted run</Tag>}
    </p>
  );
}
