// A motion as plain data. `T` is how a text is held: a page gets a `Text`, which may be a stub
// (awaiting review, restricted, erased, none); rules get the text's commitment or null.
import type { Text } from '@/lib/bodies/text';
import type { Count, StatedTally, Threshold } from './count';
import type { Position, Side } from './position';

/** Each is numbered by itself. */
export const SERIES = ['motion', 'decision', 'proposal', 'architect-decision', 'other'] as const;
export type Series = (typeof SERIES)[number];

export const QUESTION_KINDS = ['governance', 'design', 'product', 'election', 'unstated'] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];

/** Held here; read from a file; typed in afterwards. Only a held motion's times are the log's own. */
export const ORIGINS = ['held', 'imported', 'past'] as const;
export type Origin = (typeof ORIGINS)[number];

export const MOTION_STATES = [
  /** Only its number exists. */
  'reserved',
  'open',
  /** The members have advised, and the architect has yet to decide. */
  'closed',
  'ratified',
  'declined',
  /** Decided by the architect under retained authority. */
  'decided',
  /** Brought in, with no word of the architect's decision. */
  'recorded',
] as const;
export type MotionState = (typeof MOTION_STATES)[number];

/** Blind proposals, with no count; ballots in turn, each seeing those before; a blind vote. */
export const ROUND_MODES = ['proposals', 'review', 'vote'] as const;
export type RoundMode = (typeof ROUND_MODES)[number];

/** At `steward` the others have voted, and their ballots are open to the steward alone. */
export type RoundState = 'open' | 'steward' | 'closed';

export type Channel = 'direct' | 'relayed' | 'imported';

export const BALLOT_FLAGS = [
  'no-header',
  'no-end',
  /** The record that it was brought in from calls it unverified. */
  'unverified',
  'steward-early',
  'stamped-before-opening',
  'stamped-after-arrival',
  /** The relayer confirmed a choice other than the one read from the pasted text. */
  'differs-from-text',
] as const;
export type BallotFlag = (typeof BALLOT_FLAGS)[number];

export const JUDGEMENTS = ['answered', 'partly-answered', 'not-answered'] as const;
export type Judgement = (typeof JUDGEMENTS)[number];

/** The rules of procedure that the architect may waive for one motion. */
export const WAIVABLE = ['argument-first', 'steward-last', 'review-order', 'quorum'] as const;
export type Waivable = (typeof WAIVABLE)[number];

export const RULING_TYPES = [
  'confirm',
  'not-counted',
  'waiver',
  'tie-break',
  'close-early',
  'cannot-wait',
  /** Not a ruling on anything, but as public as one: a relayer read ballots that were sealed. */
  'saw-ballots',
] as const;
export type RulingType = (typeof RULING_TYPES)[number];

/** What acting without a member takes: those who remain; the architect too; or waiting. */
export const STAKES = ['protective', 'ordinary', 'irreversible'] as const;
export type Stakes = (typeof STAKES)[number];

/** A member, or an account that acted. */
export interface Named<T = Text> {
  id: string;
  name: T;
}

export interface MemberView<T = Text> extends Named<T> {
  /** Null for a member who is known only from an import. */
  account: string | null;
}

export interface OptionView<T = Text> {
  id: string;
  name: T;
  /** The member whom it would elect. */
  candidate: string | null;
}

export interface ItemView<T = Text> {
  id: string;
  title: T;
  /** None where the positions are approve, revise and reject. */
  options: OptionView<T>[];
  picks: number;
  stated: StatedTally | null;
  tieBreak: Side[];
  /** Null until its round has closed. */
  count: Count | null;
}

export interface ChoiceView<T = Text> {
  item: string;
  positions: Position[];
  /** An imported cell as it was written. */
  words: T;
}

