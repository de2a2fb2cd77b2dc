import type { ComponentProps } from 'react';
import { Form } from '@/components/forms/form';
import type { FormState } from '@/components/forms/state';
import { CONFIRMED } from '@/lib/access/sign-in';
import type { CommandName, InputOf } from '@/server/subjects';
import { ConfirmFirst } from './confirm-first';
import { perform } from './perform';

interface Props<Name extends CommandName> extends Omit<ComponentProps<typeof Form>, 'action'> {
  command: Name;
  fixed?: Partial<InputOf<Name>>;
  fallback?: Partial<InputOf<Name>>;
  then?: string;
  /** A sentence to show once it is done. */
  done?: string;
}

/** A form that runs one command. Its fields are named by their paths in the command's input. */
export function CommandForm<Name extends CommandName>({
  command,
  fixed,
  fallback,
  then,
  done,
  ...form
}: Props<Name>) {
  async function action(_: FormState, data: FormData) {
    'use server';
    return perform(command, data, { fixed, fallback, then, done: () => done });
  }
  return (
    <>
      {CONFIRMED.includes(command) && <ConfirmFirst />}
      <Form action={action} {...form} />
    </>
  );
}
