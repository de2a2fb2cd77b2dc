import { z } from 'zod';
import { CLOSINGS, KEPT_ROLES, officeKey, VERDICTS } from '@/lib/offices/office';
import { commitment, id, revision, time } from '@/lib/schema';
import { defineKind } from '../log/kind';
import { beginTenure, closing } from './history';

const number = z.int().min(1);
const ofTenure = { office: officeKey, tenure: revision };
const theTenure = ({ office, tenure }: { office: string; tenure: number }) => ({
  office_entry: { office, entry: tenure },
});

export const officeDefined = defineKind({
  name: 'office.defined',
  facts: z.object({ number, termDays: number }),
  texts: z.object({ title: commitment, powers: commitment }),
  project(db, { index, data, texts }) {
    const row = { ...data, revision: index, titleBody: texts.title, powersBody: texts.powers };
    return db.office.upsert({ where: { number: data.number }, create: row, update: row });
  },
});

export const officeAbolished = defineKind({
  name: 'office.abolished',
  facts: z.object({ number }),
  async project(db, { index, data: { number } }) {
    await db.office.update({ where: { number }, data: { revision: index, abolished: true } });
    await db.officeOffer.updateMany({ where: { office: String(number) }, data: { open: false } });
  },
});

/** With `keeps`, the architect who offers the seat leaves it when it is claimed. */
export const seatOffered = defineKind({
  name: 'office.offered',
  facts: z.object({
    id,
    office: officeKey,
    holder: id,
    lapses: time,
    termDays: number.optional(),
    keeps: z.array(z.enum(KEPT_ROLES)).optional(),
  }),
  texts: z.object({ handoff: commitment.optional() }),
  async project(db, { index, actor, data: { keeps, ...data }, texts }) {
    const { office, holder } = data;
    await db.officeOffer.updateMany({ where: { office, holder }, data: { open: false } });
    await db.officeOffer.create({
      data: {
        ...{ ...data, entry: index, offeredBy: actor ?? '' },
        ...{ keeps: keeps?.join(' '), noteBody: texts.handoff },
      },
    });
  },
});

export const offerEnded = defineKind({
  name: 'office.offer-ended',
  facts: z.object({ id, office: officeKey }),
  project: (db, { data: { id } }) =>
    db.officeOffer.update({ where: { id }, data: { open: false } }),
});

/** It gives no right by itself: for a steward role, an `account.set` follows. */
export const seatClaimed = defineKind({
  name: 'office.claimed',
  facts: z.object({ offer: id, office: officeKey, until: time.nullable() }),
  async project(db, event) {
    const { offer, office, until } = event.data;
    await db.officeOffer.update({ where: { id: offer }, data: { open: false } });
    await beginTenure(db, event, { office, holder: event.actor ?? '', until });
  },
});

export const tenureClosed = defineKind({
  name: 'office.closed',
  facts: z.object({ ...ofTenure, how: z.enum(CLOSINGS) }),
  texts: z.object({ reason: commitment.optional() }),
  project: (db, event) =>
    db.officeTenure.update({
      where: theTenure(event.data),
      data: { ...closing(event, event.data.how), reasonBody: event.texts.reason },
    }),
});

export const handoffLeft = defineKind({
  name: 'office.handoff',
  facts: z.object(ofTenure),
  texts: z.object({ handoff: commitment }),
  project: (db, { data, texts }) =>
    db.officeTenure.update({ where: theTenure(data), data: { handoffBody: texts.handoff } }),
});

const ofDecision = { office: officeKey, decision: number };

export const decisionLogged = defineKind({
  name: 'office.decided',
  facts: z.object(ofDecision),
  texts: z.object({ decision: commitment }),
  project: (db, { time, actor, relayedBy, data: { office, decision }, texts }) =>
    db.officeDecision.create({
      data: {
        ...{ number: decision, office, time, relayedBy },
        ...{ officer: actor ?? '', textBody: texts.decision },
      },
    }),
});

export const decisionChecked = defineKind({
  name: 'office.decision-checked',
  facts: z.object({ ...ofDecision, verdict: z.enum(VERDICTS) }),
  texts: z.object({ note: commitment.optional() }),
  project: (db, { time, actor, relayedBy, data: { decision, verdict }, texts }) =>
    db.officeDecision.update({
      where: { number: decision },
      data: {
        ...{ verdict, checkedAt: time, noteBody: texts.note },
        ...{ checker: actor, checkRelayer: relayedBy },
      },
    }),
});

export const disputeAnswered = defineKind({
  name: 'office.dispute-answered',
  facts: z.object(ofDecision),
  texts: z.object({ answer: commitment }),
  project: (db, { time, data, texts }) =>
    db.officeDecision.update({
      where: { number: data.decision },
      data: { answeredAt: time, answerBody: texts.answer },
    }),
});

export const officeKinds = [
  ...[officeDefined, officeAbolished, seatOffered, offerEnded, seatClaimed],
  ...[tenureClosed, handoffLeft, decisionLogged, decisionChecked, disputeAnswered],
];
