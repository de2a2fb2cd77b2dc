import type { SessionSummary } from '@/lib/sessions/view';
import { titleOf } from '@/lib/sessions/words';
import { Marked } from '../search/results';
import { Time } from '../ui/time';
import { SessionTags } from './tags';

export function SessionList({ sessions, zone }: { sessions: SessionSummary[]; zone: string }) {
  return (
    <ul className="entries">
      {sessions.map((session) => (
        <li key={session.id}>
          <h2>
            <a href={`/console/sessions/${session.id}`}>
              <bdi>{titleOf(session)}</bdi>
            </a>
          </h2>
          {session.snippet && (
            <p dir="auto">
              <Marked {...session.snippet} />
            </p>
          )}
          <SessionTags session={session} />
          <p className="meta">
            <Time at={session.receivedAt} zone={zone} />
          </p>
        </li>
      ))}
    </ul>
  );
}
