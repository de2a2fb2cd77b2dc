// How a result of the check comes in, and goes through review.
import canonicalize from 'canonicalize';
import { z } from 'zod';
import { textOr } from '@/lib/bodies/text';
import { findMarks } from '@/lib/redaction/marks';
import { badField, refuse } from '@/lib/refusal';
import { evidenceText } from '@/lib/register/evidence';
import { withProgress } from '@/lib/register/progress';
import { OUTCOME_WORDS, tallyWords, type RegisterRow } from '@/lib/register/register';
import { readResult, standingOf, type CheckedRow } from '@/lib/register/result';
import { checkSeparate } from '@/lib/review/workflow';
import { id, MEGABYTE, prose } from '@/lib/schema';
import { refuseSecrets } from '@/lib/secrets/scrub';
import { offer } from '../review/candidates';
import { redrafted } from '../review/redraft';
import type { Reviewable } from '../review/reviewable';
import type { Context } from '../runner/context';
import { command } from '../runner/operation';
import { resultDrafted, resultPublished } from './kinds';
import {
  constitution,
  describe,
  lastDraft,
  latestPublished,
  PUBLISHED,
  rowsOf,
  waitingResult,
} from './read';

const CANDIDATE = 'register-results';
const MOST_NAMED = 5;

export async function readableConstitution(context: Context) {
  const law = await constitution(context);
  if (law) return law;
  throw refuse(
    'register.constitution',
    'The register is of the constitution, and no edition of that can be read.',
    'Publish or restore an edition first.',
  );
}

/** An anchor alone could name another clause in another edition, so the title must agree as well. */
function measured(law: Awaited<ReturnType<typeof readableConstitution>>, rows: CheckedRow[]) {
  const known = new Map(
    law.clauses.map(({ anchor, title }, at) => [anchor, { title, id: law.ids[at] }]),
  );
  const strange: string[] = [];
  const found = rows.flatMap((row) => {
    const { title, id: clause } = known.get(row.anchor) ?? {};
    known.delete(row.anchor);
    if (!clause || (title !== row.title && findMarks(title ?? '').length === 0)) {
      strange.push(row.anchor);
      return [];
    }
    const passed = row.tests.filter(({ outcome }) => outcome === 'passed').length;
    const { mandatory, fingerprint } = row;
    return { clause, standing: standingOf(row), mandatory, fingerprint, passed };
  });
  if (strange.length === 0) return found;
  const named = strange.slice(0, MOST_NAMED).map((anchor) => `#${anchor.slice(0, 80)}`);
  throw badField(
    'register.edition',
    'result',
    `The check was run on another text than edition ${law.edition}, which differs at ${named.join(', ')}${strange.length > MOST_NAMED ? ' and more' : ''}. Run it again on the published text.`,
  );
}

export const submit = command({
  summary:
    'Sends in a result of `onrecord register check` for the next review, in place of one that waits.',
  does: 'record',
  allow: ['clerk', 'reporter'],
  relay: ['architect'],
  secrets: 'own',
  input: z.object({
    relayFor: id.optional(),
    result: prose(MEGABYTE).describe('What `onrecord register check --json` printed, as text.'),
  }),
  async prepare({ result }) {
    const { clauses } = readResult(result);
    const evidence = evidenceText(clauses);
    await refuseSecrets(evidence, 'The register');
    return { clauses, evidence };
  },
  async run(act, _, { clauses, evidence }) {
    const law = await readableConstitution(act);
    const earlier = await act.db.registerResult.findMany({
      where: PUBLISHED,
      orderBy: { number: 'asc' },
      select: { rows: true, evidenceBody: true },
    });
    const rows = withProgress(law, measured(law, clauses), earlier.map(rowsOf));
    const changed = clauses.filter((_, at) => rows[at]?.changed).map(({ label }) => label);

    // A CI sends one with every push, and the same again must not restart a review.
    const waiting = await waitingResult(act);
    if (waiting && waiting.rows === canonicalize(rows)) {
      const same = (await act.consult([waiting.evidenceBody]))(waiting.evidenceBody);
      if (textOr(same, '') === evidence) return { changed };
    }
    const text = evidence
      ? await redrafted(act, evidence, earlier.at(-1)?.evidenceBody)
      : undefined;
    const { factsBody } = act.append(
      resultDrafted,
      { edition: law.edition, rows },
      { evidence: text },
      { audience: 'review' },
    );
    await offer(act, 'register', CANDIDATE, text ? [factsBody, text] : [factsBody]);
    return { changed };
  },
});

const rowText = ({ clause, standing, mandatory, code, tests, note }: RegisterRow) =>
  [
    `${clause.label}: ${standing}, ${mandatory ? 'mandatory' : 'optional'}`,
    ...code.map(({ path, missing }) => `  Code: ${path}${missing ? ' (missing)' : ''}`),
    ...tests.map(({ name, outcome }) => `  Test that ${OUTCOME_WORDS[outcome]}: ${name}`),
    ...(note ? [`  Note: ${note}`] : []),
  ].join('\n');

export const registerReviews: Reviewable = {
  subject: 'register',
  ownWork: true,
  async preview(context) {
    const draft = await lastDraft(context);
    const { rows } = await describe(context, context.bodies.review, draft, { past: true });
    const named = (flag: 'changed' | 'advanced') =>
      rows.flatMap((row) => (row[flag] ? row.clause.label : [])).join('\n') || 'None';
    // Without the constitution's words there are no rows, and the text must still be seen.
    const whole =
      rows.map(rowText).join('\n') || (await context.bodies.review.text(draft.evidenceBody));
    return {
      title: 'A result of the register’s check',
      path: '/console/register',
      parts: [
        { label: 'In all', text: tallyWords(rows) },
        { label: 'Clauses whose enforcing code has changed', text: named('changed') },
        { label: 'Clauses that are further built', text: named('advanced') },
        { label: 'Every row', text: whole },
      ],
    };
  },
  async publish(act, candidates, review) {
    checkSeparate(
      act.self.id,
      candidates.map(({ drafter }) => drafter),
    );
    const number = ((await latestPublished(act))?.number ?? 0) + 1;
    act.append(resultPublished, { number, draft: (await lastDraft(act)).entry, review }, {});
  },
};
