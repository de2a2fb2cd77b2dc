// The entries of a motion's life. Those of its rounds are in ./round-kinds.
import { z } from 'zod';
import { commitment, id } from '@/lib/schema';
import { COUNT_RULE, THRESHOLDS } from '@/lib/votes/count';
import {
  QUESTION_KINDS,
  ROUND_MODES,
  RULING_TYPES,
  SERIES,
  STAKES,
  WAIVABLE,
} from '@/lib/votes/motion-view';
import { joinPositions, position } from '@/lib/votes/position';
import { DECISIONS } from '@/lib/votes/rulings';
import { defineKind } from '../log/kind';
import { chunks } from '../store/chunks';
import type { Prisma } from '../store/generated/sqlite/client';
import { insert } from '../store/insert';
import type { Writer } from '../store/types';
import { nextSerial } from './load';

export const touch = (
  db: Writer,
  id: string,
  revision: number,
  data: Prisma.MotionUpdateInput = {},
) => db.motion.update({ where: { id }, data: { ...data, revision } });

/** Every held motion begins here, also one that opens in the same breath. */
export const numberTaken = defineKind({
  name: 'motion.numbered',
  facts: z.object({ id, series: z.enum(SERIES), number: z.int().min(1) }),
  async project(db, { index, time, data }) {
    await db.motion.create({
      data: {
        ...{ ...data, entry: index, revision: index, serial: await nextSerial(db), openedAt: time },
        ...{
          origin: 'held',
          state: 'reserved',
          kind: 'unstated',
          rule: COUNT_RULE,
          quorum: 0,
          threshold: 'plurality',
        },
      },
    });
  },
});

const seat = z.object({ member: id, account: id });

async function seatMembers(
  db: Writer,
  motionId: string,
  entry: number,
  roster: z.output<typeof seat>[],
) {
  for (const part of chunks(roster)) {
    const accounts = await db.account.findMany({
      where: { id: { in: part.map(({ account }) => account) } },
    });
    const members = await db.member.findMany({
      where: { id: { in: part.map(({ member }) => member) } },
    });
    const names = new Map(accounts.map(({ id, nameBody }) => [id, nameBody]));
    const known = new Map(members.map((member) => [member.id, member]));
    for (const { member: id, account: accountId } of part) {
      const now = { accountId, nameBody: names.get(accountId) ?? '' };
      const before = known.get(id);
      if (before?.accountId === accountId && before.nameBody === now.nameBody) continue;
      await db.member.upsert({ where: { id }, create: { id, entry, ...now }, update: now });
    }
  }
  await insert(
    db,
    'Seat',
    roster.map(({ member }, place) => ({ motionId, memberId: member, place })),
  );
}

const question = { id, kind: z.enum(QUESTION_KINDS), confidential: z.boolean() };
const questionTexts = z.object({
  title: commitment,
  text: commitment,
  verified: commitment.optional(),
  notVerified: commitment.optional(),
});

const textColumns = (texts: z.output<typeof questionTexts>) => ({
  titleBody: texts.title,
  textBody: texts.text,
  verifiedBody: texts.verified,
  notVerifiedBody: texts.notVerified,
});

export const motionOpened = defineKind({
  name: 'motion.opened',
  facts: z.object({
    ...question,
    rule: z.literal(COUNT_RULE),
    roster: z.array(seat),
    quorum: z.int().min(1),
    threshold: z.enum(THRESHOLDS),
    stakes: z.enum(STAKES),
    maintenance: z.boolean(),
    steward: id.nullable(),
    rounds: z.array(z.enum(ROUND_MODES)),
    draftedBy: id.optional(),
    reopens: id.optional(),
  }),
  texts: questionTexts,
  async project(db, { index, time, actor, relayedBy, data, texts }) {
    const { id, roster, steward, rounds, draftedBy, reopens, ...terms } = data;
    await touch(db, id, index, {
      ...{
        ...terms,
        ...textColumns(texts),
        entry: index,
        state: 'open',
        openedAt: time,
        planned: rounds.join(' '),
      },
      ...{
        proposerId: actor,
        relayedBy,
        drafterId: draftedBy,
        reopensId: reopens,
        stewardId: steward,
      },
    });
    await seatMembers(db, id, index, roster);
  },
});

/** A decision of the architect's that was never put to the members. */
export const decidedAlone = defineKind({
  name: 'motion.decided-alone',
  facts: z.object(question),
  texts: questionTexts.extend({ reason: commitment }),
  project: (db, { index, time, actor, data: { id, ...terms }, texts }) =>
    touch(db, id, index, {
      ...{ ...terms, ...textColumns(texts), entry: index, state: 'decided', proposerId: actor },
      ...{ openedAt: time, decidedAt: time, decidedBy: actor, decisionBody: texts.reason },
    }),
});

export const motionArgued = defineKind({
  name: 'motion.argued',
  facts: z.object({ id }),
  texts: z.object({ argument: commitment }),
  project: (db, { index, time, relayedBy, data, texts }) =>
    touch(db, data.id, index, {
      argumentBody: texts.argument,
      arguedAt: time,
      argumentRelayer: relayedBy,
    }),
});

export const motionRuled = defineKind({
  name: 'motion.ruled',
  facts: z.object({
    id,
    type: z.enum(RULING_TYPES),
    target: id.optional(),
    waived: z.enum(WAIVABLE).optional(),
    positions: z.array(position).optional(),
  }),
  texts: z.object({ reason: commitment.optional() }),
  async project(db, { index, time, actor, data: { id, type, target, waived, positions }, texts }) {
    await touch(db, id, index);
    await db.ruling.create({
      data: {
        entry: index,
        motionId: id,
        time,
        type,
        ruledBy: actor,
        reasonBody: texts.reason,
        target,
        waived,
      },
    });
    if (type === 'confirm' || type === 'not-counted')
      await db.ballot.update({ where: { id: target }, data: { ruled: type } });
    if (positions)
      await db.item.update({ where: { id: target }, data: { tieBreak: joinPositions(positions) } });
  },
});

export const motionNoted = defineKind({
  name: 'motion.noted',
  facts: z.object({ id }),
  texts: z.object({ note: commitment }),
  project: (db, { index, time, actor, relayedBy, data, texts }) =>
    db.motionNote.create({
      data: {
        entry: index,
        motionId: data.id,
        time,
        writtenBy: actor,
        relayedBy,
        textBody: texts.note,
      },
    }),
});

export const motionDecided = defineKind({
  name: 'motion.decided',
  facts: z.object({ id, decision: z.enum(DECISIONS), amended: z.boolean() }),
  texts: z.object({ resolution: commitment.optional(), reason: commitment.optional() }),
  project: (db, { index, time, actor, data, texts }) =>
    touch(db, data.id, index, {
      ...{
        state: data.decision,
        planned: '',
        decidedAt: time,
        decidedBy: actor,
        decisionBody: texts.reason,
      },
      ...{ resolutionBody: texts.resolution, amendedSinceVote: data.amended },
    }),
});

export const procedureSet = defineKind({
  name: 'procedure.set',
  facts: z.object({ steward: z.boolean(), rotation: z.array(id) }),
  project(db, { index, data }) {
    const row = { entry: index, steward: data.steward, rotation: data.rotation.join(' ') };
    return db.procedure.upsert({ where: { id: 1 }, create: { id: 1, ...row }, update: row });
  },
});

export const motionKinds = [
  numberTaken,
  motionOpened,
  decidedAlone,
  motionArgued,
  motionRuled,
  motionNoted,
  motionDecided,
  procedureSet,
];
