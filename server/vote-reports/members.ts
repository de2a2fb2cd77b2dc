import { textOr } from '@/lib/bodies/text';
import type { MemberView } from '@/lib/votes/motion-view';
import type { Context } from '../runner/context';

/** Members by name. One who has an account goes by that account's present name. */
export async function findMembers({ db, bodies }: Context, id?: string): Promise<MemberView[]> {
  const rows = await db.member.findMany({ where: { id }, orderBy: [{ entry: 'asc' }] });
  const accounts = await db.account.findMany({
    where: { id: { in: rows.flatMap(({ accountId }) => accountId ?? []) } },
  });
  const present = new Map(accounts.map((account) => [account.id, account.nameBody]));
  const nameBody = (row: (typeof rows)[number]) => present.get(row.accountId ?? '') ?? row.nameBody;
  const text = await bodies.public.texts(rows.map(nameBody));
  const { compare } = new Intl.Collator('en');
  return rows
    .map((row) => ({ id: row.id, account: row.accountId, name: text(nameBody(row)) }))
    .sort((a, b) => compare(textOr(a.name), textOr(b.name)) || (a.id < b.id ? -1 : 1));
}
