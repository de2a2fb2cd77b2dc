'use client';

import { createContext, useContext, type ReactNode } from 'react';
import { belongsTo, type FormState } from './state';

export const FormContext = createContext<{ formId: string; state: FormState }>({
  formId: 'ui',
  state: {},
});

export interface FieldProps {
  /** The dotted path of the command's input that this field fills. */
  name: string;
  label: string;
  hint?: ReactNode;
  optional?: boolean;
}

export const fieldId = (formId: string, name: string) => `${formId}-${encodeURIComponent(name)}`;

/** A field's share of its form's state. */
export function useField({ name, hint }: FieldProps) {
  const { formId, state } = useContext(FormContext);
  const id = fieldId(formId, name);
  const error = state.refusal?.fields.find(({ path }) => belongsTo(path, name))?.message;
  const describedBy = [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean).join(' ');
  return {
    id,
    error,
    describedBy: describedBy || undefined,
    /** What was last sent: an empty list for a box left unticked, undefined before any sending. */
    sent: state.values && (Object.hasOwn(state.values, name) ? state.values[name] : []),
  };
}

export type FieldState = ReturnType<typeof useField>;
