import { textOr } from '@/lib/bodies/text';
import { fold, remembering } from '@/lib/vote-import/fold';
import { newId } from '../ids';
import type { Act } from '../runner/act';
import type { Entries } from './entries';
import { membersImported } from './kinds';

/**
 * Gives the member who goes by a name: one on the record, the holder of a member's account, or a
 * new one, who needs no account.
 */
export async function memberFinder(act: Act, entries: Entries) {
  const members = await act.db.member.findMany({ orderBy: [{ entry: 'asc' }, { id: 'asc' }] });
  const holders = await act.db.account.findMany({
    where: { tenures: { some: { role: 'member' } } },
  });
  const text = await act.consult([...members, ...holders].map(({ nameBody }) => nameBody));
  const nameOf = ({ nameBody }: { nameBody: string | null }) => fold(textOr(text(nameBody), ''));

  const known = new Map(members.toReversed().map((member) => [nameOf(member), member.id]));
  const unseated = new Map<string, (typeof holders)[number]>();
  for (const holder of holders) {
    const member = members.find(({ accountId }) => accountId === holder.id);
    if (member) known.set(nameOf(holder), member.id);
    else unseated.set(nameOf(holder), holder);
  }
  const added: { id: string; name: string; account: string | null }[] = [];

  const idOf = remembering((name) => {
    const key = fold(name);
    const holder = unseated.get(key);
    const id = known.get(key) ?? holder?.id ?? newId();
    if (!known.has(key))
      added.push({
        id,
        name: holder?.nameBody ?? entries.text('member', name),
        account: holder?.id ?? null,
      });
    known.set(key, id);
    return id;
  });
  const finish = () => {
    if (added.length > 0) entries.add(membersImported, { members: added }, {});
  };
  return { idOf, finish };
}
