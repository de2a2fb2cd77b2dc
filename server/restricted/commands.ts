import { z } from 'zod';
import { AUTHORIZED } from '@/lib/access/roles';
import { textOr } from '@/lib/bodies/text';
import { badField, notFound, refuse } from '@/lib/refusal';
import { extendedTo, TERM_DAYS } from '@/lib/restricted/deadline';
import { id, line, prose, revision, time } from '@/lib/schema';
import { newId } from '../ids';
import { drop, pendingCandidates } from '../review/candidates';
import type { Act } from '../runner/act';
import type { Context } from '../runner/context';
import { command } from '../runner/operation';
import { expectRevision } from '../runner/revision';
import { incidentMarked, recordProtected, recordRestricted, restrictionExtended } from './kinds';

/** A short notice, which is public at once. */
const notice = prose(1000);

export async function findRecord({ db }: Context, id: string) {
  const record = await db.restrictedRecord.findUnique({ where: { id } });
  if (!record) throw notFound('restricted record');
  return record;
}

export const create = command({
  summary: 'Restricts a record. Its title and reason are the public stub.',
  does: 'protect',
  allow: AUTHORIZED,
  http: { path: '/restricted', status: 201 },
  secrets: 'scrub',
  input: z.object({ title: line(), details: prose(), reason: notice }),
  async run(act, { title, details, reason }) {
    const last = await act.db.restrictedRecord.aggregate({ _max: { number: true } });
    const id = newId();
    act.append(
      recordRestricted,
      { id, number: (last._max.number ?? 0) + 1 },
      {
        title: act.text(title, 'public'),
        reason: act.text(reason, 'public'),
        details: act.text(details, 'restricted'),
      },
    );
    return { id };
  },
});

export const view = command({
  summary: 'Logs a view of a restricted record, and then gives its details.',
  does: 'record',
  allow: AUTHORIZED,
  http: { path: '/restricted/:id/views' },
  secrets: 'scrub',
  bulk: true,
  view: true,
  input: z.object({ id, purpose: prose(1000) }),
  async run(act, { id, purpose }) {
    const { detailsBody } = await act.shared(`restricted ${id}`, () => findRecord(act, id));
    const text = await act.open([detailsBody], { what: 'record', target: id, purpose });
    return { details: textOr(text(detailsBody)) };
  },
});

export const edit = { id, expects: revision };

/** The record, if it is as the caller saw it and can still be acted on. */
export async function toEdit(act: Act, input: { id: string; expects: number }) {
  const record = await findRecord(act, input.id);
  expectRevision('This record', record.revision, input.expects);
  if (record.state === 'restricted') return record;
  throw refuse(
    'restricted.settled',
    `This record is ${record.state} already.`,
    'Nothing more falls due on it.',
  );
}

/** Deciding to keep a record back ends any release of it that was waiting for review. */
async function keepBack(act: Act, id: string) {
  for (const candidate of await pendingCandidates(act, 'release', id)) await drop(act, candidate);
}

export const mark = command({
  summary: 'Records that the incident is resolved, that its weakness is fixed, or both.',
  does: 'record',
  allow: AUTHORIZED,
  input: z.object({
    ...edit,
    as: z.array(z.enum(['resolved', 'fixed'])).min(1, 'Choose at least one.'),
    at: time.optional(),
  }),
  async run(act, input) {
    const record = await toEdit(act, input);
    const at = input.at ?? act.now;
    if (at > act.now) throw badField('restricted.time', 'at', 'Give a time that has passed.');
    for (const as of new Set(input.as)) {
      // Marking it again would move the deadline without a reason.
      if (record[`${as}At`] !== null)
        throw badField('restricted.marked', 'as', `It is marked ${as} already.`);
      act.append(incidentMarked, { id: record.id, as, at }, {});
    }
  },
});

export const extend = command({
  summary: `Keeps a record restricted for up to ${TERM_DAYS} days from now, with a public reason.`,
  does: 'protect',
  allow: ['architect'],
  inPerson: true,
  secrets: 'scrub',
  input: z.object({
    ...edit,
    days: z
      .int()
      .min(1, 'Give at least one day.')
      .max(TERM_DAYS, `An extension runs for at most ${TERM_DAYS} days.`),
    reason: notice,
  }),
  async run(act, input) {
    const { id } = await toEdit(act, input);
    act.append(
      restrictionExtended,
      { id, until: extendedTo(act.now, input.days) },
      { reason: act.text(input.reason, 'public') },
    );
    await keepBack(act, id);
  },
});

export const protect = command({
  summary: 'Keeps a record restricted for good, because it is a secret or private data.',
  does: 'protect',
  allow: ['architect'],
  inPerson: true,
  secrets: 'scrub',
  input: z.object({ ...edit, reason: notice }),
  async run(act, input) {
    const { id } = await toEdit(act, input);
    act.append(recordProtected, { id }, { reason: act.text(input.reason, 'public') });
    await keepBack(act, id);
  },
});
