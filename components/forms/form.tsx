'use client';

import {
  startTransition,
  useActionState,
  useEffect,
  useId,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
  type ReactNode,
  type SubmitEvent,
} from 'react';
import { retitledRefusal } from '@/lib/appearance/titles';
import { retitledIn } from '../ui/titled';
import { answersIn, type Answer } from './answers';
import { CheckAnswers, CheckWithoutScript } from './check-answers';
import { FormContext } from './context';
import { ErrorSummary } from './error-summary';
import type { FormAction, FormState } from './state';
import { useTitles } from './titles';

interface Props {
  action: FormAction;
  submit: string;
  /** A warning. With it, the answers are shown for checking, and sent only on "Confirm". */
  confirm?: ReactNode;
  hidden?: Record<string, string>;
  danger?: boolean;
  /** A quieter button, for what is not the page's main act. */
  secondary?: boolean;
  children?: ReactNode;
}

const UNSENT: FormState = {};
const never = () => () => {};

export function Form({ action, submit, confirm, hidden = {}, children, ...looks }: Props) {
  const [state, dispatch, pending] = useActionState(action, UNSENT);
  const [checking, setChecking] = useState<{ answers: Answer[]; of: FormState } | null>(null);
  const hydrated = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  const titles = useTitles();
  const warning = retitledIn(confirm, titles);
  const refusal = useMemo(
    () => state.refusal && retitledRefusal(state.refusal, titles),
    [state, titles],
  );
  const formId = useId();
  const form = useRef<HTMLFormElement>(null);
  const done = useRef<HTMLDivElement>(null);
  const answered = useRef(state);
  // An answer from the server ends the check that led to it.
  const answers = checking?.of === state ? checking.answers : null;

  useEffect(() => {
    if (answered.current === state) return;
    answered.current = state;
    if (!state.refusal && !state.values) form.current?.reset();
    done.current?.focus();
  }, [state]);

  // Left to itself React clears the form after any answer, and a chosen file cannot be put back.
  function onSubmit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (pending) return;
    if (confirm && !answers) {
      setChecking({ answers: answersIn(event.currentTarget), of: state });
      return;
    }
    const data = new FormData(event.currentTarget, event.nativeEvent.submitter);
    startTransition(() => dispatch(data));
  }

  const look = looks.danger ? 'danger' : looks.secondary ? 'secondary' : '';
  const button = (label: string) => (
    <button className={look} aria-disabled={pending}>
      {label}
    </button>
  );

  return (
    <form ref={form} className="form" action={dispatch} onSubmit={onSubmit} noValidate>
      {refusal && !answers && <ErrorSummary formId={formId} refusal={refusal} />}
      {state.done && !answers && (
        <div ref={done} className="form-done tone-good" role="status" tabIndex={-1}>
          {state.done}
        </div>
      )}
      {Object.entries(hidden).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <div hidden={answers !== null}>
        <FormContext value={{ formId, state }}>{children}</FormContext>
        {confirm && !hydrated ? (
          <CheckWithoutScript label={submit} warning={warning} look={look} />
        ) : (
          <div className="actions">{button(submit)}</div>
        )}
      </div>
      {confirm && answers && (
        <CheckAnswers answers={answers} warning={warning} onBack={() => setChecking(null)}>
          {button('Confirm')}
        </CheckAnswers>
      )}
    </form>
  );
}
