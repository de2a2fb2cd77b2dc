'use server';

import { cookies } from 'next/headers';
import { redirect } from 'next/navigation';
import { after } from 'next/server';
import type { FormState } from '@/components/forms/state';
import { FRESH_MINUTES, RESET_MINUTES } from '@/lib/access/sign-in';
import { badField, notFound } from '@/lib/refusal';
import { logFault } from '@/server/logger';
import { running } from '@/server/site/current';
import { CONNECT, cookie, endSignIn, visitor } from '../_kit/auth';
import { attempt, enter } from '../_kit/door';

export async function withPassword(_: FormState, form: FormData) {
  return attempt(form, async ({ signIn, typed }) => {
    const { address, browser } = await visitor();
    const mark = (await cookies()).get(cookie('known').name)?.value;
    const besides = { browser, mark, code: typed('code') };
    return enter(await signIn.withPassword(typed('handle'), typed('password'), address, besides));
  });
}

export async function withLink(_: FormState, form: FormData) {
  return attempt(form, async ({ signIn, typed }) => {
    const { address, browser } = await visitor();
    const besides = { browser, resetTo: form.has('resetTo') ? typed('resetTo') : undefined };
    return enter(await signIn.withLink(typed('link'), typed('password'), address, besides));
  });
}

export async function withReset(_: FormState, form: FormData) {
  return attempt(form, async ({ signIn, typed }) => {
    const { address, browser } = await visitor();
    return enter(await signIn.resets.use(typed('link'), typed('password'), address, browser));
  });
}

export async function askForReset(_: FormState, form: FormData) {
  return attempt(form, async ({ signIn, typed }) => {
    const { mail } = running();
    if (!mail) throw notFound('form');
    const name = typed('name').trim();
    if (!name) throw badField('input', 'name', 'This is needed.');
    await signIn.resets.admit((await visitor()).address);
    // Afterwards, so that not even the time that the answer takes says whether there is an account.
    after(() => signIn.resets.mail(name, mail).catch((error) => logFault('sending mail', error)));
    return {
      done: `If that account has an address for resets, a link is on its way there. It lasts ${RESET_MINUTES} minutes.`,
    };
  });
}

/** Notes what the browser is going to the provider for, in place of any errand left unfinished. */
export async function setOut(_: FormState, form: FormData) {
  return attempt(form, async ({ signIn, id, typed }) => {
    const errand = typed('errand');
    if (errand === CONNECT) await signIn.identities.mayConnect(id);
    else if (errand) await signIn.peek(errand);
    const { name, options } = cookie('errand');
    (await cookies()).set(name, errand, { ...options, maxAge: FRESH_MINUTES * 60 });
  });
}

export async function giveCode(_: FormState, form: FormData) {
  return attempt(form, async ({ signIn, id, typed }) => {
    await signIn.secondFactor.answer(id, typed('code'));
    return { to: '/console' };
  });
}

export async function enrol(_: FormState, form: FormData) {
  return attempt(form, async ({ signIn, id, typed }) => {
    await signIn.secondFactor.enrol(id, typed('code'));
    return { to: '/console/sign-in/recovery-codes' };
  });
}

export async function codesSaved(_: FormState, form: FormData) {
  return attempt(form, async ({ signIn, id }) => {
    await signIn.secondFactor.codesSaved(id);
    return { to: '/console' };
  });
}

export async function confirm(_: FormState, form: FormData) {
  return attempt(form, ({ signIn, id, typed }) =>
    signIn.passwords.confirm(id, typed('currentPassword'), typed('code')),
  );
}

export async function signOut() {
  await endSignIn();
  const { name, options } = cookie('sign-in');
  (await cookies()).set(name, '', { ...options, maxAge: 0 });
  redirect('/console/sign-in');
}
