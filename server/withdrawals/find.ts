import { z } from 'zod';
import { REVIEWERS } from '@/lib/access/roles';
import { excerpt } from '@/lib/redaction/view';
import { prose } from '@/lib/schema';
import type { Found } from '@/lib/withdrawals/withdrawal';
import type { Listed } from '../bodies/concordance';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';
import { type Hit, hitsAmong, inOrder } from './cut';
import { placesOf } from './places';
import { pendingBodies } from './removal';

/** How much one page reads. A short text counts for the work of listing it. */
const PAGE = { characters: 1_500_000, leastForOne: 3000 };

/** A successor withdraws what is public. What waits may be a restricted record on its way out. */
export const readsPending = ({ self }: Context) => self.under === undefined;

/** It names a place in the log, so texts that are withdrawn between two pages make it skip none. */
const cursorOf = ({ entry, commitment }: Listed) => `${entry}.${commitment}`;

function isAfter(cursor = '-1.') {
  const [entry, commitment = ''] = cursor.split('.');
  const last = Number(entry);
  return (text: Listed) =>
    text.entry > last || (text.entry === last && text.commitment > commitment);
}

export const find = query({
  summary: 'The public and pending texts in which words stand, however they are written there.',
  allow: REVIEWERS,
  input: z.object({
    words: prose(100_000),
    cursor: z
      .string()
      .regex(/^\d{1,15}\.[\w-]{1,64}$/, 'Give the `next` of the page before.')
      .optional(),
  }),
  async run(context, { words, cursor }): Promise<Found> {
    const pending = readsPending(context) ? await pendingBodies(context) : new Set<string>();
    const accepts = ({ commitment, isPublic }: Listed) => isPublic || pending.has(commitment);
    const listed = (await context.bodies.mayHold([words])).filter(accepts).filter(isAfter(cursor));
    const hits: Hit[] = [];
    let [read, next]: [number, string | null] = [0, null];
    for await (const hit of hitsAmong(context, listed, [{ words, category: 'personal' }])) {
      if (accepts(hit)) hits.push(hit);
      read += Math.max(hit.text.length, PAGE.leastForOne);
      if (read < PAGE.characters) continue;
      next = cursorOf(hit);
      break;
    }
    const placeOf = await placesOf(
      context,
      hits.map(({ commitment }) => commitment),
    );
    const items = hits.sort(inOrder).flatMap(({ commitment, isPublic, text, spans }) => {
      const { label, isAnchors } = placeOf(commitment);
      const passages = spans.slice(0, 3).map((span) => excerpt(text, span));
      return isAnchors ? [] : { commitment, label, isPublic, times: spans.length, passages };
    });
    const more = next ? listed.filter(isAfter(next)).length : 0;
    return { words, items, more, next: more > 0 ? next : null };
  },
});
