'use client';

import type { ComponentProps, ReactNode } from 'react';
import { retitledIn } from '../ui/titled';
import { useField } from './context';
import { controlOf, Field as PlainField, FieldError, type FieldProps } from './field';
import { useTitles } from './titles';

/** A hint is the product's words. A label is often the record's, and is left as it is. */
function Field({ hint, ...props }: ComponentProps<typeof PlainField>) {
  return <PlainField {...props} hint={retitledIn(hint, useTitles())} />;
}

interface TextFieldProps extends FieldProps {
  type?: 'text' | 'password' | 'email' | 'number' | 'date' | 'datetime-local';
  defaultValue?: string | number;
  autoComplete?: string;
}

export function TextField({ type = 'text', defaultValue, autoComplete, ...props }: TextFieldProps) {
  const field = useField(props);
  return (
    <Field {...props} field={field}>
      <input
        {...controlOf(props, field)}
        type={type}
        step={type === 'number' ? 'any' : undefined}
        autoComplete={autoComplete}
        defaultValue={type === 'password' ? undefined : (field.sent?.[0] ?? defaultValue)}
      />
    </Field>
  );
}

interface TextAreaProps extends FieldProps {
  defaultValue?: string;
  rows?: number;
  /** For source text and pasted replies. */
  mono?: boolean;
}

export function TextArea({ defaultValue, rows = 4, mono, ...props }: TextAreaProps) {
  const field = useField(props);
  return (
    <Field {...props} field={field}>
      <textarea
        {...controlOf(props, field)}
        rows={rows}
        className={mono ? 'mono' : undefined}
        defaultValue={field.sent?.[0] ?? defaultValue}
      />
    </Field>
  );
}

export function FileField({ accept, ...props }: FieldProps & { accept?: string }) {
  const field = useField(props);
  return (
    <Field {...props} field={field}>
      <input {...controlOf(props, field)} type="file" accept={accept} />
    </Field>
  );
}

export interface Option {
  value: string;
  label: string;
  hint?: ReactNode;
}

interface ChoiceProps<Value> extends FieldProps {
  options: readonly Option[];
  defaultValue?: Value;
}

/** Starts on a blank unless given a default, so that nothing is chosen by accident. */
export function Select({ options, defaultValue, ...props }: ChoiceProps<string>) {
  const field = useField(props);
  const value = field.sent?.[0] ?? defaultValue ?? '';
  return (
    <Field {...props} field={field}>
      {/* React reads a select's default only when it mounts. */}
      <select key={value} {...controlOf(props, field)} defaultValue={value}>
        {(props.optional || !defaultValue) && !options.some((option) => option.value === '') && (
          <option value="">{props.optional ? 'None' : 'Choose'}</option>
        )}
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function Radios({ defaultValue, ...props }: ChoiceProps<string>) {
  const chosen = defaultValue === undefined ? [] : [defaultValue];
  return <Choices {...props} type="radio" defaultValue={chosen} />;
}

export function Checkboxes(props: ChoiceProps<readonly string[]>) {
  return <Choices {...props} type="checkbox" />;
}

type BoxType = 'radio' | 'checkbox';

function Choices(all: ChoiceProps<readonly string[]> & { type: BoxType }) {
  const { type, options, defaultValue = [], ...props } = all;
  const field = useField(props);
  // A radio cannot be unticked, so one for which nothing was sent is new to the form.
  const chosen =
    (type === 'radio' && field.sent?.length === 0 ? undefined : field.sent) ?? defaultValue;
  return (
    <Field {...props} field={field} group>
      {options.map((option, index) => (
        <Choice
          key={option.value}
          {...option}
          // The error summary links to the first.
          id={index === 0 ? field.id : `${field.id}-${index}`}
          type={type}
          name={props.name}
          checked={chosen.includes(option.value)}
        />
      ))}
    </Field>
  );
}

interface CheckboxProps extends FieldProps {
  defaultValue?: boolean;
  /** What is sent when it is ticked. Unticked, nothing is. */
  value?: string;
}

export function Checkbox({ defaultValue = false, value = 'true', ...props }: CheckboxProps) {
  const field = useField(props);
  const { name, label, hint } = props;
  const checked = field.sent?.includes(value) ?? defaultValue;
  return (
    <div className="field" data-field={name} data-label={label} data-yes-no>
      <FieldError field={field} />
      <Choice type="checkbox" id={field.id} {...{ name, label, hint, value, checked }} />
    </div>
  );
}

function Choice(props: Option & { id: string; type: BoxType; name: string; checked: boolean }) {
  const { label, hint, checked, ...input } = props;
  const titles = useTitles();
  const hintId = hint ? `${input.id}-about` : undefined;
  return (
    <div className="choice">
      <input {...input} defaultChecked={checked} aria-describedby={hintId} />
      <label htmlFor={input.id}>{label}</label>
      {hint && (
        <div className="field-hint" id={hintId}>
          {retitledIn(hint, titles)}
        </div>
      )}
    </div>
  );
}
