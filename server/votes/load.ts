// Motions from their rows. Sealed ballots are among them: show a motion only through ./view.
import { grouped } from '@/lib/grouped';
import { notFound } from '@/lib/refusal';
import type { Threshold } from '@/lib/votes/count';
import { countItem } from '@/lib/votes/count-item';
import type { Ballot, Item, Motion, Named, Round, RulingView } from '@/lib/votes/motion-view';
import { isSide, splitPositions } from '@/lib/votes/position';
import type { Context } from '../runner/context';
import { chunks } from '../store/chunks';
import type * as Row from '../store/generated/sqlite/client';
import { listIn } from '../store/lists';
import { idsOf, rowsWith } from '../store/select';
import type { Reader } from '../store/types';

export type Where = Row.Prisma.MotionWhereInput;
export type Listing = Pick<Row.Prisma.MotionFindManyArgs, 'orderBy' | 'take'>;

/** One query a table, however many motions and members there are. */
async function partsOf(db: Reader, motions: Row.Motion[]) {
  const ids = idsOf(motions);
  const inPlace = { orderBy: 'place' } as const;
  const [seats, rounds, rulings, notes] = await Promise.all([
    rowsWith(db, 'Seat', 'motionId', ids, inPlace),
    rowsWith(db, 'Round', 'motionId', ids, inPlace),
    rowsWith(db, 'Ruling', 'motionId', ids, { orderBy: 'entry' }),
    rowsWith(db, 'MotionNote', 'motionId', ids, { orderBy: 'entry' }),
  ]);
  const seated = seats.map(({ memberId }) => memberId);
  const [members, items, ballots] = await Promise.all([
    rowsWith(db, 'Member', 'id', seated),
    rowsWith(db, 'Item', 'roundId', idsOf(rounds), inPlace),
    rowsWith(db, 'Ballot', 'roundId', idsOf(rounds), { orderBy: 'sequence' }),
  ]);
  const [options, choices] = await Promise.all([
    rowsWith(db, 'ItemOption', 'itemId', idsOf(items), inPlace),
    rowsWith(db, 'Choice', 'ballotId', idsOf(ballots)),
  ]);
  const actors = [
    ...members.map(({ accountId }) => accountId),
    ...motions.flatMap((row) => [
      row.proposerId,
      row.drafterId,
      row.relayedBy,
      row.argumentRelayer,
      row.decidedBy,
    ]),
    ...ballots.map(({ relayedBy }) => relayedBy),
    ...rulings.map(({ ruledBy }) => ruledBy),
    ...notes.flatMap(({ writtenBy, relayedBy }) => [writtenBy, relayedBy]),
  ];
  const accounts = await rowsWith(db, 'Account', 'id', actors);
  const names = new Map([...members, ...accounts].map(({ id, nameBody }) => [id, nameBody]));
  const accountOf = new Map(members.map(({ id, accountId }) => [id, accountId]));
  return {
    named: (id: string | null): Named<string | null> | null =>
      id === null ? null : { id, name: names.get(id) ?? null },
    member(id: string) {
      const account = accountOf.get(id) ?? null;
      return { id, account, name: names.get(account ?? id) ?? null };
    },
    seats: grouped(seats, (row) => row.motionId),
    rounds: grouped(rounds, (row) => row.motionId),
    items: grouped(items, (row) => row.roundId),
    options: grouped(options, (row) => row.itemId),
    ballots: grouped(ballots, (row) => row.roundId),
    choices: grouped(choices, (row) => row.ballotId),
    rulings: grouped(rulings, (row) => row.motionId),
    notes: grouped(notes, (row) => row.motionId),
  };
}

type Parts = Awaited<ReturnType<typeof partsOf>>;

function itemOf(parts: Parts, row: Row.Item): Item {
  const [position = null] = splitPositions(row.statedPosition).filter(isSide);
  return {
    id: row.id,
    title: row.titleBody,
    options: parts
      .options(row.id)
      .map(({ id, nameBody, candidateId }) => ({ id, name: nameBody, candidate: candidateId })),
    picks: row.picks,
    stated: row.stated === null ? null : { figures: listIn(row.stated).map(Number), position },
    tieBreak: splitPositions(row.tieBreak).filter(isSide),
    count: null,
  };
}

