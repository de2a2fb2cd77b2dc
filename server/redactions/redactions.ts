import { z } from 'zod';
import { CATEGORIES, type Category } from '@/lib/redaction/marks';
import type { RedactionView } from '@/lib/redaction/view';
import { line, prose } from '@/lib/schema';
import { refuseSecrets, scrubSecrets } from '@/lib/secrets/scrub';
import { counted } from '@/lib/words';
import { newId } from '../ids';
import type { Act } from '../runner/act';
import type { Context } from '../runner/context';
import { rowsWith } from '../store/select';
import type { Redaction } from '../store/generated/sqlite/client';
import { redactionMade, redactionsPublished } from './kinds';

/** The words to hide, under which category, and why. */
export const passage = z.object({
  words: prose(100_000),
  category: z.enum(CATEGORIES),
  reason: line(500),
});

/**
 * Stores an original as a restricted text of whoever supplied it, and gives the redaction's id.
 * A secret is kept at no level of access, so there the original is itself scrubbed.
 */
export async function recordRedaction(
  act: Act,
  { words, category, reason }: { words: string; category: Category; reason?: string },
): Promise<string> {
  await refuseSecrets(reason ?? '', 'The reason for a redaction');
  const id = newId();
  const original = act.text(await scrubSecrets(words), 'restricted', act.self.id);
  // A reason can say as much as the words do, so it stays with the stewards.
  act.append(
    redactionMade,
    { id, category },
    { original, reason: reason && act.text(reason, 'review') },
  );
  return id;
}

export const findRedactions = ({ db }: Context, ids: string[]): Promise<Redaction[]> =>
  rowsWith(db, 'Redaction', 'id', ids, { orderBy: 'entry' });

export interface WithOriginal {
  id: string;
  category: Category;
  /** Null once it is erased. It is for rules alone, and must reach no result. */
  original: string | null;
}

export async function withOriginals(act: Act, rows: Redaction[]): Promise<WithOriginal[]> {
  const text = await act.consult(rows.map(({ originalBody }) => originalBody));
  return rows.map(({ id, category, originalBody }) => {
    const original = text(originalBody);
    return {
      id,
      category: category as Category,
      original: original.state === 'shown' ? original.text : null,
    };
  });
}

export async function describeRedactions(
  context: Context,
  rows: Redaction[],
  places: (id: string) => string[] = () => [],
): Promise<RedactionView[]> {
  const text = await context.bodies.review.texts(rows.map(({ reasonBody }) => reasonBody));
  return rows.map(({ id, time, category, reasonBody, state, removal, erased }) => ({
    ...{ id, time, erased },
    category: category as Category,
    reason: text(reasonBody),
    state: state as RedactionView['state'],
    everywhere: removal !== null,
    places: places(id),
  }));
}

export function approvalHolds(rows: Redaction[], of: string): string[] {
  const waiting = rows.filter(({ state }) => state === 'proposed').length;
  if (waiting === 0) return [];
  return [
    `The architect has yet to approve ${counted(waiting, 'redaction')} ${of}. That is done above, by opening the originals.`,
  ];
}

export function publishRedactions(act: Act, rows: Redaction[]): void {
  const redactions = rows.filter(({ state }) => state !== 'published').map(({ id }) => id);
  if (redactions.length > 0) act.append(redactionsPublished, { redactions }, {});
}
