import type { Effect } from '@/lib/access/powers';
import type { Text } from '@/lib/bodies/text';
import type { Commitment } from '@/lib/log/entry';
import type { Act } from '../runner/act';
import type { Context } from '../runner/context';

/** The exact bodies that will become public, as one item of a review. */
export interface Candidate {
  id: string;
  subject: string;
  /** What it is a draft of. A later candidate for the same target replaces it. */
  target: string;
  bodies: Commitment[];
  drafter: string | null;
  relayedBy: string | null;
  time: number;
}

/** What the verifier and the architect are shown of a candidate, on screen and in a prompt. */
export interface Preview {
  title: string;
  parts: { label: string; text: Text | string }[];
  /**
   * What the linter reads for overclaims, where that is not all of `parts`: only what is newly said
   * in the record's own voice, and nothing that is ratified, quoted or public already.
   */
  wording?: Preview['parts'];
  /** The console page on which it is drafted. */
  path?: string;
}

/** A subject's part in the one review mechanism. */
export interface Reviewable {
  subject: string;
  /** It is its drafter's own work, so that account may not check it. */
  ownWork: boolean;
  /** Drafting it is the clerk's step, so its drafter may not approve it either. */
  clerksWork?: true;
  /** It is a record that no steward may take out of the queue. */
  undroppable?: boolean;
  /** What publishing it does, which decides whether a lockdown holds it back. Otherwise `release`. */
  does?: Effect | ((context: Context, candidate: Candidate) => Promise<Effect>);
  /** Reads through `context.bodies.review`, and shows every text of the candidate. */
  preview(context: Context, candidate: Candidate): Promise<Preview>;
  /** Reasons why it cannot be approved yet. */
  holds?(context: Context, candidate: Candidate): Promise<string[]>;
  /** Reasons why a review that leaves this candidate out cannot be approved. */
  holdsOthers?(context: Context, candidate: Candidate, inReview: Candidate[]): Promise<string[]>;
  /** Adds the subject's own entries. The bodies are public by then; refusing undoes it all. */
  publish?(act: Act, candidates: Candidate[], review: number): Promise<void> | void;
  /** Called when a candidate is given up without a successor. */
  dropped?(act: Act, candidate: Candidate): Promise<void> | void;
}
