import { z } from 'zod';
import { AUTHORIZED, holdsAny, REVIEWERS } from '@/lib/access/roles';
import { id, pageOf, paging } from '@/lib/schema';
import { absentees } from '@/lib/votes/absence';
import { defaultQuorum } from '@/lib/votes/count';
import type { MotionState, MotionView } from '@/lib/votes/motion-view';
import { barsToRatifying, mustWait, waivable } from '@/lib/votes/rulings';
import { awaited, liveRound, nextStep, seatOf } from '@/lib/votes/turns';
import { motionName } from '@/lib/votes/words';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';
import { loadMotion, type Where } from './load';
import { nextNumber } from './opening';
import { presentRoster, procedure, rotation, stewardInTurn } from './roster';
import { holderView } from './view';

const HOLDERS = ['member', 'clerk', ...AUTHORIZED] as const;

export const UNDER_WAY: Where = { origin: 'held', state: { in: ['open', 'closed'] } };

async function summaries(context: Context, where: Where, take?: number) {
  const { db, self, bodies } = context;
  const rows = await db.motion.findMany({
    where,
    take,
    orderBy: { serial: 'desc' },
    include: { seats: { where: { member: { accountId: self.id } } } },
  });
  const held = rows.filter(
    ({ seats, confidential }) =>
      seats.length > 0 || holdsAny(self, confidential ? ['architect'] : REVIEWERS),
  );
  const titles = held.flatMap(({ titleBody }) => titleBody ?? []);
  const shown = await bodies.public.texts(
    rows.flatMap(({ labelBody, titleBody }) => [labelBody, titleBody]),
  );
  const early =
    titles.length > 0 && holdsAny(self, ['member', ...REVIEWERS])
      ? await bodies.holding(new Set(titles)).texts(titles)
      : null;
  return rows.map((row) => ({
    id: row.id,
    serial: row.serial,
    name: motionName({
      series: row.series as MotionView['series'],
      number: row.number,
      label: shown(row.labelBody),
    }),
    title: (early && held.includes(row) ? early : shown)(row.titleBody),
    state: row.state as MotionState,
    openedAt: row.openedAt,
  }));
}

export const list = query({
  summary: 'The motions under way, and a page of the rest, newest first.',
  allow: HOLDERS,
  input: z.object(paging),
  async run(context, { cursor, limit }) {
    const rest = await summaries(context, { NOT: UNDER_WAY, serial: { lt: cursor } }, limit + 1);
    return {
      underWay: cursor === undefined ? await summaries(context, UNDER_WAY, 200) : [],
      ...pageOf(rest, limit, ({ serial }) => serial),
    };
  },
});

export const get = query({
  summary: 'A motion as the caller may read it, with what it waits for.',
  allow: HOLDERS,
  input: z.object({ id }),
  async run(context, input) {
    const motion = await loadMotion(context, input.id);
    const round = liveRound(motion);
    const me = seatOf(motion, context.self.id);
    const models = await context.db.account.findMany({
      where: { nature: 'model', tenures: { some: { role: 'member' } } },
    });
    const modelIds = new Set(models.map(({ id }) => id));
    const castOwn = new Set(
      round?.ballots.filter(({ channel }) => channel === 'direct').map(({ member }) => member),
    );
    return {
      motion: await holderView(context, motion),
      /** The caller, as a member of its roster. */
      me,
      next: nextStep(motion),
      /** Who has yet to answer. What the others said is sealed. */
      awaited: round ? awaited(motion, round) : [],
      /** The members who can be relayed for. */
      models: motion.roster
        .filter(({ id, account }) => modelIds.has(account ?? '') && !castOwn.has(id))
        .map(({ id }) => id),
      waivable: waivable(motion),
      bars: barsToRatifying(motion),
      mustWait: motion.state === 'closed' && mustWait(motion),
      absentees: absentees(motion),
    };
  },
});

export const terms = query({
  summary: 'What a motion opened now would get: its number, roster, quorum and steward.',
  allow: HOLDERS,
  input: z.object({}),
  async run(context) {
    const [roster, order, { steward, revision }] = await Promise.all([
      presentRoster(context),
      rotation(context),
      procedure(context),
    ]);
    const next = await stewardInTurn(context, roster);
    const members = new Map(roster.map(({ member, ...holder }) => [member, holder]));
    return {
      number: await nextNumber(context, 'motion'),
      quorum: defaultQuorum(roster.length),
      /** In the order of the rotation. */
      members: order.flatMap((member) => members.get(member) ?? []),
      hasSteward: steward,
      nextSteward: members.get(next ?? '')?.name ?? null,
      revision,
    };
  },
});
