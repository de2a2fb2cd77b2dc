// "One in, one built": a site can require that each new article follows a provision that was built.
import { z } from 'zod';
import type { DocumentFormat } from '@/lib/document/parsed';
import { articles, uncovered } from '@/lib/register/coverage';
import { placed } from '@/lib/register/progress';
import { revision } from '@/lib/schema';
import { counted } from '@/lib/words';
import { parsing } from '../documents/editions';
import type { Context } from '../runner/context';
import { command } from '../runner/operation';
import { expectRevision } from '../runner/revision';
import type { Draft } from '../store/generated/sqlite/client';
import { listIn } from '../store/lists';
import { motionOutcomes } from '../votes/outcomes';
import { ruleSet } from './kinds';
import { constitution, latestPublished, rowsOf } from './read';

type Law = NonNullable<Awaited<ReturnType<typeof constitution>>>;

export async function ruleOf({ db }: Context) {
  const last = await db.registerRule.findFirst({ orderBy: { entry: 'desc' } });
  return { required: last?.required ?? false, revision: last?.entry ?? 0 };
}

export const setRule = command({
  summary: 'Turns on or off the rule that each new article follows a provision that was built.',
  does: 'amend',
  allow: ['architect'],
  inPerson: true,
  input: z.object({ expects: revision, required: z.boolean().default(false) }),
  async run(act, { expects, required }) {
    const rule = await ruleOf(act);
    expectRevision('The rule', rule.revision, expects);
    if (rule.required !== required) act.append(ruleSet, { required }, {});
  },
});

/** The entry of the last edition that brought in one of today's articles. */
async function lastArticle({ db }: Context, law: Law): Promise<number> {
  const ids = articles(law).flatMap((at) => law.ids[at] ?? []);
  const editions = await db.edition.findMany({
    where: { documentId: law.document },
    orderBy: { number: 'asc' },
    select: { entry: true, ratified: true },
  });
  const first = editions.find(({ ratified }) => {
    const held = new Set(listIn(ratified));
    return ids.every((id) => held.has(id));
  });
  return first?.entry ?? 0;
}

/** How many new articles the next edition may bring: one for each clause built since the last. */
export async function roomForArticles(context: Context, law: Law): Promise<number> {
  const since = await context.db.registerResult.findMany({
    where: { advanced: { gt: 0 }, publishedIn: { gt: await lastArticle(context, law) } },
    select: { rows: true },
  });
  const built = new Set(
    since.flatMap(rowsOf).flatMap(({ clause, advanced }) => (advanced ? clause : [])),
  );
  const latest = await latestPublished(context);
  const rows = placed(law, latest ? rowsOf(latest) : []);
  const isAllBuilt =
    latest !== null &&
    uncovered(law, rows).length === 0 &&
    ![...rows.values()].some(({ standing }) => standing === 'gap' || standing === 'unproven');
  // With nothing left to build, the rule must not bar every amendment.
  return Math.max(built.size, Number(isAllBuilt));
}

async function isMaintenance(context: Context, draft: Draft): Promise<boolean> {
  const motions = await motionOutcomes(context, { id: { in: listIn(draft.motions) } });
  return motions.length > 0 && motions.every(({ maintenance }) => maintenance);
}

/** Why a draft of the constitution cannot be published yet, if this rule is the reason. */
export async function oneBuiltHolds(context: Context, draft: Draft): Promise<string[]> {
  const law = (await ruleOf(context)).required && (await constitution(context));
  if (!law || law.document !== draft.documentId) return [];
  const recipe = parsing(draft.format as DocumentFormat);
  const { clauses = [] } = (await context.bodies.review.rendering(draft.sourceBody, recipe)) ?? {};
  const [ids, ratified] = [listIn(draft.clauses), new Set(listIn(draft.ratified))];
  const before = new Set(law.ids.filter((_, at) => law.ratified[at]));
  const added = articles({ clauses, ratified: ids.map((id) => ratified.has(id)) })
    .filter((at) => !before.has(ids[at] ?? ''))
    .map((at) => clauses[at]?.label);
  if (added.length === 0 || (await isMaintenance(context, draft))) return [];
  const room = await roomForArticles(context, law);
  if (added.length <= room) return [];
  return [
    `One in, one built: the draft adds ${added.join(', ')}, and the register has room for ${counted(room, 'new article')}. First publish a result that shows ${counted(added.length - room, 'more clause')} built, or with more passing tests than before.`,
  ];
}
