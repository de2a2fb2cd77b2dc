import { useEffect, useRef, type ReactNode } from 'react';
import { Facts } from '../ui/facts';
import { Notice } from '../ui/notice';
import type { Answer } from './answers';

interface Props {
  answers: Answer[];
  warning: ReactNode;
  onBack: () => void;
  /** The button that goes ahead. */
  children: ReactNode;
}

export function CheckAnswers({ answers, warning, onBack, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.focus(), []);
  const title = answers.length > 0 ? 'Check your answers' : 'Check before you go on';
  return (
    <div
      ref={box}
      className="check-answers tone-warn"
      role="group"
      aria-label={title}
      tabIndex={-1}
    >
      <p className="form-title">{title}</p>
      {answers.length > 0 && (
        <Facts
          items={answers.map(({ label, value }) => [
            label,
            <span key="value" className={value ? 'record-text' : 'absent'}>
              {value || 'Not given'}
            </span>,
          ])}
        />
      )}
      <Notice tone="warn">{warning}</Notice>
      <div className="actions">
        {children}
        <button type="button" className="secondary" onClick={onBack}>
          {answers.length > 0 ? 'Change answers' : 'Cancel'}
        </button>
      </div>
    </div>
  );
}

/** The same pause where no script runs. The answers are still in their fields, just above. */
export function CheckWithoutScript(props: { label: string; warning: ReactNode; look: string }) {
  return (
    <details>
      <summary className={`button ${props.look}`}>{props.label}</summary>
      {/* Enter in a field presses a form's first submit button, unless that one is disabled. */}
      <button disabled hidden />
      <Notice tone="warn" title="Check your answers">
        {props.warning}
      </Notice>
      <button className={props.look}>Confirm</button>
    </details>
  );
}
