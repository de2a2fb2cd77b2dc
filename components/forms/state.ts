import type { ReactNode } from 'react';
import type { Refusal } from '@/lib/refusal';

/** What a form's server action answers. */
export interface FormState {
  refusal?: Refusal;
  /** What was sent, by name. Give it back to keep the fields filled; leave it out to clear them. */
  values?: Record<string, string[]>;
  /** The result, shown above the form. */
  done?: ReactNode;
}

export type FormAction = (previous: FormState, data: FormData) => Promise<FormState>;

/** The typed input of a form, to hand back with a refusal. Passwords are never sent back. */
export function valuesOf(data: FormData): Record<string, string[]> {
  const values = new Map<string, string[]>();
  for (const [name, value] of data) {
    if (typeof value !== 'string' || /^\$ACTION|password/i.test(name)) continue;
    const list = values.get(name) ?? [];
    list.push(value);
    values.set(name, list);
  }
  return Object.fromEntries(values);
}

/** A problem with `roles.0` belongs to the field named `roles`. */
export const belongsTo = (path: string, name: string) =>
  path === name || path.startsWith(`${name}.`);
