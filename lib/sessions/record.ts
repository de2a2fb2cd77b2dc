// The record of one finished task, as the system that ran the models reports it.
import { z } from 'zod';
import { id, line, prose, time } from '@/lib/schema';

export const DECLINES = ['safety', 'other'] as const;
export const CHANGES = ['new-evidence', 'missed-evidence', 'correction', 'interpretation'] as const;
export const SETTLED_BY = ['approvals', 'favorites', 'tests', 'person', 'safety-hold'] as const;
export const FLAGS = ['false-claim', 'made-up-evidence', 'suspicious'] as const;
export const SAFETY_EVENTS = ['decline', 'blocked-action', 'removed-post', 'other'] as const;

export type SettledBy = (typeof SETTLED_BY)[number];

export const MOST_SOLUTIONS = 26;
export const MOST_FILES = 100;
const MOST_MEMBERS = 50;
const MOST_NESTING = 32;

const label = z
  .string()
  .regex(/^[A-Za-z0-9][\w.-]{0,39}$/, 'Use up to 40 letters, digits, dots and hyphens.');
const member = label.describe('The `id` of one of `members`.');
const solution = label.describe('The `label` of one of `solutions`.');
const count = z.int().min(0).max(1e12);

const AMOUNT = 'Give an amount of 0 or more, such as "1.25".';
export const decimal = z.string().regex(/^\d{1,12}(?:\.\d{1,12})?$/, AMOUNT);
export const currency = z.string().regex(/^[A-Z]{3}$/, 'Give a code such as USD.');
const amount = z
  .union([decimal, z.number().min(0, AMOUNT).lt(1e11, AMOUNT)], AMOUNT)
  .describe('In `cost.currency`. A decimal string is exact.');

const fitsIn = (levels: number, value: unknown): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (levels > 0 && Object.values(value).every((inner) => fitsIn(levels - 1, inner)));

const freeForm = z
  .record(z.string(), z.unknown())
  .refine((value) => fitsIn(MOST_NESTING, value), `Nest at most ${MOST_NESTING} levels deep.`)
  .describe('Any JSON. Its keys are scrubbed like its values.');

/** What any model's contribution can carry. */
const contribution = z.strictObject({
  model: line().optional().describe('The exact model id.'),
  tokens: z.strictObject({ input: count, output: count }).optional(),
  cost: amount.optional(),
  latencyMs: count.optional(),
  confidence: z.number('Give a number from 0 to 1.').min(0).max(1).optional(),
  reason: prose().optional(),
  inputsHash: z
    .string()
    .regex(/^[0-9a-f]{64}$/, 'Give a SHA-256 as 64 lower-case hexadecimal digits.')
    .optional()
    .describe('The SHA-256 of everything that the model was given.'),
  scripted: z.boolean().optional().describe('A script made this, not a model.'),
});

const ballot = contribution.extend({
  member,
  approves: z.array(solution).max(MOST_SOLUTIONS).default([]).describe('All that it would ship.'),
  favorite: solution.nullish(),
  declined: z.enum(DECLINES).optional().describe('It cast no vote. `safety` stops the task.'),
  change: z.enum(CHANGES).optional().describe('Why it changed its mind, in the second round.'),
  dissent: prose().optional().describe('Its minority report.'),
});

const file = z.strictObject({
  path: line(500),
  language: line(40).optional().describe('For highlighting. By default, the path’s extension.'),
  content: z.string(),
});

const testResult = z.strictObject({
  solution,
  suite: line(80).describe('Whose tests these are, such as "Tests written with B".'),
  passed: z.int().min(0).max(1e6),
  total: z.int().min(1).max(1e6),
  output: prose().optional(),
});

export const reference = line().describe(
  'Your own lasting reference for the person. Only a hash of it is kept, outside the log.',
);

export const submission = z.strictObject({
  id: line().describe('Your own id for the task. Sending it again stores nothing.'),
  participant: z
    .strictObject({
      ref: reference.optional(),
      account: id.optional().describe('Instead of `ref`, for someone who has an account already.'),
    })
    .describe('Whose record this is.'),
  title: line(),
  task: prose().optional().describe('What was asked.'),
  startedAt: time.optional(),
  finishedAt: time.optional(),
  scripted: z.boolean().default(false).describe('A demonstration or a test, not models at work.'),
  members: z
    .array(
      z.strictObject({
        id: label,
        name: line(120).optional(),
        model: contribution.shape.model,
        trackRecord: z
          .strictObject({ weight: z.number('Give a number.').min(0).max(1000), scored: count })
          .optional()
          .describe('The weight that this model version has earned, and from how many votes.'),
      }),
    )
    .min(1)
    .max(MOST_MEMBERS),
  solutions: z
    .array(contribution.extend({ label, files: z.array(file).max(MOST_FILES).default([]) }))
    .max(MOST_SOLUTIONS)
    .default([])
    .describe('Anonymous, as the members saw them.'),
  tests: z.array(testResult).max(1000).default([]),
  tribunal: contribution
    .extend({ recommends: solution.nullish() })
    .optional()
    .describe('The reading of the test results.'),
  rounds: z
    .array(z.strictObject({ ballots: z.array(ballot).min(1).max(MOST_MEMBERS) }))
    .max(2, 'A council votes in at most two rounds.')
    .default([])
    .describe('A member who is left out of the second round keeps their first vote.'),
  flags: z
    .array(
      z.strictObject({
        kind: z.enum(FLAGS),
        member: member.optional(),
        claim: prose(),
        evidence: prose().optional(),
      }),
    )
    .max(200)
    .default([]),
  safetyEvents: z
    .array(
      z.strictObject({
        kind: z.enum(SAFETY_EVENTS).describe('`decline`: on safety grounds, before any vote.'),
        member: member.optional(),
        at: time.optional(),
        reason: prose().optional(),
      }),
    )
    .max(200)
    .default([]),
  cost: z
    .strictObject({
      currency,
      limit: amount,
      billed: amount.describe('Everything that the person is charged.'),
      absorbed: amount.default(0).describe('Spend past the limit that is not passed on.'),
      items: z
        .array(z.strictObject({ name: line(80), amount }))
        .max(50)
        .default([])
        .describe('What the spend went on: models, sandbox time, fees.'),
    })
    .optional(),
  verdict: z
    .strictObject({ winner: solution.nullable(), by: z.enum(SETTLED_BY).optional() })
    .optional()
    .describe('The verdict that the person was told. It is counted again here.'),
  decision: z
    .strictObject({
      solution: solution.nullable().describe('Null if they took none.'),
      reason: prose().optional(),
      at: time.optional(),
    })
    .optional()
    .describe('The person’s decision, if they have made it.'),
  audit: z
    .array(z.strictObject({ at: time, event: line(500), details: freeForm.optional() }))
    .max(5000)
    .default([]),
  metadata: freeForm.optional(),
});

export type Submission = z.input<typeof submission>;
/** What is stored: everything but whose it is. */
export type SessionRecord = Omit<z.output<typeof submission>, 'participant'>;
export type Ballot = z.output<typeof ballot>;
export type Contribution = z.output<typeof contribution>;
export type SourceFile = z.output<typeof file>;

export const recordJsonSchema = () => ({
  ...z.toJSONSchema(submission, { io: 'input' }),
  title: 'Session record',
  description: 'One finished task. Times are whole Unix seconds.',
});
