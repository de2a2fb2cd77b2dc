import { refresh } from 'next/cache';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { valuesOf, type FormState } from '@/components/forms/state';
import { FAULT, refusalOf } from '@/lib/refusal';
import { logFault } from '@/server/logger';
import type { CommandName, InputOf, ResultOf } from '@/server/subjects';
import { keepReceipt } from './receipt';
import { currentCaller, currentSite } from './session';

export interface Performing<Name extends CommandName> {
  /** Input that the form has no field for. It wins over a field of the same name. */
  fixed?: Partial<InputOf<Name>>;
  /** Input for fields that were left empty, such as a list with nothing ticked. */
  fallback?: Partial<InputOf<Name>>;
  /** The page to go to next. Without it, this page is shown again as it now stands. */
  then?: string | ((result: ResultOf<Name>) => string);
  /** What to show in the form once the command is done. */
  done?: (result: ResultOf<Name>) => ReactNode | Promise<ReactNode>;
}

/** The state of a form whose work was refused, or failed: why, and all that was typed. */
export function refused(error: unknown, form: FormData): FormState {
  if (!refusalOf(error)) logFault('running a command', error);
  return { refusal: refusalOf(error) ?? FAULT, values: valuesOf(form) };
}

/** The body of a server action: runs a command as whoever is signed in, with a form as its input. */
export async function perform<Name extends CommandName>(
  name: Name,
  form: FormData,
  { fixed, fallback, then, done }: Performing<Name> = {},
): Promise<FormState> {
  const site = await currentSite();
  let result: ResultOf<Name>;
  try {
    const input = Object.assign({}, fallback, await site.readForm(name, form), fixed);
    const receipt = await site.runWithReceipt(name, input, await currentCaller());
    result = receipt.result;
    await keepReceipt(receipt.entries);
  } catch (error) {
    return refused(error, form);
  }
  if (then) redirect(typeof then === 'string' ? then : then(result));
  refresh();
  return { done: await done?.(result) };
}
