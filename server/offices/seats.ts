// How a tenure begins: the architect offers a seat, and whoever it is offered to claims it.
import { z } from 'zod';
import { checkPermission } from '@/lib/access/permission';
import { holdsAny, type Role } from '@/lib/access/roles';
import { isStewardOffice, KEPT_ROLES, mayFill, OFFER_DAYS, officeKey } from '@/lib/offices/office';
import { badField, notFound, refuse } from '@/lib/refusal';
import { id, revision } from '@/lib/schema';
import { DAY } from '@/lib/time';
import { keepAnArchitect } from '../accounts/account';
import { newId } from '../ids';
import type { Act } from '../runner/act';
import type { Context } from '../runner/context';
import { command } from '../runner/operation';
import { expectRevision } from '../runner/revision';
import type { OfficeOffer } from '../store/generated/sqlite/client';
import { listIn } from '../store/lists';
import { heldAt } from './history';
import { changeRoles, findHolder } from './holders';
import { handoffLeft, offerEnded, seatClaimed, seatOffered, tenureClosed } from './kinds';
import { note, toReview } from './notes';
import { byArchitect, findOffice, requireSeat, termDays } from './offices';

export const asOneself = { allow: 'signed-in', relay: ['architect'] } as const;
export const relayable = { relayFor: id.optional() };

/** An offer stands until it lapses, and only while whoever made it is the architect. */
export async function standingOffers(context: Context, where: { id?: string } = {}) {
  const { db, now } = context;
  const offers = await db.officeOffer.findMany({
    where: { ...where, open: true, lapses: { gt: now } },
    orderBy: { entry: 'asc' },
  });
  if (offers.length === 0) return [];
  const architects = await db.officeTenure.findMany({
    where: { office: 'architect', ...heldAt(now) },
  });
  return offers.filter(({ offeredBy }) => architects.some(({ holder }) => holder === offeredBy));
}

async function newOffer(act: Act, office: string, holder: string) {
  const { nature } = await findHolder(act, holder);
  if (!mayFill(nature, office))
    throw badField('offices.nature', 'holder', `A ${nature} cannot hold this office.`);
  // Another office may be offered during a term, so that it is claimed as soon as that ends.
  if (isStewardOffice(office)) await requireSeat(act, office, holder);
  return { id: newId(), office, holder, lapses: act.now + OFFER_DAYS * DAY };
}

export const offer = command({
  summary: `Offers a seat in an office, which can then be claimed for ${OFFER_DAYS} days.`,
  does: 'grant',
  ...byArchitect,
  input: z.object({
    office: officeKey,
    holder: id,
    termDays: termDays
      .optional()
      .describe('From the claim. Left out, it is the office’s term; a steward role has none.'),
  }),
  async run(act, input) {
    const longest = (await findOffice(act, input.office)).termDays;
    if (longest && (input.termDays ?? 0) > longest)
      throw badField(
        'offices.term',
        'termDays',
        `A term in this office is ${longest} days at most.`,
      );
    const made = await newOffer(act, input.office, input.holder);
    act.append(seatOffered, { ...made, termDays: input.termDays ?? longest }, {});
    return { id: made.id };
  },
});

export const handOver = command({
  summary: 'Offers the caller’s own seat as architect. They leave it when it is claimed.',
  does: 'grant',
  ...byArchitect,
  input: z.object({
    holder: id,
    handoff: note,
    keeps: z.array(z.enum(KEPT_ROLES)).default([]).describe('Roles that the caller then takes.'),
  }),
  async run(act, { holder, handoff, keeps }) {
    const made = await newOffer(act, 'architect', holder);
    // The note joins a review only once the seat is claimed.
    const texts = { handoff: act.text(handoff, 'review') };
    act.append(seatOffered, { ...made, keeps: [...new Set(keeps)] }, texts);
    return { id: made.id };
  },
});

export const endOffer = command({
  summary: 'Declines a seat that is offered to the caller or, for the architect, withdraws any.',
  does: 'protect',
  ...asOneself,
  input: z.object({ ...relayable, offer: id }),
  async run(act, input) {
    const [found] = await standingOffers(act, { id: input.offer });
    if (!found || (found.holder !== act.self.id && !holdsAny(act.self, ['architect'])))
      throw notFound('offer');
    act.append(offerEnded, { id: found.id, office: found.office }, {});
  },
});

/** The seat changes hands in one commit, and only to someone who has shown that they can sign in. */
async function relieve(act: Act, { offeredBy, keeps, noteBody }: OfficeOffer): Promise<void> {
  await act.settle();
  await keepAnArchitect(act, offeredBy);
  const { office, entry: tenure } = await act.db.officeTenure.findFirstOrThrow({
    where: { office: 'architect', holder: offeredBy, ...heldAt(act.now) },
  });
  act.append(tenureClosed, { office, tenure, how: 'handed-over' }, {});
  const roles = listIn<Role>(keeps);
  const kept = roles.map((role) => ({ role, until: null }));
  await changeRoles(act, offeredBy, ['architect'], kept);
  if (noteBody)
    await toReview(
      act,
      act.append(handoffLeft, { office, tenure }, { handoff: noteBody }),
      'handoff',
    );
}

export const claim = command({
  summary: 'Takes a seat that is offered to the caller, if the office is still as they saw it.',
  does: 'grant',
  ...asOneself,
  input: z.object({
    ...relayable,
    offer: id,
    expects: revision.describe('The office’s revision.'),
  }),
  async run(act, input) {
    const { self, now } = act;
    const [found] = await standingOffers(act, { id: input.offer });
    if (found?.holder !== self.id) {
      throw refuse(
        'offices.not-offered',
        'No such offer stands for you: it may have been claimed, withdrawn, or have lapsed.',
        'Ask the architect to offer you the seat.',
      );
    }
    const { office } = found;
    if (office === 'architect') checkPermission({ allow: 'signed-in', inPerson: true }, self);
    expectRevision('This office', (await findOffice(act, office)).revision, input.expects);
    await requireSeat(act, office, self.id);

    const until = found.termDays === null ? null : now + found.termDays * DAY;
    const { index } = act.append(seatClaimed, { offer: found.id, office, until }, {});
    if (isStewardOffice(office)) await changeRoles(act, self.id, [], [{ role: office, until }]);
    if (found.keeps !== null) await relieve(act, found);
    return { office, tenure: index, until };
  },
});
