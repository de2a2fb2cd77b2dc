// Everything that can happen to a claim: the facts of each step, and its texts with their labels.
import { z } from 'zod';
import { storedFraction } from '@/lib/health/decimal';
import type { Commitment } from '@/lib/log/entry';
import { id, time } from '@/lib/schema';
import { PROPOSALS, VOTES } from './ladder';

export const BASES = ['data', 'literature'] as const;
export const RULINGS = ['sustained', 'overruled'] as const;
export const SOURCES = ['peer-reviewed', 'replication', 'instrument'] as const;

const number = z.int().min(1);
const terms = { prior: storedFraction, basis: z.enum(BASES) };

export const STEP_FACTS = {
  filed: z.object({ number, ...terms }),
  reworded: z.object(terms),
  preregistered: z.object({}),
  revealed: z.object({}),
  recused: z.object({ member: id }),
  opened: z.object({ chair: id, sceptic: id, assessor: id, members: z.array(id) }),
  judged: z.object({}),
  unblinded: z.object({}),
  analysed: z.object({ family: id.nullable() }),
  certified: z.object({ agree: z.boolean() }),
  objected: z.object({ objection: number, blocking: z.boolean() }),
  answered: z.object({ objection: number }),
  ruled: z.object({ objection: number, ruling: z.enum(RULINGS) }),
  proposed: z.object({ proposal: z.enum(PROPOSALS) }),
  countersigned: z.object({ holds: z.boolean() }),
  voted: z.object({ vote: z.enum(VOTES), confidence: storedFraction }),
  abandoned: z.object({}),
  graded: z.object({ held: z.boolean(), dataAt: time }),
  cited: z.object({ source: z.enum(SOURCES) }),
  retracted: z.object({}),
  /** It names no rung: that is worked out from the steps before it, by whoever replays the log. */
  decided: z.object({
    ladder: z.literal(1),
    by: z.enum(['trial', 'grade', 'citation', 'retraction']),
    review: number.optional(),
  }),
};

export type StepName = keyof typeof STEP_FACTS;
export const STEP_NAMES = Object.keys(STEP_FACTS) as StepName[];

export const WORDING = {
  statement: 'The claim',
  mechanism: 'Mechanism',
  prediction: 'Numeric prediction',
  killCriteria: 'Kill criteria',
};
const REASON = { reason: 'Reason' };

export const STEP_TEXTS = {
  filed: WORDING,
  reworded: WORDING,
  preregistered: { preregistration: 'Preregistration' },
  revealed: {},
  recused: REASON,
  opened: {},
  judged: { credence: 'Credence', uncertainty: 'Uncertainty', take: 'First take' },
  unblinded: {},
  analysed: { query: 'Query', rows: 'Rows', finding: 'Finding' },
  certified: REASON,
  objected: { steelman: 'Steelman', objection: 'Objection', resolvedBy: 'What would resolve it' },
  answered: { answer: 'Answer' },
  ruled: REASON,
  proposed: REASON,
  countersigned: REASON,
  voted: REASON,
  abandoned: {},
  graded: { evidence: 'Evidence', caughtBy: 'Caught by' },
  cited: { citation: 'Citation', link: 'Link' },
  retracted: { cause: 'Cause', caughtBy: 'Caught by' },
  decided: {},
} satisfies Record<StepName, Record<string, string>>;

/** Sealed texts that hold only a number, and so are revealed without a review. */
export const FIGURES = ['credence', 'uncertainty'];

export type FactsOf<Name extends StepName> = z.output<(typeof STEP_FACTS)[Name]>;
export type TextsOf<Name extends StepName> = Partial<
  Record<keyof (typeof STEP_TEXTS)[Name], Commitment>
>;

export type Step<Names extends StepName = StepName> = {
  [Name in Names]: {
    name: Name;
    entry: number;
    time: number;
    actor: string;
    relayedBy: string | null;
    data: FactsOf<Name>;
    texts: TextsOf<Name>;
  };
}[Names];

/** A step's texts, in the order in which they are read. */
export function partsOf({ name, texts }: Step) {
  const bodies: Partial<Record<string, Commitment>> = texts;
  const labels: Record<string, string> = STEP_TEXTS[name];
  return Object.entries(labels).flatMap(([name, label]) => {
    const body = bodies[name];
    return body ? { name, label, body } : [];
  });
}

export const bodiesOf = (steps: Step[]) => steps.flatMap(partsOf).map(({ body }) => body);
