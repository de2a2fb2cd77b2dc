import type { StepView } from '@/lib/claims/view';
import { entryPath } from '@/lib/log/paths';
import { RecordText } from '../ui/record-text';
import { Time } from '../ui/time';
import { Parts } from './parts';

export function StepMeta({ step: { by, time, entry }, zone }: { step: StepView; zone: string }) {
  return (
    <p className="meta">
      {by && `${by}, `}
      <Time at={time} zone={zone} />. <a href={entryPath(entry)}>Log entry {entry}</a>
    </p>
  );
}

export function StepBody({ step, zone }: { step: StepView; zone: string }) {
  const [only] = step.parts.length === 1 ? step.parts : [];
  return (
    <>
      <p>
        {step.step === 'decided' ? <strong>{step.says}</strong> : `${step.says}${only ? ':' : '.'}`}{' '}
        {only && <RecordText text={only.text} />}
        {step.dataAt !== undefined && (
          <>
            The deciding data first existed on <Time at={step.dataAt} zone={zone} />.
          </>
        )}
      </p>
      <StepMeta step={step} zone={zone} />
      {!only && <Parts parts={step.parts} />}
    </>
  );
}

export function Steps({ steps, zone }: { steps: StepView[]; zone: string }) {
  if (steps.length === 0) return null;
  return (
    <ol className="entries">
      {steps.map((step) => (
        <li key={step.entry}>
          <StepBody step={step} zone={zone} />
        </li>
      ))}
    </ol>
  );
}
