// The offices that a site makes for itself.
import { z } from 'zod';
import { isStewardOffice, LONGEST_TERM_DAYS } from '@/lib/offices/office';
import { notFound, refuse } from '@/lib/refusal';
import { line, revision } from '@/lib/schema';
import { offer } from '../review/candidates';
import type { Reviewable } from '../review/reviewable';
import type { Context } from '../runner/context';
import { command } from '../runner/operation';
import { expectRevision } from '../runner/revision';
import { heldAt } from './history';
import { officeAbolished, officeDefined } from './kinds';
import { note } from './notes';

export const byArchitect = { allow: ['architect'], inPerson: true } as const;

export const termDays = z
  .int()
  .min(1, 'Give at least one day.')
  .max(LONGEST_TERM_DAYS, `A term runs for at most ${LONGEST_TERM_DAYS} days.`);

/** An office that still stands, with the last entry that changed it or who holds it. */
export async function findOffice({ db }: Context, office: string) {
  const own = isStewardOffice(office)
    ? null
    : await db.office.findUnique({ where: { number: Number(office), abolished: false } });
  if (!own && !isStewardOffice(office)) throw notFound('office');
  const last = await db.officeTenure.aggregate({ where: { office }, _max: { revision: true } });
  return {
    termDays: own?.termDays,
    revision: Math.max(own?.revision ?? 0, last._max.revision ?? 0),
  };
}

/** A steward role has a seat for each holder; any other office has one. */
export async function requireSeat({ db, now }: Context, office: string, holder?: string) {
  const where = { office, holder: isStewardOffice(office) ? holder : undefined, ...heldAt(now) };
  if ((await db.officeTenure.count({ where })) === 0) return;
  throw refuse(
    'offices.held',
    'This seat is held.',
    'Wait until its holder releases it or their term ends, or have the architect vacate it.',
  );
}

/** A target is an id, so an office's or a stage's number is written out to that length. */
export const targetOf = (number: number) => String(number).padStart(16, '0');

export const define = command({
  summary: 'Makes an office with one seat or, given its number, changes one for terms to come.',
  does: 'grant',
  ...byArchitect,
  input: z.object({
    number: revision.optional(),
    expects: revision.optional(),
    title: line(80).describe('Public at once.'),
    powers: note.describe('What its holder may decide and must escalate. Public after review.'),
    termDays,
  }),
  async run(act, input) {
    if (input.number !== undefined) {
      const office = await findOffice(act, String(input.number));
      expectRevision('This office', office.revision, input.expects ?? -1);
    }
    const number = input.number ?? (await act.db.office.count()) + 1;
    const { texts } = act.append(
      officeDefined,
      { number, termDays: input.termDays },
      { title: act.text(input.title, 'public'), powers: act.text(input.powers, 'review') },
    );
    await offer(act, 'office', targetOf(number), [texts.powers]);
    return { office: String(number) };
  },
});

export const abolish = command({
  summary: 'Ends a vacant office for good. Its history stays.',
  does: 'protect',
  ...byArchitect,
  input: z.object({ number: revision }),
  async run(act, { number }) {
    await findOffice(act, String(number));
    await requireSeat(act, String(number));
    act.append(officeAbolished, { number }, {});
  },
});

export const officeReviews: Reviewable = {
  subject: 'office',
  ownWork: true,
  async preview({ db, bodies }, { target, bodies: [powers] }) {
    const number = Number(target);
    const { titleBody } = await db.office.findUniqueOrThrow({ where: { number } });
    const text = await bodies.review.texts([titleBody, powers]);
    return {
      title: `The powers of office ${number}`,
      parts: [
        { label: 'Title', text: text(titleBody) },
        { label: 'Powers', text: text(powers) },
      ],
      path: `/console/offices/${number}`,
    };
  },
};
