import { z } from 'zod';
import type { Actor } from '@/lib/access/permission';
import { defineKind } from '../log/kind';
import type { Job } from './queue';

const name = z.string().regex(/^[\w.-]{1,80}$/);

export const actRefused = defineKind({
  name: 'act.refused',
  facts: z.object({ operation: name, rule: name }),
  project: (db, { index, time, actor, data }) =>
    db.refusedAct.create({ data: { entry: index, time, account: actor ?? '', ...data } }),
});

const HOUR = 3600;
const MOST_IN_AN_HOUR = 10;

/** Records that a member was refused, without what they sent, and not so often as to flood the log. */
export function recordRefusal(member: Actor, operation: string, rule: string): Job {
  return {
    bulk: false,
    authorize: () => Promise.resolve(member),
    async run(act) {
      const where = { account: member.id, time: { gt: act.now - HOUR } };
      if ((await act.db.refusedAct.count({ where })) >= MOST_IN_AN_HOUR) return;
      act.append(actRefused, { operation, rule }, {});
    },
  };
}
