// A successor steps in under a grant whose scope is fixed, for a time that is set in advance.
import { z } from 'zod';
import { LONGEST_CONTINUITY_DAYS } from '@/lib/grants/grant';
import { badField, notFound, refuse } from '@/lib/refusal';
import { id } from '@/lib/schema';
import { DAY } from '@/lib/time';
import { accountNames } from '../accounts/actor';
import { findHolder } from '../offices/holders';
import { byArchitect } from '../offices/offices';
import type { Act } from '../runner/act';
import { command, query } from '../runner/operation';
import { nextGrant } from './commands';
import { successorNamed, successorRemoved, successorSteppedIn } from './kinds';

const naming = ({ db }: Act, holder: string) =>
  db.successor.findUnique({ where: { holder, named: true } });

export const name = command({
  summary: 'Names a person who may step in once, for some days, if the architect cannot serve.',
  does: 'grant',
  ...byArchitect,
  input: z.object({
    holder: id,
    days: z
      .int()
      .min(1, 'Give at least one day.')
      .max(LONGEST_CONTINUITY_DAYS, `Give at most ${LONGEST_CONTINUITY_DAYS} days.`)
      .default(30),
  }),
  async run(act, input) {
    const { id, nature } = await findHolder(act, input.holder);
    if (nature !== 'person' || id === act.self.id)
      throw badField('successors.person', 'holder', 'A successor must be another person.');
    act.append(successorNamed, input, {});
  },
});

export const remove = command({
  summary: 'Withdraws the naming of a successor who has not stepped in.',
  does: 'protect',
  ...byArchitect,
  input: z.object({ holder: id }),
  async run(act, { holder }) {
    if (!(await naming(act, holder))) throw notFound('successor');
    act.append(successorRemoved, { holder }, {});
  },
});

export const stepIn = command({
  summary: 'Begins the caller’s time of acting for continuity. Every page then says so.',
  does: 'grant',
  allow: 'signed-in',
  inPerson: true,
  // It takes no reason: why an architect cannot serve may be a matter of their health.
  input: z.object({}),
  async run(act) {
    const holder = act.self.id;
    const named = await naming(act, holder);
    if (!named) {
      throw refuse(
        'successors.not-named',
        'You are not named as a successor. A naming serves once.',
        'Only the architect can name you.',
        { status: 403 },
      );
    }
    const grant = await nextGrant(act);
    act.append(successorSteppedIn, { grant, holder, until: act.now + named.days * DAY }, {});
    return { grant };
  },
});

export const list = query({
  summary: 'The people who are named as successors and have not stepped in.',
  allow: 'anyone',
  input: z.object({}),
  async run(context) {
    const where = { named: true };
    const rows = await context.db.successor.findMany({ where, orderBy: { entry: 'asc' } });
    const nameOf = await accountNames(
      context,
      rows.map(({ holder }) => holder),
    );
    return {
      items: rows.map(({ holder, time, days }) => ({
        id: holder,
        name: nameOf(holder),
        time,
        days,
      })),
    };
  },
});
