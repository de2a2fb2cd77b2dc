import { isStewardOffice } from '@/lib/offices/office';
import { DAY } from '@/lib/time';
import { forSteward } from '../review/tasks';
import type { Context } from '../runner/context';
import type { Task } from '../runner/subject';
import { standingOffers } from './seats';

/** Decisions that nobody has checked, and disputes that the architect has not answered. */
export const UNSETTLED = { OR: [{ verdict: null }, { verdict: 'disputed', answeredAt: null }] };

const WARNING = 14 * DAY;
const HANDOFF_ASKED_FOR = 30 * DAY;

/** Tenures that ended lately without a note. A revoked account can leave none. */
export function lackingHandoff({ db, now }: Context) {
  const lately = { gt: now - HANDOFF_ASKED_FOR, lte: now };
  return db.officeTenure.findMany({
    where: {
      handoffBody: null,
      OR: [
        { closedAt: null, until: lately },
        { closedAt: lately, closedHow: { not: 'account-revoked' } },
      ],
    },
    orderBy: { serial: 'asc' },
  });
}

/** A model's task also goes to the architect, who would relay it. */
export async function forHolder({ db }: Context, holders: string[]) {
  const where = { id: { in: holders }, nature: 'model' };
  const models = holders.length > 0 ? await db.account.findMany({ where }) : [];
  return (holder: string): Pick<Task, 'accounts' | 'roles'> => ({
    accounts: [holder],
    roles: models.some(({ id }) => id === holder) ? ['architect'] : [],
  });
}

// A task is mailed, so it gives an office's number and not its title.
const named = (office: string) =>
  isStewardOffice(office) ? `the ${office}’s office` : `office ${office}`;
const pathOf = (office: string) => `/console/offices/${office}`;

async function seatTasks(context: Context): Promise<Task[]> {
  const { db, now } = context;
  const [offers, ended, ending] = await Promise.all([
    standingOffers(context),
    lackingHandoff(context),
    db.officeTenure.findMany({ where: { closedAt: null, until: { gt: now, lt: now + WARNING } } }),
  ]);
  const to = await forHolder(
    context,
    [...offers, ...ended].map(({ holder }) => holder),
  );
  return [
    ...offers.map(({ id, office, holder, lapses }) => ({
      ...{ key: `offer ${id}`, path: pathOf(office), due: lapses, ...to(holder) },
      label: `A seat in ${named(office)} is waiting to be claimed`,
    })),
    ...ended.map(({ serial, office, holder, closedAt }) => ({
      ...{ key: `handoff ${serial}`, path: pathOf(office) },
      // Whoever was put out of a seat may leave a note, but the architect need not fetch one.
      ...(closedAt === null ? to(holder) : { accounts: [holder] }),
      label: `A tenure of ${named(office)} has ended without a handoff note`,
    })),
    ...ending.map(({ serial, office, holder, until }) => ({
      ...{ key: `term ${serial} ${until}`, path: pathOf(office), due: until ?? undefined },
      ...{ accounts: [holder], roles: ['architect' as const] },
      label: `A term in ${named(office)} ends soon`,
    })),
  ];
}

/** An architect cannot check their own decision, but can relay a model's check of it. */
async function forChecker(context: Context, officer: string) {
  const to = await forSteward(context, 'verifier', officer);
  return { ...to, except: to.accounts.length > 0 ? [] : [officer] };
}

async function decisionTasks(context: Context): Promise<Task[]> {
  const open = await context.db.officeDecision.groupBy({
    by: ['office', 'officer', 'verdict'],
    where: UNSETTLED,
    _min: { number: true },
  });
  return Promise.all(
    open.map(async ({ office, officer, verdict, _min: { number } }) => ({
      ...{ key: `decision ${number} ${verdict}`, path: pathOf(office) },
      label: `A decision in ${named(office)} is ${verdict ? 'disputed' : 'waiting to be verified'}`,
      ...(verdict ? { roles: ['architect' as const] } : await forChecker(context, officer)),
    })),
  );
}

export const officeTasks = async (context: Context) =>
  (await Promise.all([seatTasks(context), decisionTasks(context)])).flat();
