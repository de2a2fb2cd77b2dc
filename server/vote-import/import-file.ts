import { createHash } from 'node:crypto';
import { z } from 'zod';
import { CONSTITUTION } from '@/lib/document/edition';
import { normalise } from '@/lib/document/source';
import { badField, refuse } from '@/lib/refusal';
import { line } from '@/lib/schema';
import { parseLocal } from '@/lib/time';
import { readAnswers } from '@/lib/vote-import/asking';
import { planImport, type Step } from '@/lib/vote-import/plan';
import { MAX_TABLE_BYTES, type Preview } from '@/lib/vote-import/preview';
import { openQuestions, summaryOf } from '@/lib/vote-import/summary';
import { COUNT_RULE } from '@/lib/votes/count';
import { QUESTION_KINDS, type QuestionKind } from '@/lib/votes/motion-view';
import { counted } from '@/lib/words';
import { currentClauses } from '../documents/clauses';
import { findEdition } from '../documents/editions';
import { newId } from '../ids';
import type { Act } from '../runner/act';
import type { Context } from '../runner/context';
import { command } from '../runner/operation';
import { settings } from '../settings/settings';
import { nextSerial } from '../votes/load';
import { Entries } from './entries';
import { decisionImported, motionImported } from './kinds';
import { memberFinder } from './members';
import { passageLink } from './prose';
import { recordedLike } from './recorded';
import { writeItems } from './write-items';

const file = z.object({
  source: z
    .string()
    .optional()
    .describe("The file's text. Left out, the site's own constitution is read."),
  fileName: line(255)
    .default('votes.csv')
    .describe('It is read as Markdown if this ends in .md or .mdx.'),
  map: z
    .array(z.string().max(20_000))
    .max(500)
    .default([])
    .describe('Answers to the preview\'s questions, each as "ID=ANSWER".'),
});
type File = z.output<typeof file>;

/** Nothing else can be written while they go in. */
const MOST_BALLOTS = 500_000;

/** With room for the answers that come with the file. */
const limit = MAX_TABLE_BYTES + 512 * 1024;

async function constitutionOf(context: Context) {
  const document = await context.db.document.findUnique({ where: { number: CONSTITUTION } });
  const edition = document && (await findEdition(context, document.id));
  const source = await context.bodies.public.text(edition?.sourceBody);
  return source.state === 'shown'
    ? { source: source.text, fileName: `constitution.${edition?.format}` }
    : null;
}

async function prepare(input: File, context: Context) {
  const own = await constitutionOf(context);
  const { source, fileName } = input.source === undefined && own ? own : input;
  if (source === undefined) throw badField('import.file', 'source', 'Choose a file.');
  const preview: Preview = await context.budget.inWorker(
    'readVotes',
    source,
    fileName,
    readAnswers(input.map),
    MOST_BALLOTS,
  );
  const published = own !== null && normalise(own.source).text === normalise(source).text;
  return { preview, published };
}

async function planOf(act: Act, input: File, { preview }: Awaited<ReturnType<typeof prepare>>) {
  const { zone } = await settings(act);
  const record = await recordedLike(act, preview.motions, zone);
  const plan = planImport(preview, record.recorded, readAnswers(input.map));
  const summary = summaryOf(plan);
  // It is handed back to the caller and never stored.
  const digest = createHash('sha256')
    .update(JSON.stringify([input.source, summary]))
    .digest('base64url');
  return { zone, record, plan, summary: { ...summary, digest } };
}

export const preview = command({
  summary:
    'Reads a Markdown, CSV or TSV file of votes and says what importing it would add. It writes nothing.',
  does: 'record',
  allow: ['architect', 'clerk'],
  host: true,
  input: file,
  ...{ limit, prepare },
  run: async (act, input, prepared) => (await planOf(act, input, prepared)).summary,
});

type Planned = Awaited<ReturnType<typeof planOf>>;

async function write(
  act: Act,
  entries: Entries,
  steps: Step[],
  { record, zone }: Planned,
  kind: QuestionKind,
) {
  const members = await memberFinder(act, entries);
  const writing = { entries, memberOf: members.idOf, text: record.text };
  const clauses = new Map(
    (await currentClauses(act)).map((one) => [`${one.anchor} ${one.title}`, one]),
  );
  let serial = await nextSerial(act.db);

  for (const { target, motion, news } of steps) {
    const id = target ?? newId();
    if (target === null) {
      const { series, passage, date } = motion;
      // A number that is taken stays in the label, so that each address leads to one motion.
      const number = record.numbers.has(`${series} ${motion.number}`) ? null : motion.number;
      record.numbers.add(`${series} ${number}`);
      const clause = passage && clauses.get(`${passage.anchor} ${passage.title}`);
      // Noon stays on the same day if the site's zone is changed later.
      const openedAt = date === null ? null : parseLocal(`${date}T12:00`, zone);
      entries.add(
        motionImported,
        {
          id,
          serial: serial++,
          series,
          number,
          origin: 'imported',
          kind,
          rule: COUNT_RULE,
          openedAt,
          closedAt: null,
        },
        {
          label: entries.optional('label', number === null ? motion.label : null),
          title: entries.optional('title', motion.title),
          link: entries.optional('link', clause && passageLink(clause), 'public'),
        },
      );
    }
    writeItems(writing, id, news.items, record.motions.get(id));
    if (news.decision) {
      const { outcome, words } = news.decision;
      const state = outcome === 'ratified' || outcome === 'declined' ? outcome : 'recorded';
      entries.add(
        decisionImported,
        { motion: id, state, decidedAt: null },
        { reason: entries.text('decision', words) },
      );
    }
  }
  members.finish();
}

export const importFile = command({
  summary:
    'Brings in a file of votes, all or nothing. What is on the record already is not added again.',
  does: 'amend',
  allow: ['architect'],
  inPerson: true,
  host: true,
  input: file.extend({
    kind: z
      .enum(QUESTION_KINDS)
      .default('unstated')
      .describe('The kind of question, if all its motions are of one.'),
    digest: z
      .string()
      .max(64)
      .optional()
      .describe('From the preview: the import is refused if it would now differ.'),
    review: z
      .boolean()
      .default(false)
      .describe('On the host: hold the texts for review, as the console does.'),
  }),
  ...{ limit, prepare },
  async run(act, input, prepared) {
    const planned = await planOf(act, input, prepared);
    const { plan, summary } = planned;
    const open = openQuestions(plan);
    if (open.length > 0) {
      const fields = open.map(({ id, text }) => ({ path: id, message: text }));
      const reason = `Nothing was imported: ${counted(open.length, 'question')} must be answered first.`;
      throw refuse(
        'import.questions',
        reason,
        'Map each to one of the answers that the preview offers.',
        { status: 422, fields },
      );
    }
    if (plan.steps.length === 0)
      throw badField('import.empty', 'source', 'The file holds no table of votes.');
    if (input.digest !== undefined && input.digest !== summary.digest) {
      throw refuse(
        'import.changed',
        'The file, the answers or the record have changed since the preview.',
        'Preview it again.',
        { status: 422 },
      );
    }
    // The host vouches that a file is public already, as it does for the first edition.
    const isPublic = !input.review && (act.actor === null || prepared.published);
    const entries = new Entries(act, isPublic ? 'public' : 'review');
    await write(
      act,
      entries,
      plan.steps.filter(({ action }) => action !== 'skip'),
      planned,
      input.kind,
    );
    return { ...summary, awaitsReview: await entries.append() };
  },
});
