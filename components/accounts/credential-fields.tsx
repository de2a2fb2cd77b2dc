'use client';

import { use } from 'react';
import { PASSWORD_LENGTH } from '@/lib/access/password';
import { FormContext } from '../forms/context';
import { TextField } from '../forms/fields';

/** With the name beside it, so that a password manager files it rightly. */
export function NewPassword(props: { handle: string; label?: string; optional?: boolean }) {
  const { handle, label = 'Choose a password', optional } = props;
  return (
    <>
      <input name="username" value={handle} autoComplete="username" readOnly hidden />
      <TextField
        name="password"
        hint={`At least ${PASSWORD_LENGTH.least} characters. A few unrelated words make a good one.`}
        type="password"
        autoComplete="new-password"
        {...{ label, optional }}
      />
    </>
  );
}

export function CurrentPassword({ label }: { label: string }) {
  return (
    <TextField
      name="currentPassword"
      label={label}
      type="password"
      autoComplete="current-password"
    />
  );
}

export function Code({ hint = 'The six digits in your authenticator app, or a recovery code.' }) {
  return <TextField name="code" label="Code" hint={hint} autoComplete="one-time-code" />;
}

/** Asked for with the password only while someone is guessing at it. */
export function CodeIfBesieged() {
  return use(FormContext).state.refusal?.rule === 'sign-in.besieged' && <Code />;
}

export function ResetAddress({ value }: { value: string | null }) {
  return (
    <TextField
      name="resetTo"
      label="E-mail address for resets"
      hint="Whoever reads this mailbox can set a new password, so check that it is yours."
      type="email"
      autoComplete="email"
      defaultValue={value ?? ''}
      optional
    />
  );
}
