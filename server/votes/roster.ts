// Who sits on a new motion, and whose turn it is to be its steward.
import { textOr } from '@/lib/bodies/text';
import { nextSteward } from '@/lib/votes/turns';
import { holdersOf, type Holder } from '../accounts/actor';
import type { Context } from '../runner/context';
import { listIn } from '../store/lists';

export interface Seated extends Holder {
  member: string;
}

/** Everyone who is a member now. One whose name an import already knows continues that record. */
export async function presentRoster(context: Context): Promise<Seated[]> {
  const [holders, members] = await Promise.all([
    holdersOf(context, 'member'),
    context.db.member.findMany({ orderBy: { entry: 'asc' } }),
  ]);
  const byAccount = new Map(members.map(({ id, accountId }) => [accountId, id]));
  const imported = holders.every(({ id }) => byAccount.has(id))
    ? []
    : members.filter(({ accountId }) => accountId === null);
  const text = await context.bodies.public.texts(imported.map(({ nameBody }) => nameBody));
  return holders.map((holder) => {
    const known = byAccount.get(holder.id);
    if (known) return { ...holder, member: known };
    const [namesake, another] = imported.filter(
      ({ nameBody }) => textOr(text(nameBody), '') === holder.name,
    );
    const certain =
      namesake && !another && holders.filter(({ name }) => name === holder.name).length === 1;
    return { ...holder, member: certain ? namesake.id : holder.id };
  });
}

export async function procedure({ db }: Context) {
  const row = await db.procedure.findUnique({ where: { id: 1 } });
  return {
    steward: row?.steward ?? true,
    rotation: listIn(row?.rotation ?? null),
    revision: row?.entry ?? 0,
  };
}

/** Members in the order in which they are steward: as the site has set it, then the longest-standing. */
export async function rotation(context: Context): Promise<string[]> {
  const [{ rotation }, roster] = await Promise.all([procedure(context), presentRoster(context)]);
  const members = new Map(roster.map(({ id, member }) => [id, member]));
  return [...new Set([...rotation, ...members.keys()])].map(
    (account) => members.get(account) ?? account,
  );
}

/** Null where the site has turned the rule off, or there is nobody for a steward to vote after. */
export async function stewardInTurn(context: Context, roster: Seated[]): Promise<string | null> {
  const { steward, revision } = await procedure(context);
  if (!steward || roster.length < 2) return null;
  // Setting the rotation starts it again from its head.
  const last = await context.db.motion.findFirst({
    where: { origin: 'held', entry: { gt: revision }, stewardId: { not: null } },
    orderBy: { entry: 'desc' },
  });
  return nextSteward(
    await rotation(context),
    last?.stewardId ?? null,
    roster.map(({ member }) => member),
  );
}
