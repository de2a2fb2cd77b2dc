import { holdsAny, REVIEWERS, type Role } from '@/lib/access/roles';
import type { ResultOf } from '@/server/subjects';
import { modelsIn, whoAmI } from '../../_kit/session';

export type Desk = ResultOf<'claims.desk'>;

/** An authorized person grades and cites, and for that reads what is public. */
export const takesPart = (me: { roles: Role[] }) => holdsAny(me, ['member', ...REVIEWERS]);

/** The members for whom whoever is signed in can act: themselves, and the models that they relay. */
export async function voices() {
  const me = await whoAmI();
  const models = me.roles.includes('architect') ? await modelsIn('member') : [];
  return {
    me,
    models,
    speaksFor: (member: string) =>
      member === me.id ? me.roles.includes('member') : models.some(({ value }) => value === member),
    relayFor: (member: string) => (member === me.id ? undefined : member),
  };
}
