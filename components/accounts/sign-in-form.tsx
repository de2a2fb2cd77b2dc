'use client';

import { signIn, signOut } from 'next-auth/react';
import type { ReactNode } from 'react';
import { FAULT, type Refusal } from '@/lib/refusal';
import { Form } from '../forms/form';
import { valuesOf, type FormState } from '../forms/state';

interface Props {
  provider: 'password' | 'link';
  hidden?: Record<string, string>;
  children: ReactNode;
}

export function SignInForm({ provider, ...form }: Props) {
  async function action(_: FormState, data: FormData): Promise<FormState> {
    const answer = await signIn(provider, { ...Object.fromEntries(data), redirect: false });
    if (answer?.ok && !answer.error) {
      window.location.assign('/console');
      return { values: valuesOf(data) };
    }
    const refusal = answer?.error?.startsWith('{') ? (JSON.parse(answer.error) as Refusal) : FAULT;
    return { refusal, values: valuesOf(data) };
  }
  return (
    <>
      <noscript>Signing in needs JavaScript.</noscript>
      <Form action={action} submit="Sign in" {...form} />
    </>
  );
}

export function SignOutButton() {
  const leave = () =>
    signOut({ redirect: false }).then(() => window.location.assign('/console/sign-in'));
  return (
    <button type="button" onClick={() => void leave()}>
      Sign out
    </button>
  );
}
