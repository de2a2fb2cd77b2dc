// Entries for motions that were not held here. They fill the same tables as those that were.
import { z } from 'zod';
import { commitment, id, time } from '@/lib/schema';
import { COUNT_RULE } from '@/lib/votes/count';
import { QUESTION_KINDS, SERIES } from '@/lib/votes/motion-view';
import { PLAIN_POSITIONS } from '@/lib/votes/position';
import { defineKind } from '../log/kind';
import { chunks } from '../store/chunks';
import { insert } from '../store/insert';

const place = z
  .int()
  .min(0)
  .max(2 ** 31 - 1);
const position = z.union([z.enum(PLAIN_POSITIONS), z.string().regex(/^option:[\w-]{16}$/)]);
const text = commitment.optional();

/** Brings in texts that the entries after it name. Thousands of ballots share a few wordings. */
export const textsImported = defineKind({
  name: 'import.texts',
  facts: z.object({}),
  texts: z.record(z.string().regex(/^[a-z]+-\d+$/), commitment),
  project: null,
});

export const membersImported = defineKind({
  name: 'import.members',
  facts: z.object({ members: z.array(z.object({ id, name: commitment, account: id.nullable() })) }),
  projectAll: (db, events) =>
    insert(
      db,
      'Member',
      events.flatMap(({ index, data }) =>
        data.members.map((one) => ({
          id: one.id,
          entry: index,
          nameBody: one.name,
          accountId: one.account,
        })),
      ),
    ),
});

export const motionImported = defineKind({
  name: 'import.motion',
  facts: z.object({
    id,
    serial: place,
    series: z.enum(SERIES),
    number: place.nullable(),
    origin: z.enum(['imported', 'past']),
    kind: z.enum(QUESTION_KINDS),
    rule: z.literal(COUNT_RULE),
    /** Asserted, unlike the time of the entry. */
    openedAt: time.nullable(),
    closedAt: time.nullable(),
  }),
  texts: z.object({
    label: text,
    title: text,
    text,
    link: text,
    verified: text,
    notVerified: text,
  }),
  async projectAll(db, events) {
    const rows = events.map(({ index, data, texts }) => ({
      ...{ ...data, entry: index, revision: index },
      ...{ state: 'recorded', quorum: 1, threshold: 'plurality' },
      ...{
        labelBody: texts.label,
        titleBody: texts.title,
        textBody: texts.text,
        linkBody: texts.link,
      },
      ...{ verifiedBody: texts.verified, notVerifiedBody: texts.notVerified },
    }));
    for (const data of chunks(rows, 25)) await db.motion.createMany({ data });
  },
});

/** An imported item is a round of its own, since a file does not say which items were put together. */
export const itemImported = defineKind({
  name: 'import.item',
  facts: z.object({
    id,
    motion: id,
    place,
    stated: z.object({ figures: z.array(place), position: position.nullable() }).nullable(),
  }),
  texts: z.object({ title: text }),
  async projectAll(db, events) {
    await insert(
      db,
      'Round',
      events.map(({ data }) => ({
        ...{ id: data.id, motionId: data.motion, place: data.place, mode: 'vote', state: 'closed' },
        ...{ textBody: null, openedAt: null, closedAt: null, absent: '' },
      })),
    );
    await insert(
      db,
      'Item',
      events.map(({ data, texts }) => ({
        ...{
          id: data.id,
          roundId: data.id,
          place: 0,
          titleBody: texts.title ?? null,
          picks: 1,
          tieBreak: null,
        },
        stated: data.stated?.figures.join(' ') ?? null,
        statedPosition: data.stated?.position ?? null,
      })),
    );
  },
});

export const seatsImported = defineKind({
  name: 'import.seats',
  facts: z.object({ motion: id, from: place, members: z.array(id), quorum: place }),
  async projectAll(db, events) {
    await insert(
      db,
      'Seat',
      events.flatMap(({ data }) =>
        data.members.map((memberId, at) => ({
          motionId: data.motion,
          memberId,
          place: data.from + at,
        })),
      ),
    );
    for (const { data } of events)
      await db.motion.updateMany({ where: { id: data.motion }, data: { quorum: data.quorum } });
  },
});

const ballot = z.object({
  member: id,
  position,
  words: text,
  notes: text,
  replaced: z.literal(true).optional(),
  unverified: z.literal(true).optional(),
});
export type BallotFacts = z.infer<typeof ballot>;

export const ballotsImported = defineKind({
  name: 'import.ballots',
  facts: z.object({
    item: id,
    /** The place of the first of them in the item's order of arrival. */
    from: place,
    options: z.array(z.object({ id, place, name: commitment })),
    /** Members whose ballots from an earlier import these replace. */
    replaces: z.array(id),
    ballots: z.array(ballot),
  }),
  async projectAll(db, events) {
    const options = events.flatMap(({ data }) =>
      data.options.map(({ id, place, name }) => ({
        id,
        place,
        itemId: data.item,
        nameBody: name,
        candidateId: null,
      })),
    );
    await insert(db, 'ItemOption', options);
    const cast = events.flatMap(({ index, data }) =>
      data.ballots.map((one, at) => ({
        ...{ ...one, entry: index, item: data.item, sequence: data.from + at },
        id: `${index}-${at}`.padStart(16, '_'),
      })),
    );
    await insert(
      db,
      'Ballot',
      cast.map((one) => ({
        ...{
          id: one.id,
          entry: one.entry,
          roundId: one.item,
          sequence: one.sequence,
          memberId: one.member,
        },
        ...{
          channel: 'imported',
          textBody: one.notes ?? null,
          flags: one.unverified ? 'unverified' : '',
        },
        ...{
          replaced: one.replaced ?? false,
          relayedBy: null,
          drafterId: null,
          factsBody: null,
          ruled: null,
          replacesId: null,
          signature: null,
        },
        ...{
          conditionsBody: null,
          modelBody: null,
          receivedAt: null,
          stampedAt: null,
          judgement: null,
        },
      })),
    );
    await insert(
      db,
      'Choice',
      cast.map((one) => ({
        ballotId: one.id,
        itemId: one.item,
        positions: one.position,
        wordsBody: one.words ?? null,
      })),
    );
    for (const { data } of events) {
      for (const members of chunks(data.replaces)) {
        const where = {
          roundId: data.item,
          memberId: { in: members },
          sequence: { lt: data.from },
        };
        await db.ballot.updateMany({ where, data: { replaced: true } });
      }
    }
  },
});

export const PAST_STATES = ['ratified', 'declined', 'decided', 'recorded'] as const;

export const decisionImported = defineKind({
  name: 'import.decision',
  facts: z.object({ motion: id, state: z.enum(PAST_STATES), decidedAt: time.nullable() }),
  texts: z.object({ reason: text }),
  project: (db, { index, data: { motion, ...decision }, texts }) =>
    db.motion.updateMany({
      where: { id: motion },
      data: { ...decision, revision: index, decisionBody: texts.reason ?? null },
    }),
});

export const importKinds = [
  textsImported,
  membersImported,
  motionImported,
  itemImported,
  seatsImported,
  ballotsImported,
  decisionImported,
];
