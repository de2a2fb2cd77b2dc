import type { Reader } from '../store/types';
import { importKinds } from './kinds';

/** The latest entry of any import, or -1. An import may add to a motion and leave its revision as it is. */
export async function lastImport(db: Reader): Promise<number> {
  const last = await db.entry.findFirst({
    where: { kind: { in: importKinds.map(({ name }) => name) } },
    select: { index: true },
    orderBy: { index: 'desc' },
  });
  return last?.index ?? -1;
}
