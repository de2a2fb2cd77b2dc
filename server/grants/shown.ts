// How other subjects' pages show that an act was done under a grant, and link to what it concerns.
import type { NavLink } from '@/lib/frame';
import { grantPath } from '@/lib/grants/grant';
import { stagePath } from '@/lib/handover/stage';
import { isStewardOffice, officePath } from '@/lib/offices/office';
import type { Context } from '../runner/context';

/** Gives, for each of these entries, what follows its byline: ", under grant 3", or nothing. */
export async function underGrants({ db }: Context, entries: number[]) {
  const where = { entry: { gte: Math.min(...entries) }, first: { lte: Math.max(...entries) } };
  const uses = entries.length > 0 ? await db.grantUse.findMany({ where }) : [];
  return (index: number) => {
    const use = uses.find(({ first, entry }) => first <= index && index <= entry);
    return use ? `, under grant ${use.number}` : '';
  };
}

export interface OfAuthority {
  office?: string;
  grant?: number;
  stage?: number;
}

export function authorityLink(kind: string, { office, grant, stage }: OfAuthority): NavLink | null {
  if (!/^(office|grant|successor|stage)\./.test(kind)) return null;
  if (grant) return { href: grantPath(grant), label: `Grant ${grant}` };
  if (stage) return { href: stagePath(stage), label: `Stage ${stage}` };
  if (!office) return { href: '/offices', label: 'Offices' };
  const label = isStewardOffice(office) ? `The ${office}’s office` : `Office ${office}`;
  return { href: officePath(office), label };
}
