import { z } from 'zod';
import { NATURES, ROLES } from '@/lib/access/roles';
import { scope } from '@/lib/access/scopes';
import { commitment, id, time } from '@/lib/schema';
import { defineKind } from '../log/kind';

/**
 * Gives an account its roles in one scope. Offices are public; that someone is a participant is
 * not, so that is always an entry of its own, with private facts.
 */
export const accountSet = defineKind({
  name: 'account.set',
  facts: z.object({
    id,
    nature: z.enum(NATURES),
    scope: z.enum(['office', 'participant']),
    tenures: z.array(z.object({ role: z.enum(ROLES), until: time.nullable() })),
  }),
  texts: z.object({ name: commitment }),
  async project(db, { index, data: { id, nature, scope, tenures }, texts }) {
    await db.account.upsert({
      where: { id },
      create: { id, entry: index, revision: index, nature, nameBody: texts.name, revoked: false },
      update: { revision: index, nameBody: texts.name },
    });
    const role = scope === 'participant' ? 'participant' : { not: 'participant' };
    await db.tenure.deleteMany({ where: { accountId: id, role } });
    await db.tenure.createMany({ data: tenures.map((tenure) => ({ accountId: id, ...tenure })) });
  },
});

export const accountRevoked = defineKind({
  name: 'account.revoked',
  facts: z.object({ id }),
  async project(db, { index, data: { id } }) {
    await db.account.update({ where: { id }, data: { revision: index, revoked: true } });
    await db.tenure.deleteMany({ where: { accountId: id } });
  },
});

export const passIssued = defineKind({
  name: 'pass.issued',
  facts: z.object({
    id,
    account: id,
    use: z.enum(['link', 'token']),
    until: time,
    scopes: z.array(scope),
  }),
  project: null,
});
