import { textOr } from '@/lib/bodies/text';
import { clauseName, CONSTITUTION, documentPath, editionPath } from '@/lib/document/edition';
import { uncovered } from '@/lib/register/coverage';
import { noEvidence, readEvidence } from '@/lib/register/evidence';
import { placed } from '@/lib/register/progress';
import type { Register, RegisterRow, RowFacts } from '@/lib/register/register';
import { accountNames, byline } from '../accounts/actor';
import type { Way } from '../bodies/way';
import { findEdition, readEdition } from '../documents/editions';
import { pendingCandidates } from '../review/candidates';
import { handsOf } from '../review/redraft';
import type { Context } from '../runner/context';
import type { RegisterResult } from '../store/generated/sqlite/client';

export const PUBLISHED = { number: { not: null } };

export const rowsOf = ({ rows }: { rows: string }) => JSON.parse(rows) as RowFacts[];

export const latestPublished = ({ db }: Context) =>
  db.registerResult.findFirst({ where: PUBLISHED, orderBy: { number: 'desc' } });

export const lastDraft = ({ db }: Context) =>
  db.registerResult.findFirstOrThrow({ orderBy: { entry: 'desc' } });

export const waitingResult = async (context: Context) =>
  (await pendingCandidates(context, 'register')).length > 0 ? lastDraft(context) : null;

/** An edition of the constitution, by default the current one; null while none can be read. */
export async function constitution(context: Context, number?: number) {
  const document = await context.db.document.findUnique({ where: { number: CONSTITUTION } });
  const edition = document && (await findEdition(context, document.id, number));
  const read = edition && (await readEdition(context, edition));
  if (!read) return null;
  const isCurrent = edition.number === document.edition;
  const path = isCurrent ? documentPath(CONSTITUTION) : editionPath(CONSTITUTION, edition.number);
  return { ...read, document: document.id, edition: edition.number, path };
}

/**
 * A result beside the constitution as it stands, so that a clause added since shows as uncovered,
 * or, for one that is `past`, beside the edition that it was made for.
 */
export async function describe(
  context: Context,
  way: Way,
  result: RegisterResult,
  { past = false } = {},
): Promise<Register> {
  const { number, time, edition, actor, relayedBy, review } = result;
  const [law, text, name, hands] = await Promise.all([
    constitution(context, past ? edition : undefined),
    way.text(result.evidenceBody),
    accountNames(context, [actor, relayedBy]),
    handsOf(context, [review]),
  ]);
  const evidence = readEvidence(textOr(text, ''));
  const given = rowsOf(result).map((row, at) => ({ ...row, ...evidence(at) }));
  const byPlace = law ? placed(law, given) : new Map<number, never>();
  const missing = new Set(law ? uncovered(law, byPlace) : []);
  const rows = (law?.clauses ?? []).flatMap((clause, at): RegisterRow | [] => {
    const link = { label: clauseName(clause), href: `${law?.path}#${clause.anchor}` };
    const row = byPlace.get(at);
    if (row) {
      const { standing, mandatory, changed, advanced, code, tests, note } = row;
      return { clause: link, standing, mandatory, changed, advanced, code, tests, note };
    }
    const unknown = { mandatory: true, changed: false, advanced: false, ...noEvidence() };
    return missing.has(at) ? { clause: link, standing: 'uncovered', ...unknown } : [];
  });
  const by = byline(name, actor, relayedBy);
  return { number, time, edition, by, hands: hands(review), evidence: text.state, rows };
}
