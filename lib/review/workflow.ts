import { refuse } from '@/lib/refusal';

export type ReviewState = 'checking' | 'sent-back' | 'passed' | 'restarted' | 'published';

/** Every step of a review: where it may be taken, and where it leads. There is no other way out. */
export const STEPS = {
  submit: {
    from: ['checking', 'sent-back', 'passed', 'restarted'],
    to: 'checking',
    words: 'Submitted',
  },
  pass: { from: ['checking'], to: 'passed', words: 'Checked and passed' },
  'send-back': { from: ['checking'], to: 'sent-back', words: 'Checked and sent back' },
  dispute: { from: ['sent-back'], to: 'sent-back', words: 'Disputed a finding' },
  rule: { from: ['sent-back'], to: 'sent-back', words: 'Ruled on a finding' },
  decline: { from: ['passed'], to: 'sent-back', words: 'Declined to approve' },
  approve: { from: ['passed'], to: 'published', words: 'Approved and published' },
} as const satisfies Record<string, { from: ReviewState[]; to: ReviewState; words: string }>;

export type Step = keyof typeof STEPS;

export const STATE_WORDS: Record<ReviewState, string> = {
  checking: 'waiting for the verifier',
  'sent-back': 'sent back to the clerk',
  passed: 'waiting for approval',
  restarted: 'changed since it was submitted',
  published: 'published',
};

export const FINDING_STATES = ['open', 'disputed', 'upheld', 'overruled', 'answered'] as const;
export type FindingState = (typeof FINDING_STATES)[number];

export const mayStep = (state: ReviewState, step: Step) =>
  (STEPS[step].from as readonly ReviewState[]).includes(state);

export function checkStep(state: ReviewState, step: Step): void {
  if (mayStep(state, step)) return;
  throw refuse(
    'review.order',
    `That step cannot be taken now: the review is ${STATE_WORDS[state]}.`,
    'A review goes from the clerk to the verifier to the architect, and any edit starts it again.',
  );
}

/** `earlier` are the accounts that drafted, submitted or checked what `actor` now signs off. */
export function checkSeparate(actor: string, earlier: (string | null)[]): void {
  if (!earlier.includes(actor)) return;
  throw refuse(
    'review.three-accounts',
    'Nobody certifies their own work: drafting, checking and approving take three different accounts.',
    'Leave this step to another holder of the role.',
  );
}
