'use client';

import { signIn } from 'next-auth/react';
import { Form } from '../forms/form';
import type { FormAction, FormState } from '../forms/state';

interface Props {
  /** Run before the browser leaves. A refusal keeps it here. */
  setOut: FormAction;
  errand?: string;
  submit: string;
}

/** A script starts the trip, since the content policy lets no form lead to another site. */
export function ProviderForm({ setOut, errand = '', submit }: Props) {
  async function action(previous: FormState, data: FormData): Promise<FormState> {
    const state = await setOut(previous, data);
    if (!state.refusal) await signIn('oidc', { callbackUrl: '/console' });
    return state;
  }
  return (
    <>
      <Form action={action} hidden={{ errand }} submit={submit} secondary />
      <noscript>That needs JavaScript.</noscript>
    </>
  );
}
