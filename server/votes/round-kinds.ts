import { z } from 'zod';
import { commitment, id, time } from '@/lib/schema';
import { signature } from '@/lib/signing/statements';
import { BALLOT_FLAGS, JUDGEMENTS, ROUND_MODES } from '@/lib/votes/motion-view';
import { joinPositions, position } from '@/lib/votes/position';
import { defineKind } from '../log/kind';
import { insert } from '../store/insert';
import { listIn } from '../store/lists';
import { touch } from './kinds';

const ofRound = { motion: id, round: id };

export const roundOpened = defineKind({
  name: 'round.opened',
  facts: z.object({
    ...ofRound,
    mode: z.enum(ROUND_MODES),
    items: z.array(
      z.object({
        id,
        picks: z.int().min(1),
        options: z.array(z.object({ id, candidate: id.optional() })),
      }),
    ),
  }),
  /** `text`, and the title of each item and the name of each option under its id. */
  texts: z.record(z.string(), commitment.optional()),
  async project(
    db,
    { index, time, data: { motion: motionId, round: roundId, mode, items }, texts },
  ) {
    const { planned, _count } = await db.motion.findUniqueOrThrow({
      where: { id: motionId },
      include: { _count: { select: { rounds: true } } },
    });
    await touch(db, motionId, index, {
      state: 'open',
      closedAt: null,
      planned: listIn(planned).slice(1).join(' '),
    });
    await db.round.create({
      data: {
        id: roundId,
        motionId,
        place: _count.rounds,
        mode,
        state: 'open',
        textBody: texts.text,
        openedAt: time,
      },
    });
    await db.item.createMany({
      data: items.map(({ id, picks }, place) => ({
        id,
        roundId,
        place,
        picks,
        titleBody: texts[id],
      })),
    });
    const members = await db.member.findMany({ where: { seats: { some: { motionId } } } });
    const names = new Map(members.map(({ id, nameBody }) => [id, nameBody]));
    const options = items.flatMap(({ id: itemId, options }) =>
      options.map(({ id, candidate }, place) => ({
        ...{ id, itemId, place, candidateId: candidate ?? null },
        nameBody: (candidate ? names.get(candidate) : texts[id]) ?? '',
      })),
    );
    await insert(db, 'ItemOption', options);
  },
});

export const BALLOT_TEXTS = ['text', 'conditions', 'model'] as const;

/**
 * Its facts are sealed until the round closes. The names of an entry's texts are public at once,
 * so every ballot has all three, and only its facts say which were given.
 */
export const ballotCast = defineKind({
  name: 'ballot.cast',
  facts: z.object({
    ...ofRound,
    id,
    member: id,
    choices: z.array(z.object({ item: id, positions: z.array(position) })),
    judgement: z.enum(JUDGEMENTS).nullable(),
    stampedAt: time.nullable(),
    flags: z.array(z.enum(BALLOT_FLAGS)),
    given: z.array(z.enum(BALLOT_TEXTS)),
    draftedBy: id.optional(),
    replaces: id.optional(),
    signature: signature.optional(),
  }),
  texts: z.record(z.enum(BALLOT_TEXTS), commitment),
  async project(db, { index, time, relayedBy, factsBody, data, texts }) {
    const { id, round: roundId, judgement, stampedAt } = data;
    const body = (name: (typeof BALLOT_TEXTS)[number]) =>
      data.given.includes(name) ? texts[name] : null;
    if (data.replaces)
      await db.ballot.update({ where: { id: data.replaces }, data: { replaced: true } });
    await db.ballot.create({
      data: {
        ...{
          id,
          entry: index,
          roundId,
          memberId: data.member,
          sequence: await db.ballot.count({ where: { roundId } }),
        },
        ...{
          channel: relayedBy ? 'relayed' : 'direct',
          relayedBy,
          drafterId: data.draftedBy,
          factsBody,
        },
        ...{ textBody: body('text'), conditionsBody: body('conditions'), modelBody: body('model') },
        ...{ receivedAt: time, stampedAt, flags: data.flags.join(' '), judgement },
        ...{ replacesId: data.replaces, signature: data.signature },
      },
    });
    await db.choice.createMany({
      data: data.choices.map(({ item, positions }) => ({
        ballotId: id,
        itemId: item,
        positions: joinPositions(positions),
      })),
    });
  },
});

export const memberAbsent = defineKind({
  name: 'round.absence',
  facts: z.object({ ...ofRound, member: id, steward: id.nullable() }),
  async project(db, { index, data: { motion, round: id, member, steward } }) {
    const { absent } = await db.round.findUniqueOrThrow({ where: { id } });
    await db.round.update({
      where: { id },
      data: { absent: [...listIn(absent), member].join(' ') },
    });
    await touch(db, motion, index, { stewardId: steward });
  },
});

export const openedToSteward = defineKind({
  name: 'round.opened-to-steward',
  facts: z.object(ofRound),
  project: (db, { data }) =>
    db.round.update({ where: { id: data.round }, data: { state: 'steward' } }),
});

export const roundClosed = defineKind({
  name: 'round.closed',
  facts: z.object(ofRound),
  async project(db, { index, time, data }) {
    await db.round.update({ where: { id: data.round }, data: { state: 'closed', closedAt: time } });
    const { planned } = await db.motion.findUniqueOrThrow({ where: { id: data.motion } });
    await touch(db, data.motion, index, {
      state: planned === '' ? 'closed' : 'open',
      closedAt: time,
    });
  },
});

export const roundKinds = [roundOpened, ballotCast, memberAbsent, openedToSteward, roundClosed];
