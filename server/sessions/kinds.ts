// Every one of these is appended with private facts, so the log shows each only as `private`.
import { z } from 'zod';
import { canonicalBytes, type FirstAudience } from '@/lib/log/entry';
import { commitment, id } from '@/lib/schema';
import { outline, place } from '@/lib/sessions/outline';
import { measuresOf } from '@/lib/stats/figures';
import { monthOf } from '@/lib/stats/months';
import { defineKind } from '../log/kind';
import { chunks } from '../store/chunks';
import { insert } from '../store/insert';
import type { Reader } from '../store/types';

export const privateTo = (owner: string): FirstAudience => ({ audience: 'participant', owner });

/** Those of the accounts that contribute to the statistics now. Nobody does until they say so. */
export async function contributors(db: Reader, accounts: string[]): Promise<Set<string>> {
  const found = new Set<string>();
  for (const part of chunks([...new Set(accounts)])) {
    const where = { account: { in: part } };
    for (const choice of await db.contributionChoice.findMany({ where, orderBy: { entry: 'asc' } }))
      found[choice.on ? 'add' : 'delete'](choice.account);
  }
  return found;
}

export const sessionSubmitted = defineKind({
  name: 'session.submitted',
  facts: z.object({ id, owner: id, outline }),
  texts: z.object({ title: commitment, record: commitment }),
  async projectAll(db, events) {
    const owners = events.map(({ data }) => data.owner);
    const contributing = await contributors(db, owners);
    const rows = events.map(({ index, time, data: { id, owner, outline }, texts }) => ({
      ...{ id, owner, time, entry: index, titleBody: texts.title, recordBody: texts.record },
      outline: Buffer.from(canonicalBytes(outline)).toString(),
      held: outline.by === 'safety-hold',
      awaiting: outline.needsPerson && !outline.decision,
      ...{ decidedEntry: null, decidedAt: null, decidedFor: null, reasonBody: null },
      ...{ erasedEntry: null, erasedAt: null },
      month: outline.scripted ? null : monthOf(time),
      counted: !outline.scripted && contributing.has(owner),
      measures: measuresOf(outline).join(' '),
      absorbed: outline.absorbed?.amount ?? null,
      absorbedCurrency: outline.absorbed?.currency ?? null,
    }));
    await insert(db, 'Session', rows);
  },
});

export const sessionDecided = defineKind({
  name: 'session.decided',
  facts: z.object({ id, solution: place.nullable() }),
  texts: z.object({ reason: commitment.optional() }),
  project: (db, { index, time, data, texts }) =>
    db.session.update({
      where: { id: data.id },
      data: {
        ...{ decidedEntry: index, decidedAt: time, decidedFor: data.solution },
        ...{ reasonBody: texts.reason, awaiting: false },
      },
    }),
});

// The next two reach only the month that is still open. Were a published figure to move, the
// difference would be one person's sessions.

export const sessionsErased = defineKind({
  name: 'session.erased',
  facts: z.object({ ids: z.array(id) }),
  async project(db, { index, time, data }) {
    for (const part of chunks(data.ids)) {
      const where = { id: { in: part } };
      const erased = { erasedEntry: index, erasedAt: time, awaiting: false };
      await db.session.updateMany({ where, data: erased });
      await db.session.updateMany({
        where: { ...where, month: monthOf(time) },
        data: { counted: false },
      });
    }
  },
});

export const contributionChosen = defineKind({
  name: 'session.contribution',
  facts: z.object({ account: id, on: z.boolean() }),
  async project(db, { index, time, data }) {
    await db.contributionChoice.create({ data: { entry: index, ...data } });
    await db.session.updateMany({
      where: { owner: data.account, month: monthOf(time), erasedAt: null },
      data: { counted: data.on },
    });
  },
});

export const sessionKinds = [sessionSubmitted, sessionDecided, sessionsErased, contributionChosen];
