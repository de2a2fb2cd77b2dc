import { textOr } from '@/lib/bodies/text';
import { badField } from '@/lib/refusal';
import type { Context } from '../runner/context';
import { listIn } from '../store/lists';
import type { Where } from '../votes/load';
import { AMENDING, motionOutcomes } from '../votes/outcomes';

/** Motions that have been the ground for changing this document's ratified text already. */
async function spentOn({ db }: Context, documentId: string): Promise<Set<string>> {
  const editions = await db.edition.findMany({
    where: { documentId },
    select: { sourceBody: true },
  });
  const published = new Set(editions.map(({ sourceBody }) => sourceBody));
  const drafts = await db.draft.findMany({
    where: { documentId, changes: { not: '[]' } },
    select: { sourceBody: true, motions: true },
  });
  return new Set(
    drafts
      .filter(({ sourceBody }) => published.has(sourceBody))
      .flatMap(({ motions }) => listIn(motions)),
  );
}

/** The ratified motions and unanimous maintenance votes, among `where`, that can stand behind a draft. */
export async function groundsFor(context: Context, document: string, where: Where, take?: number) {
  const [outcomes, spent] = await Promise.all([
    motionOutcomes(context, { AND: [AMENDING, where] }, { take }),
    spentOn(context, document),
  ]);
  // Stewards know a motion by its title, which may be waiting for the same review.
  const rows = await context.db.motion.findMany({
    where: { id: { in: outcomes.map(({ id }) => id) } },
    select: { id: true, titleBody: true },
  });
  const titles = new Map(rows.map(({ id, titleBody }) => [id, titleBody]));
  const text = await context.bodies.review.texts(titles.values());
  return outcomes
    .filter(({ id, ratified, maintenance }) => (ratified || maintenance) && !spent.has(id))
    .map(({ id, name, ratified, path }) => ({
      ...{ id, path },
      label:
        [name, textOr(text(titles.get(id)), '')].filter(Boolean).join('. ') +
        (ratified ? '' : ' (maintenance)'),
    }));
}

export async function checkGrounds(context: Context, document: string, motions: string[]) {
  if (motions.length === 0) return;
  const grounds = await groundsFor(context, document, { id: { in: motions } });
  if (grounds.length === motions.length) return;
  throw badField(
    'drafts.motion',
    'motions',
    'Each motion must be ratified, or a unanimous maintenance vote, and must not have changed this document already.',
  );
}
