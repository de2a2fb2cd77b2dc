import { z } from 'zod';
import { AUDIENCES, MOVES } from '@/lib/bodies/audience';
import { VIEWED } from '@/lib/bodies/viewed';
import { groupsBy } from '@/lib/grouped';
import { commitment, id } from '@/lib/schema';
import { defineKind } from '../log/kind';
import { chunks } from '../store/chunks';
import { insert } from '../store/insert';
import type { Writer } from '../store/types';

const bodies = z.array(commitment);

async function dropRenderings(db: Writer, names: string[], index: number) {
  for (const part of chunks(names))
    await db.rendering.deleteMany({ where: { body: { in: part } } });
  await db.head.update({ where: { id: 1 }, data: { hidden: index + 1 } });
}

export const bodiesMoved = defineKind({
  name: 'bodies.moved',
  facts: z.object({ bodies, to: z.enum(AUDIENCES), why: z.enum(MOVES), owner: id.optional() }),
  async project(db, { index, data: { bodies, to, why, owner } }) {
    for (const part of chunks(bodies)) {
      const data = { audience: to, moved: why, owner: owner ?? null };
      await db.body.updateMany({ where: { commitment: { in: part } }, data });
    }
    if (to !== 'public' && to !== 'review') await dropRenderings(db, bodies, index);
  },
});

export const bodiesErased = defineKind({
  name: 'bodies.erased',
  facts: z.object({ bodies }),
  async project(db, { index, data: { bodies } }) {
    for (const part of chunks(bodies)) {
      await db.body.updateMany({
        where: { commitment: { in: part } },
        data: { salt: null, bytes: null },
      });
    }
    await dropRenderings(db, bodies, index);
    await db.head.update({ where: { id: 1 }, data: { unscrubbed: true } });
  },
});

/** From now on each `to` is read wherever its `from` was. */
export const bodiesReissued = defineKind({
  name: 'bodies.reissued',
  facts: z.object({ reissues: z.array(z.object({ from: commitment, to: commitment })) }),
  async project(db, { data }) {
    // No index has this column, so the table is gone through once, not once for each text.
    const earlier = await db.body.findMany({
      where: { reissue: { not: null } },
      select: { commitment: true, reissue: true },
    });
    const leadingTo = groupsBy(earlier, ({ reissue }) => reissue);
    for (const { from, to } of data.reissues) {
      const led = [{ commitment: from, reissue: to }, ...(leadingTo.get(from) ?? [])] as const;
      const among = { in: led.map((body) => body.commitment) };
      await db.body.updateMany({ where: { commitment: among }, data: { reissue: to } });
      leadingTo.delete(from);
      leadingTo.set(to, [...led, ...(leadingTo.get(to) ?? [])]);
    }
  },
});

export const viewed = defineKind({
  name: 'view',
  facts: z.object({ what: z.enum(VIEWED), target: id, viewer: id }),
  texts: z.object({ purpose: commitment }),
  projectAll: (db, events) =>
    insert(
      db,
      'View',
      events.map(({ index, time, data, texts }) => ({
        entry: index,
        time,
        ...data,
        purposeBody: texts.purpose,
      })),
    ),
});

export const bodyKinds = [bodiesMoved, bodiesErased, bodiesReissued, viewed];
