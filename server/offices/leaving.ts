// How a tenure ends before its term does, and the note that it leaves behind.
import { z } from 'zod';
import { isStewardOffice, officeKey } from '@/lib/offices/office';
import { notFound, refuse } from '@/lib/refusal';
import { revision } from '@/lib/schema';
import { keepAnArchitect } from '../accounts/account';
import type { Act } from '../runner/act';
import { command } from '../runner/operation';
import type { OfficeTenure } from '../store/generated/sqlite/client';
import { changeRoles } from './holders';
import { handoffLeft, tenureClosed } from './kinds';
import { note, noteIn, toReview } from './notes';
import { byArchitect } from './offices';
import { asOneself, relayable } from './seats';

const ofTenure = { office: officeKey, tenure: revision.describe('The entry that began it.') };

async function findTenure(act: Act, { office, tenure }: { office: string; tenure: number }) {
  const where = { office_entry: { office, entry: tenure } };
  const found = await act.db.officeTenure.findUnique({ where });
  if (!found) throw notFound('tenure');
  return { ...found, isHeld: found.closedAt === null && !act.reached(found.until ?? Infinity) };
}

async function close(act: Act, held: OfficeTenure, how: 'released' | 'vacated', reason?: string) {
  const { office, entry: tenure, holder } = held;
  if (office === 'architect') await keepAnArchitect(act, holder);
  const closed = act.append(tenureClosed, { office, tenure, how }, { reason: noteIn(act, reason) });
  if (isStewardOffice(office)) await changeRoles(act, holder, [office]);
  await toReview(act, closed, 'reason');
}

export const release = command({
  summary:
    'Closes the caller’s tenure with a handoff note, or adds one to a tenure that has ended.',
  does: 'protect',
  ...asOneself,
  input: z.object({
    ...relayable,
    ...ofTenure,
    handoff: note.describe('What was done and what is unresolved. Public after review.'),
  }),
  async run(act, { office, tenure, handoff }) {
    const found = await findTenure(act, { office, tenure });
    if (found.holder !== act.self.id) {
      throw refuse(
        'offices.not-holder',
        'Only its holder closes a tenure with a handoff note.',
        'The architect can vacate the seat.',
        { status: 403 },
      );
    }
    if (found.handoffBody !== null)
      throw refuse(
        'offices.closed',
        'This tenure has its handoff note.',
        'Nothing more is needed.',
      );
    if (found.isHeld) await close(act, found, 'released');
    const texts = { handoff: act.text(handoff, 'review') };
    await toReview(act, act.append(handoffLeft, { office, tenure }, texts), 'handoff');
  },
});

export const vacate = command({
  summary: 'Ends a tenure at once, without its holder.',
  does: 'protect',
  ...byArchitect,
  input: z.object({ ...ofTenure, reason: note.describe('Public after review.') }),
  async run(act, input) {
    const found = await findTenure(act, input);
    if (!found.isHeld)
      throw refuse('offices.closed', 'This tenure has ended already.', 'Look at the office again.');
    await close(act, found, 'vacated', input.reason);
  },
});