export interface BallotView<T = Text> {
  id: string;
  entry: number;
  /** Its place in its round's order of arrival. */
  sequence: number;
  member: string;
  channel: Channel;
  /** Its choices bear the signature of the member's own key. */
  signed: boolean;
  /** The person who pasted it in, and so saw it while it was sealed. */
  relayedBy: Named<T> | null;
  draftedBy: string | null;
  choices: ChoiceView<T>[];
  /** The member's reasons or proposal; for a relayed ballot, all that was pasted. */
  text: T;
  conditions: T;
  /** The version of the model that wrote it. */
  model: T;
  /** The time that rules. Asserted or unknown on a motion that was not held here. */
  receivedAt: number | null;
  /** The time that the ballot gives for itself, where that could be read. */
  stampedAt: number | null;
  flags: BallotFlag[];
  /** The steward's, on whether the argument was answered. */
  judgement: Judgement | null;
  /** A later ballot from the same member stands in its place. */
  replaced: boolean;
  /** The architect's last ruling on it. */
  ruled: 'confirm' | 'not-counted' | null;
}

export interface ArgumentView<T = Text> {
  text: T;
  time: number;
  relayedBy: Named<T> | null;
}

export interface RoundView<T = Text> {
  id: string;
  mode: RoundMode;
  state: RoundState;
  /** What is put to this round, beyond the motion's own text. */
  text: T;
  openedAt: number | null;
  closedAt: number | null;
  items: ItemView<T>[];
  /** In order of arrival, replaced ones too. A page gets none until the round has closed. */
  ballots: BallotView<T>[];
  /** How many ballots are held back from `ballots`. The public is told of none. */
  sealed: number;
  /** Members recorded as absent from it. */
  absent: string[];
}

export interface RulingView<T = Text> {
  entry: number;
  time: number;
  type: RulingType;
  by: Named<T> | null;
  reason: T;
  /** The ballot, item or round that it is about. */
  target: string | null;
  waived: Waivable | null;
}

export interface NoteView<T = Text> {
  entry: number;
  time: number;
  by: Named<T> | null;
  relayedBy: Named<T> | null;
  text: T;
}

/** The architect's decision, which stands apart from the members' advice. */
export interface DecisionView<T = Text> {
  time: number | null;
  by: Named<T> | null;
  /** The reason given; on an import, the architect's cell as it was written. */
  reason: T;
}

export interface MotionView<T = Text> {
  id: string;
  entry: number;
  revision: number;
  series: Series;
  number: number | null;
  /** What an imported record calls it, where series and number cannot say it. */
  label: T;
  origin: Origin;
  state: MotionState;
  kind: QuestionKind;
  confidential: boolean;
  title: T;
  /** None, with no `link` either, reads "text not received". */
  text: T;
  /** The path on this site of the passage that tells it. */
  link: T;
  openedAt: number | null;
  closedAt: number | null;
  proposer: Named<T> | null;
  relayedBy: Named<T> | null;
  /** "Drafted by X for Y", where Y is the proposer. */
  draftedBy: Named<T> | null;
  /** Frozen at the opening, like the quorum and the threshold. */
  roster: MemberView<T>[];
  quorum: number;
  threshold: Threshold;
  stakes: Stakes;
  /** It asks whether a change to ratified text is mere maintenance. */
  maintenance: boolean;
  /** The motion that a returning member reopened with this one. */
  reopens: string | null;
  /** The Falsification Steward. */
  steward: string | null;
  argument: ArgumentView<T> | null;
  /** Rounds that were announced at the opening and have yet to open. */
  planned: RoundMode[];
  rounds: RoundView<T>[];
  rulings: RulingView<T>[];
  notes: NoteView<T>[];
  /** What was and was not verified about the question itself. */
  verified: T;
  notVerified: T;
  resolution: T;
  /** The resolution is not the text that the members last voted on. */
  amendedSinceVote: boolean;
  decision: DecisionView<T> | null;
}

/** A motion as the rules see it: sealed ballots included, texts by their commitments. */
export type Motion = MotionView<string | null>;
export type Round = RoundView<string | null>;
export type Item = ItemView<string | null>;
export type Ballot = BallotView<string | null>;
