// No hooks here: the public report form is made of these too.
import type { ReactNode } from 'react';
import { belongsTo, type FormState } from './state';

export interface FieldProps {
  /** The dotted path of the command's input that this field fills. */
  name: string;
  label: string;
  hint?: ReactNode;
  optional?: boolean;
}

export const fieldId = (formId: string, name: string) => `${formId}-${encodeURIComponent(name)}`;

/** A field's share of its form's state. */
export function fieldState(formId: string, state: FormState, { name, hint }: FieldProps) {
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

type FieldState = ReturnType<typeof fieldState>;

interface Props extends FieldProps {
  field: FieldState;
  /** Several controls under one legend. */
  group?: boolean;
  children: ReactNode;
}

/** The label, hint and error around a control. `answers.ts` reads its `data-` attributes. */
export function Field({ name, label, hint, optional, field, group, children }: Props) {
  const title = (
    <>
      {label}
      {optional && <span className="optional"> (optional)</span>}
    </>
  );
  const marks = { className: 'field', 'data-field': name, 'data-label': label };
  const inside = (
    <>
      {hint && (
        <div className="field-hint" id={`${field.id}-hint`}>
          {hint}
        </div>
      )}
      <FieldError field={field} />
      {children}
    </>
  );
  return group ? (
    <fieldset {...marks} aria-describedby={field.describedBy}>
      <legend>{title}</legend>
      {inside}
    </fieldset>
  ) : (
    <div {...marks}>
      <label htmlFor={field.id}>{title}</label>
      {inside}
    </div>
  );
}

export function FieldError({ field }: { field: FieldState }) {
  if (!field.error) return null;
  return (
    <p className="field-error" id={`${field.id}-error`}>
      <span className="sr-only">Error: </span>
      {field.error}
    </p>
  );
}

export const controlOf = ({ name, optional }: FieldProps, field: FieldState) => ({
  id: field.id,
  name,
  required: !optional,
  'aria-describedby': field.describedBy,
  'aria-invalid': field.error ? true : undefined,
});
