import type { ClauseVersion } from '@/lib/document/edition';
import { Runs } from '../redline/runs';
import { Time } from '../ui/time';

const WORDS = { first: 'First text', reworded: 'Reworded', renumbered: 'Renumbered' };

export function ClauseHistory({ versions, zone }: { versions: ClauseVersion[]; zone: string }) {
  return (
    <ol className="entries">
      {versions.map(({ edition, time, label, href, change, was, words }) => (
        <li key={edition}>
          <h3>
            {WORDS[change]} in <a href={href}>edition {edition}</a>
          </h3>
          <p className="meta">
            <Time at={time} zone={zone} dateOnly />, as {label}
            {was && `; it had been ${was}`}.
          </p>
          {change === 'first' && <p className="record-text">{words.map(({ text }) => text)}</p>}
          {change === 'reworded' && (
            <div className="redline">
              <p className="redline-words">
                <Runs runs={words} />
              </p>
            </div>
          )}
        </li>
      ))}
    </ol>
  );
}
