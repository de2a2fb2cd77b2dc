import { z } from 'zod';
import { scope } from '@/lib/access/scopes';
import { commitment, id, time } from '@/lib/schema';
import { defineKind, type Event } from '../log/kind';
import type { Prisma } from '../store/generated/sqlite/client';
import type { Writer } from '../store/types';

const number = z.int().min(1);
const terms = { grant: number, holder: id, until: time };
const lent = { ...terms, scopes: z.array(scope), uses: number.optional() };
const purpose = z.object({ purpose: commitment });

const issuing = ({ time, actor, relayedBy, texts }: Event) => ({
  ...{ time, issuer: actor, issueRelayer: relayedBy, purposeBody: texts.purpose },
});

export const grantIssued = defineKind({
  name: 'grant.issued',
  facts: z.object({ ...lent, leasable: z.boolean(), stage: number.optional() }),
  texts: purpose,
  project(db, event) {
    const { grant: number, scopes, ...data } = event.data;
    return db.grant.create({
      data: { ...data, ...issuing(event), number, type: 'grant', scopes: scopes.join(' ') },
    });
  },
});

export const grantLeased = defineKind({
  name: 'grant.leased',
  facts: z.object({ ...lent, parent: number }),
  texts: purpose,
  project(db, event) {
    const { grant: number, parent: parentNumber, scopes, ...data } = event.data;
    const lease = { number, parentNumber, type: 'lease', scopes: scopes.join(' ') };
    return db.grant.create({ data: { ...data, ...issuing(event), ...lease } });
  },
});

/** It follows the `entries` that the command made. */
export const grantUsed = defineKind({
  name: 'grant.used',
  facts: z.object({
    grant: number,
    operation: z.string().regex(/^[\w.-]{1,80}$/),
    entries: z.int().min(0),
  }),
  async project(db, { index, time, relayedBy, data: { grant: number, operation, entries } }) {
    const data = { used: { increment: 1 } };
    const { parentNumber } = await db.grant.update({ where: { number }, data });
    if (parentNumber !== null) await db.grant.update({ where: { number: parentNumber }, data });
    await db.grantUse.create({
      data: { entry: index, first: index - entries, time, number, operation, relayedBy },
    });
  },
});

/** Ends the grants that still run among these, and their leases with them. */
async function revoke(db: Writer, event: Event, which: Prisma.GrantWhereInput) {
  const { time, actor, relayedBy, texts } = event;
  await db.grant.updateMany({
    where: { OR: [which, { parent: which }], revokedAt: null, until: { gt: time } },
    data: { revokedAt: time, revoker: actor, revokeRelayer: relayedBy, reasonBody: texts.reason },
  });
}

export const grantRevoked = defineKind({
  name: 'grant.revoked',
  facts: z.object({ grant: number }),
  texts: z.object({ reason: commitment.optional() }),
  project: (db, event) => revoke(db, event, { number: event.data.grant }),
});

/** What an account was lent ends when the account does. */
export async function revokeGrantsOf(db: Writer, event: Event, holder: string): Promise<void> {
  await revoke(db, event, { holder });
  await db.successor.updateMany({ where: { holder }, data: { named: false } });
}

export const grantStopped = defineKind({
  name: 'grant.stopped',
  facts: z.object({ grant: number }),
  texts: z.object({ evidence: commitment }),
  project: (db, { time, actor, relayedBy, data, texts }) =>
    db.grant.update({
      where: { number: data.grant },
      data: {
        ...{ stoppedAt: time, stopChecker: actor, stopRelayer: relayedBy },
        evidenceBody: texts.evidence,
      },
    }),
});

export const successorNamed = defineKind({
  name: 'successor.named',
  facts: z.object({ holder: id, days: number }),
  project(db, { index, time, data }) {
    const row = { ...data, entry: index, time, named: true };
    return db.successor.upsert({ where: { holder: data.holder }, create: row, update: row });
  },
});

export const successorRemoved = defineKind({
  name: 'successor.removed',
  facts: z.object({ holder: id }),
  project: (db, { data }) => db.successor.update({ where: data, data: { named: false } }),
});

/** It spends the naming, so that no successor can lengthen their own time. */
export const successorSteppedIn = defineKind({
  name: 'successor.stepped-in',
  facts: z.object(terms),
  async project(db, event) {
    const { grant: number, holder, until } = event.data;
    await db.successor.update({ where: { holder }, data: { named: false } });
    await db.grant.create({
      data: { ...issuing(event), number, holder, until, type: 'continuity', scopes: 'continuity' },
    });
  },
});

export const grantKinds = [
  ...[grantIssued, grantLeased, grantUsed, grantRevoked, grantStopped],
  ...[successorNamed, successorRemoved, successorSteppedIn],
];
