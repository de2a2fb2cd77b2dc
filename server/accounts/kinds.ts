import { z } from 'zod';
import { NATURES, ROLES } from '@/lib/access/roles';
import { scope } from '@/lib/access/scopes';
import { commitment, id, time } from '@/lib/schema';
import { revokeGrantsOf } from '../grants/kinds';
import { defineKind } from '../log/kind';
import { closeTenuresOf, followRoles } from '../offices/history';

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
  async project(db, event) {
    const { index, texts } = event;
    const { id, nature, scope, tenures } = event.data;
    await db.account.upsert({
      where: { id },
      create: { id, entry: index, revision: index, nature, nameBody: texts.name, revoked: false },
      update: { revision: index, nameBody: texts.name },
    });
    const role = scope === 'participant' ? 'participant' : { not: 'participant' };
    await db.tenure.deleteMany({ where: { accountId: id, role } });
    await db.tenure.createMany({ data: tenures.map((tenure) => ({ accountId: id, ...tenure })) });
    if (scope === 'office') await followRoles(db, event, id, tenures);
  },
});

export const accountRevoked = defineKind({
  name: 'account.revoked',
  facts: z.object({ id }),
  async project(db, event) {
    const { id } = event.data;
    await db.account.update({ where: { id }, data: { revision: event.index, revoked: true } });
    await db.tenure.deleteMany({ where: { accountId: id } });
    await closeTenuresOf(db, event, id);
    await revokeGrantsOf(db, event, id);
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
