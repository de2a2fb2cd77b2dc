import { z } from 'zod';
import { badField } from '@/lib/refusal';
import { id, paging, type Page } from '@/lib/schema';
import { endOfLocalDay, parseLocal } from '@/lib/time';
import { ADVICE_NAMES, type Advice } from '@/lib/vote-reports/advice';
import { readSlug } from '@/lib/vote-reports/paths';
import { MOTION_STATES, QUESTION_KINDS, type MotionView } from '@/lib/votes/motion-view';
import type { Context } from '../runner/context';
import { settings } from '../settings/settings';
import { motionsBySerial, type Where } from '../votes/load';
import { publicMotions, viewsThrough } from '../votes/view';
import { advising } from './advising';

const day = z.iso.date('Give a date such as 2030-12-31.');

export const filters = z.object({
  member: id.optional().describe('Motions with this member on the roster.'),
  outcome: z
    .enum(MOTION_STATES)
    .optional()
    .describe("The architect's decision, or how far the motion has come."),
  advice: z
    .enum(Object.keys(ADVICE_NAMES) as Advice[])
    .optional()
    .describe("The members' advice on any item."),
  kind: z.enum(QUESTION_KINDS).optional(),
  from: day.optional().describe("The first day, in the site's zone."),
  to: day.optional().describe('The last day.'),
  ...paging,
});
type Filters = z.output<typeof filters>;

/** What one request may load. A page of a large body's motions is shorter for it. */
const MOST_SEATS = 20_000;
const MOST_SCANNED = 1000;

async function whereOf(
  context: Context,
  { member, outcome, kind, from, to }: Filters,
): Promise<Where> {
  const where: Where = {
    state: outcome,
    kind,
    seats: member ? { some: { memberId: member } } : undefined,
  };
  if (!from && !to) return where;
  if (from && to && to < from) throw badField('input', 'to', 'The last day is before the first.');
  const { zone } = await settings(context);
  const days = {
    gte: (from && parseLocal(from, zone)) || undefined,
    lte: to ? (endOfLocalDay(to, zone) ?? undefined) : undefined,
  };
  return { ...where, OR: [{ openedAt: days }, { openedAt: null, closedAt: days }] };
}

/** The last entered first. Advice is worked out by the count, not stored, so to filter by it is to scan. */
export async function serialsOf(context: Context, input: Filters) {
  const { advice, cursor, limit } = input;
  const most = advice ? MOST_SCANNED : limit;
  const rows = await context.db.motion.findMany({
    where: { ...(await whereOf(context, input)), serial: { lt: cursor } },
    select: { id: true, serial: true, quorum: true, revision: true },
    orderBy: { serial: 'desc' },
    take: most + 1,
  });
  // A quorum is about half a roster, which is near enough for a budget.
  let seats = 0;
  const within = rows
    .slice(0, most)
    .filter(({ quorum }, at) => (seats += quorum * 2) <= MOST_SEATS || at === 0);
  const found = advice ? await advising(context, within, advice, limit) : within;
  const last = found.length === limit ? found.at(-1) : within.at(-1);
  return {
    serials: found.map(({ serial }) => serial),
    next: last && last !== rows.at(-1) ? last.serial : null,
  };
}

export async function findMotions(context: Context, input: Filters): Promise<Page<MotionView>> {
  const { serials, next } = await serialsOf(context, input);
  const motions = await motionsBySerial(context, serials);
  return { items: await viewsThrough(context.bodies.public, motions), next };
}

/** The motion that "28", "Motion 28", "decision-4" or an id names. */
export async function motionNamed(context: Context, name: string): Promise<MotionView | null> {
  const [motion] = await publicMotions(context, readSlug(name), { take: 1 });
  return motion ?? null;
}
