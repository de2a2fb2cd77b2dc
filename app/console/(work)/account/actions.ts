'use server';

import type { FormState } from '@/components/forms/state';
import { attempt, keepMark } from '../../_kit/door';

export async function changePassword(_: FormState, form: FormData) {
  return attempt(form, async ({ signIn, id, typed }) => {
    await keepMark(await signIn.passwords.change(id, typed('currentPassword'), typed('password')));
    return { done: 'The password is saved, and every other browser is signed out.' };
  });
}

export async function setResetAddress(_: FormState, form: FormData) {
  return attempt(form, async ({ signIn, id, typed }) => {
    await signIn.resets.setAddress(id, typed('resetTo'));
    return { done: 'It is saved.' };
  });
}

export async function renewCodes(_: FormState, form: FormData) {
  return attempt(form, async ({ signIn, id }) => {
    await signIn.secondFactor.renewCodes(id);
    return { to: '/console/sign-in/recovery-codes' };
  });
}

export async function removeAuthenticator(_: FormState, form: FormData) {
  return attempt(form, ({ signIn, id }) => signIn.secondFactor.remove(id));
}

export async function disconnect(_: FormState, form: FormData) {
  return attempt(form, ({ signIn, id }) => signIn.identities.disconnect(id));
}

export async function endSignIns(_: FormState, form: FormData) {
  return attempt(form, ({ signIn, id, typed }) =>
    signIn.browsers.end(id, typed('id') || undefined),
  );
}
