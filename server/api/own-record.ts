import { z } from 'zod';
import { pageOf, paging } from '@/lib/schema';
import { seatOf } from '@/lib/votes/turns';
import { motionName } from '@/lib/votes/words';
import { query } from '../runner/operation';
import { loadMotions } from '../votes/load';
import { holderView } from '../votes/view';

const MOST_REFUSALS = 20;

export const ownRecord = query({
  summary:
    'The caller’s own ballots, newest motion first, with those relayed in its name, and its latest refused acts.',
  allow: ['member'],
  input: z.object({ ...paging, limit: paging.limit.unwrap().default(10) }),
  async run(context, { cursor, limit }) {
    const { db, self } = context;
    const where = { seats: { some: { member: { accountId: self.id } } }, serial: { lt: cursor } };
    const rows = await db.motion.findMany({ where, orderBy: { serial: 'desc' }, take: limit + 1 });
    const { items, next } = pageOf(rows, limit, ({ serial }) => serial);
    const motions = await loadMotions(
      context,
      { id: { in: items.map(({ id }) => id) } },
      { orderBy: { serial: 'desc' } },
    );
    const refused = await db.refusedAct.findMany({
      where: { account: self.id },
      orderBy: { entry: 'desc' },
      take: MOST_REFUSALS,
      omit: { account: true },
    });
    return {
      items: await Promise.all(
        motions.map(async (motion) => {
          const view = await holderView(context, motion);
          const ballots = view.rounds
            .flatMap((round) => round.ballots)
            .filter(({ member }) => member === seatOf(motion, self.id));
          return {
            id: view.id,
            name: motionName(view),
            title: view.title,
            state: view.state,
            ballots,
          };
        }),
      ),
      next,
      refused,
    };
  },
});
