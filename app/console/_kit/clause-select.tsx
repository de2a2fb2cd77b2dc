import type { FieldProps } from '@/components/forms/field';
import { LongSelect, type Offered } from '@/components/forms/long-select';
import type { ClauseLink } from '@/lib/frame';
import { ask } from './session';

/** All of a long constitution, but not of a handbook beside it. */
const MOST_OFFERED = 600;

async function narrow(q: string): Promise<Offered> {
  'use server';
  const all = await ask('documents.choices', { q });
  return { options: all.slice(0, MOST_OFFERED), total: all.length };
}

/** Chooses among the current clauses. The one that it starts on may since have been removed. */
export async function ClauseSelect({
  start,
  ...field
}: FieldProps & { start?: ClauseLink | null }) {
  return (
    <LongSelect
      {...field}
      first={await narrow('')}
      defaultOption={start ? { value: start.id, label: start.label } : undefined}
      narrow={narrow}
      finding="Find a clause by its number or title"
    />
  );
}
