// What a participant can do.
import { z } from 'zod';
import { holdsOffice } from '@/lib/access/roles';
import { badField, refuse } from '@/lib/refusal';
import { id, prose } from '@/lib/schema';
import { accountSet } from '../accounts/kinds';
import type { Act } from '../runner/act';
import { command } from '../runner/operation';
import { chunks } from '../store/chunks';
import type { Session } from '../store/generated/sqlite/client';
import { bodiesOf, outlineIn, ownSession, recordIn } from './describe';
import {
  contributionChosen,
  contributors,
  privateTo,
  sessionDecided,
  sessionsErased,
} from './kinds';

export const decide = command({
  summary: 'Records the caller’s final decision on one of their sessions.',
  does: 'record',
  allow: ['participant'],
  http: { path: '/sessions/:id/decision', status: 201 },
  secrets: 'scrub',
  input: z.object({
    id,
    solution: z.string().max(40).nullable().describe('The label of the one taken; null for none.'),
    reason: prose(10_000).optional(),
  }),
  async run(act, input) {
    const session = await ownSession(act, input.id);
    const record = recordIn(await act.bodies.own.text(session.recordBody));
    if (!record) {
      throw refuse(
        'sessions.erased',
        'This session has been erased.',
        'Nothing is left to decide.',
      );
    }
    if (session.held) {
      throw refuse(
        'sessions.held',
        'This task was stopped on safety grounds, so none of its solutions can be taken.',
        'An authorized person reviews it.',
      );
    }
    if (session.decidedAt !== null || outlineIn(session).decision) {
      throw refuse('sessions.decided', 'Your decision is on the record already.', 'It is final.');
    }
    const solution =
      input.solution === null
        ? null
        : record.solutions.findIndex(({ label }) => label === input.solution);
    if (solution === -1) throw badField('input', 'solution', 'Choose one of those listed.');
    const reason = input.reason && act.text(input.reason, 'participant', session.owner);
    act.append(sessionDecided, { id: session.id, solution }, { reason }, privateTo(session.owner));
  },
});

async function setContributing(act: Act, on: boolean): Promise<void> {
  const account = act.self.id;
  if ((await contributors(act.db, [account])).has(account) === on) return;
  act.append(contributionChosen, { account, on }, {}, privateTo(account));
}

export const contribute = command({
  summary: 'Opts in to the public statistics, or out, from the start of this month.',
  does: 'record',
  allow: ['participant'],
  http: { path: '/sessions/contribution' },
  input: z.object({ on: z.boolean() }),
  run: (act, { on }) => setContributing(act, on),
});

async function eraseSessions(act: Act, sessions: Session[]): Promise<void> {
  const owner = act.self.id;
  for (const part of chunks(sessions.filter(({ erasedAt }) => erasedAt === null))) {
    const ids = part.map(({ id }) => id);
    act.append(sessionsErased, { ids }, {}, privateTo(owner));
    await act.erase(part.flatMap(bodiesOf), { privateTo: owner });
    // The key stays, so that a reporter's retry cannot bring the record back.
    const where = { session: { in: ids } };
    act.write((db) => db.reportedTask.updateMany({ where, data: { digest: null } }));
  }
}

export const erase = command({
  summary: 'Erases one of the caller’s sessions, leaving its votes and safety events without text.',
  does: 'erase',
  allow: ['participant'],
  http: { path: '/sessions/:id/erasure' },
  input: z.object({ id }),
  run: async (act, { id }) => eraseSessions(act, [await ownSession(act, id)]),
});

export const eraseAll = command({
  summary:
    'Erases all the caller’s sessions and, unless they hold an office, their name and e-mail.',
  does: 'erase',
  allow: ['participant'],
  http: { path: '/sessions/erasure' },
  input: z.object({}),
  async prepare(_, { bodies }) {
    const own = await bodies.ownSalted({ kind: accountSet.name });
    return own.filter(({ name }) => name === 'name').map(({ commitment }) => commitment);
  },
  async run(act, _, names) {
    const { id: owner, roles } = act.self;
    await eraseSessions(act, await act.db.session.findMany({ where: { owner, erasedAt: null } }));
    await setContributing(act, false);
    await act.erase(names, { privateTo: owner });
    if (holdsOffice(roles)) return;
    const data = { email: null, resetTo: null };
    act.write((db) => db.credential.update({ where: { account: owner }, data }));
  },
});