function ballotOf(parts: Parts, row: Row.Ballot, items: Item[]): Ballot {
  const { id, entry, sequence, receivedAt, stampedAt, replaced } = row;
  const choices = new Map(parts.choices(id).map((choice) => [choice.itemId, choice]));
  return {
    ...{ id, entry, sequence, receivedAt, stampedAt, replaced },
    member: row.memberId,
    channel: row.channel as Ballot['channel'],
    signed: row.signature !== null,
    relayedBy: parts.named(row.relayedBy),
    draftedBy: row.drafterId,
    choices: items.flatMap(({ id: item }) => {
      const choice = choices.get(item);
      return choice
        ? { item, positions: splitPositions(choice.positions), words: choice.wordsBody }
        : [];
    }),
    text: row.textBody,
    conditions: row.conditionsBody,
    model: row.modelBody,
    flags: listIn(row.flags),
    judgement: row.judgement as Ballot['judgement'],
    ruled: row.ruled as Ballot['ruled'],
  };
}

function roundOf(parts: Parts, row: Row.Round): Round {
  const { id, openedAt, closedAt } = row;
  const items = parts.items(id).map((item) => itemOf(parts, item));
  return {
    ...{ id, openedAt, closedAt, items, sealed: 0 },
    mode: row.mode as Round['mode'],
    state: row.state as Round['state'],
    text: row.textBody,
    ballots: parts.ballots(id).map((ballot) => ballotOf(parts, ballot, items)),
    absent: listIn(row.absent),
  };
}

function motionOf(parts: Parts, row: Row.Motion): Motion {
  const { named } = parts;
  const {
    id,
    entry,
    revision,
    number,
    confidential,
    openedAt,
    closedAt,
    quorum,
    maintenance,
    amendedSinceVote,
  } = row;
  const decided =
    ['ratified', 'declined', 'decided'].includes(row.state) || row.decisionBody !== null;
  const motion: Motion = {
    ...{
      id,
      entry,
      revision,
      number,
      confidential,
      openedAt,
      closedAt,
      quorum,
      maintenance,
      amendedSinceVote,
    },
    series: row.series as Motion['series'],
    origin: row.origin as Motion['origin'],
    state: row.state as Motion['state'],
    kind: row.kind as Motion['kind'],
    threshold: row.threshold as Threshold,
    stakes: row.stakes as Motion['stakes'],
    label: row.labelBody,
    title: row.titleBody,
    text: row.textBody,
    link: row.linkBody,
    proposer: named(row.proposerId),
    relayedBy: named(row.relayedBy),
    draftedBy: named(row.drafterId),
    roster: parts.seats(id).map(({ memberId }) => parts.member(memberId)),
    reopens: row.reopensId,
    steward: row.stewardId,
    argument:
      row.arguedAt === null
        ? null
        : { text: row.argumentBody, time: row.arguedAt, relayedBy: named(row.argumentRelayer) },
    planned: listIn(row.planned),
    rounds: parts.rounds(id).map((round) => roundOf(parts, round)),
    rulings: parts
      .rulings(id)
      .map(({ entry, time, type, ruledBy, reasonBody, target, waived }) => ({
        ...{ entry, time, target, by: named(ruledBy), reason: reasonBody },
        type: type as RulingView['type'],
        waived: waived as RulingView['waived'],
      })),
    notes: parts.notes(id).map(({ entry, time, writtenBy, relayedBy, textBody }) => ({
      ...{ entry, time, text: textBody },
      by: named(writtenBy),
      relayedBy: named(relayedBy),
    })),
    verified: row.verifiedBody,
    notVerified: row.notVerifiedBody,
    resolution: row.resolutionBody,
    decision: decided
      ? { time: row.decidedAt, by: named(row.decidedBy), reason: row.decisionBody }
      : null,
  };
  for (const round of motion.rounds.filter(({ state }) => state === 'closed')) {
    for (const item of round.items) item.count = countItem(motion, round, item);
  }
  return motion;
}

async function assembled(db: Reader, all: Row.Motion[]): Promise<Motion[]> {
  const motions: Motion[] = [];
  for (const rows of chunks(all)) {
    const parts = await partsOf(db, rows);
    motions.push(...rows.map((row) => motionOf(parts, row)));
  }
  return motions;
}

/** The motions with these serials, the last entered first. */
export async function motionsBySerial({ db }: Context, serials: number[]): Promise<Motion[]> {
  const rows = await rowsWith(db, 'Motion', 'serial', serials, { orderBy: 'serial' });
  return assembled(db, rows.reverse());
}

export async function loadMotions(
  { db }: Context,
  where: Where,
  { orderBy = { serial: 'asc' }, take }: Listing = {},
): Promise<Motion[]> {
  return assembled(db, await db.motion.findMany({ where, orderBy, take }));
}

export async function loadMotion(context: Context, id: string): Promise<Motion> {
  const [motion] = await loadMotions(context, { id });
  if (!motion) throw notFound('motion');
  return motion;
}

export async function nextSerial(db: Pick<Reader, 'motion'>): Promise<number> {
  const last = await db.motion.findFirst({ select: { serial: true }, orderBy: { serial: 'desc' } });
  return (last?.serial ?? 0) + 1;
}
