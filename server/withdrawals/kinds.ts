import { z } from 'zod';
import { CATEGORIES } from '@/lib/redaction/marks';
import { commitment, id } from '@/lib/schema';
import { OUTCOMES } from '@/lib/withdrawals/withdrawal';
import { defineKind } from '../log/kind';
import { updateRedactions } from '../redactions/kinds';
import { insert } from '../store/insert';

const ordinal = z.int().min(1);
const bodies = z.array(commitment);

export const textsWithdrawn = defineKind({
  name: 'withdrawal.made',
  facts: z.object({ id, number: ordinal, bodies }),
  texts: z.object({ reason: commitment }),
  project: (db, { index: entry, time, data, texts }) =>
    db.withdrawal.create({
      data: {
        ...data,
        entry,
        time,
        state: 'open',
        bodies: data.bodies.join(' '),
        reasonBody: texts.reason,
      },
    }),
});

export const outcomeProposed = defineKind({
  name: 'withdrawal.proposed',
  facts: z.object({ id, outcome: z.enum(OUTCOMES) }),
  texts: z.object({ note: commitment }),
  project: (db, { data, texts }) =>
    db.withdrawal.update({
      where: { id: data.id },
      data: { proposed: data.outcome, noteBody: texts.note },
    }),
});

export const withdrawalSettled = defineKind({
  name: 'withdrawal.settled',
  facts: z.object({ id, outcome: z.enum(OUTCOMES), review: ordinal }),
  project: (db, { data: { id, outcome: state, review } }) =>
    db.withdrawal.update({ where: { id }, data: { state, review } }),
});

export const reissuesCut = defineKind({
  name: 'removal.cut',
  facts: z.object({ reissues: z.array(z.object({ from: commitment, root: commitment })) }),
  /** `text0`, `text1`, … in the order of `reissues`. */
  texts: z.record(z.string(), commitment),
  project: (db, { data, texts }) =>
    insert(
      db,
      'Reissue',
      data.reissues.map(({ from, root }, at) => ({
        toBody: texts[`text${at}`] ?? '',
        fromBody: from,
        rootBody: root,
      })),
    ),
});

const several = z.object({ redactions: z.array(id) });

export const removalProposed = defineKind({
  name: 'removal.proposed',
  facts: several,
  project: (db, { data }) => updateRedactions(db, data.redactions, { removal: 'pending' }),
});

export const removalDropped = defineKind({
  name: 'removal.dropped',
  facts: several,
  project: (db, { data }) => updateRedactions(db, data.redactions, { removal: 'dropped' }),
});

export const removalPublished = defineKind({
  name: 'removal.published',
  facts: z.object({ id, number: ordinal, category: z.enum(CATEGORIES), bodies, review: ordinal }),
  async project(db, { index: entry, time, data }) {
    await updateRedactions(db, [data.id], { removal: 'published' });
    await db.withdrawal.create({
      data: { ...data, entry, time, state: 'redacted', bodies: data.bodies.join(' ') },
    });
  },
});

export const withdrawalKinds = [
  textsWithdrawn,
  outcomeProposed,
  withdrawalSettled,
  reissuesCut,
  removalProposed,
  removalDropped,
  removalPublished,
];
