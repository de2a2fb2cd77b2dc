'use client';

import { createContext, useContext } from 'react';
import { fieldState, type FieldProps } from './field';
import type { FormState } from './state';

export const FormContext = createContext<{ formId: string; state: FormState }>({
  formId: 'ui',
  state: {},
});

export function useField(props: FieldProps) {
  const { formId, state } = useContext(FormContext);
  return fieldState(formId, state, props);
}
