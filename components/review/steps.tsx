import type { Text } from '@/lib/bodies/text';
import { STEPS, type Step } from '@/lib/review/workflow';
import { RecordText } from '../ui/record-text';
import { Time } from '../ui/time';

export interface StepTaken {
  entry: number;
  time: number;
  step: Step;
  by: string;
  note?: Text;
}

export function ReviewSteps({ steps, zone }: { steps: StepTaken[]; zone: string }) {
  return (
    <ol className="entries">
      {steps.map(({ entry, time, step, by, note }) => (
        <li key={entry}>
          <p>
            <strong>{STEPS[step].words}:</strong> {by}
          </p>
          {note && note.state !== 'none' && (
            <blockquote>
              <RecordText text={note} />
            </blockquote>
          )}
          <p className="meta">
            <Time at={time} zone={zone} />
          </p>
        </li>
      ))}
    </ol>
  );
}
