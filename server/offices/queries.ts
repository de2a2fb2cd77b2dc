import { z } from 'zod';
import { officeKey } from '@/lib/offices/office';
import { horizonAfter } from '@/lib/offices/timeline';
import { notFound } from '@/lib/refusal';
import { pageOf, paging } from '@/lib/schema';
import { accountNames } from '../accounts/actor';
import { query } from '../runner/operation';
import { wayFor } from './notes';
import { decisionViews, officeViews, tenureViews } from './read';
import { standingOffers } from './seats';
import { lackingHandoff, UNSETTLED } from './tasks';

export const list = query({
  summary: 'Every office, with whoever holds it now.',
  allow: 'anyone',
  http: { path: '/offices' },
  input: z.object({}),
  run: async (context) => ({ items: await officeViews(context, context.bodies.public) }),
});

const ofOffice = z.object({ office: officeKey.optional(), ...paging });

export const tenures = query({
  summary: 'Who held the offices and when, latest first, with their handoff notes.',
  allow: 'anyone',
  input: ofOffice,
  async run(context, { office, cursor, limit }) {
    const rows = await context.db.officeTenure.findMany({
      where: { office, serial: { lt: cursor } },
      orderBy: { serial: 'desc' },
      take: limit + 1,
    });
    const { items, next } = pageOf(rows, limit, ({ serial }) => serial);
    const horizon = horizonAfter(context.now);
    context.reached(horizon);
    return { items: await tenureViews(context, context.bodies.public, items), next, horizon };
  },
});

export const decisions = query({
  summary: 'The decisions that officers have logged, newest first, and who verified each.',
  allow: 'anyone',
  input: ofOffice,
  async run(context, { office, cursor, limit }) {
    const rows = await context.db.officeDecision.findMany({
      where: { office, number: { lt: cursor } },
      orderBy: { number: 'desc' },
      take: limit + 1,
    });
    const { items, next } = pageOf(rows, limit, ({ number }) => number);
    return { items: await decisionViews(context, context.bodies.public, items), next };
  },
});

export const desk = query({
  summary: 'What is open in one office: offers, missing handoff notes and unverified decisions.',
  allow: 'signed-in',
  input: z.object({ office: officeKey }),
  async run(context, { office }) {
    const { db } = context;
    const way = wayFor(context);
    const [offices, offers, ended, unsettled] = await Promise.all([
      officeViews(context, way),
      standingOffers(context),
      lackingHandoff(context),
      db.officeDecision.findMany({
        where: { office, ...UNSETTLED },
        orderBy: { number: 'asc' },
        take: 50,
      }),
    ]);
    const here = <Row extends { office: string }>(rows: Row[]) =>
      rows.filter((row) => row.office === office);
    const [found] = here(offices);
    if (!found) throw notFound('office');
    const name = await accountNames(
      context,
      offers.flatMap(({ holder, offeredBy }) => [holder, offeredBy]),
    );
    return {
      ...found,
      offers: here(offers).map(({ id, holder, offeredBy, lapses, termDays, keeps }) => ({
        ...{ id, lapses, termDays, holder: { id: holder, name: name(holder) } },
        /** The architect who leaves the seat when it is claimed. */
        relieves: keeps === null ? null : name(offeredBy),
      })),
      ended: await tenureViews(context, way, here(ended)),
      decisions: await decisionViews(context, way, unsettled),
    };
  },
});
