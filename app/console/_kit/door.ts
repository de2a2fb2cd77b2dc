// What the pages and actions that deal in credentials share. These are no commands, so not logged.
import { refresh } from 'next/cache';
import { cookies } from 'next/headers';
import { redirect } from 'next/navigation';
import { cache } from 'react';
import type { FormState } from '@/components/forms/state';
import { SIGN_IN_SECONDS } from '@/lib/access/sign-in';
import { refusalOf, type Refusal } from '@/lib/refusal';
import { DAY } from '@/lib/time';
import type { SignIn } from '@/server/accounts/sign-in';
import type { Opened } from '@/server/sign-in/browsers';
import { sealSignIn } from '@/server/sign-in/cookie';
import { claimedSignIn, cookie, endSignIn } from './auth';
import { refused } from './perform';
import { currentSite } from './session';

export const currentStanding = cache(async () => {
  const { signIn } = await currentSite();
  const held = await claimedSignIn();
  return held && signIn.standing(held.signIn);
});

export type Standing = NonNullable<Awaited<ReturnType<typeof currentStanding>>>;

export const nextStep = (standing: Standing | null) =>
  standing ? `/console${standing.owes ? `/sign-in/${standing.owes}` : ''}` : '/console/sign-in';

/** Leaves a page that is not for this browser's sign-in as it stands. */
export async function standingThatOwes(...owed: Standing['owes'][]): Promise<Standing> {
  const standing = await currentStanding();
  if (!standing || !owed.includes(standing.owes)) redirect(nextStep(standing));
  return standing;
}

export async function keepMark(mark: string): Promise<void> {
  const { name, options } = cookie('known');
  (await cookies()).set(name, mark, { ...options, maxAge: 366 * DAY });
}

/** Gives the browser a new sign-in, and says where it goes next. */
export async function enter(opened: Opened): Promise<{ to: string }> {
  const { signIn, secrets } = await currentSite();
  await endSignIn();
  const { name, options } = cookie('sign-in');
  const sealed = await sealSignIn(opened, secrets.sessionKey);
  (await cookies()).set(name, sealed, { ...options, maxAge: SIGN_IN_SECONDS });
  await keepMark(opened.mark);
  return { to: nextStep(await signIn.standing(opened.signIn)) };
}

interface Asking {
  signIn: SignIn;
  /** This browser's sign-in. Whatever is given it checks that it stands. */
  id: string;
  /** What was typed into a field. */
  typed: (name: string) => string;
}

/** The body of a server action, as `perform` is for a command. */
export async function attempt(
  form: FormData,
  work: (asking: Asking) => Promise<{ to?: string; done?: string } | void>,
): Promise<FormState> {
  const { signIn } = await currentSite();
  const id = (await claimedSignIn())?.signIn ?? '';
  const typed = (name: string) => {
    const value = form.get(name);
    return typeof value === 'string' ? value : '';
  };
  let outcome;
  try {
    outcome = await work({ signIn, id, typed });
  } catch (error) {
    // A code is of no use a second time.
    form.delete('code');
    return refused(error, form);
  }
  if (outcome?.to) redirect(outcome.to);
  refresh();
  return { done: outcome?.done };
}

export const orRefusal = <Result>(asking: Promise<Result>): Promise<Result | Refusal> =>
  asking.catch((error: unknown) => refusalOf(error) ?? Promise.reject(error));
