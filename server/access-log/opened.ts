import type { Context } from '../runner/context';

/** The double negative keeps SQLite from going through all of the viewer's views, by their index. */
export const hasOpened = async ({ db, self }: Context, target: string) =>
  (await db.view.findFirst({ where: { target, NOT: { viewer: { not: self.id } } } })) !== null;
