import type { ReactNode } from 'react';
import type { Text } from '@/lib/bodies/text';
import { RecordText } from './record-text';
import { Time } from './time';

interface Step {
  entry: number;
  time: number;
  words: ReactNode;
  /** The time limit that the step set. */
  until: number | null;
  text: Text;
}

/** What was done to something, oldest first, each step with its entry in the log. */
export function Steps({ steps, zone }: { steps: Step[]; zone: string }) {
  return (
    <ol className="entries">
      {steps.map(({ entry, time, words, until, text }) => (
        <li key={entry}>
          <p>
            {words}
            {until !== null && (
              <>
                , until <Time at={until} zone={zone} />
              </>
            )}
            .
          </p>
          {text.state !== 'none' && (
            <p>
              <RecordText text={text} />
            </p>
          )}
          <p className="meta">
            <Time at={time} zone={zone} /> · <a href={`/log/entries/${entry}`}>Entry {entry}</a>
          </p>
        </li>
      ))}
    </ol>
  );
}
