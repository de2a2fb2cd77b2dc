// What the record calls the parts of a motion, wherever they are shown.
import { DEFAULT_TITLES } from '@/lib/access/roles';
import { retitled } from '@/lib/appearance/titles';
import { textOr } from '@/lib/bodies/text';
import { isUnverified } from './count-item';
import type {
  BallotFlag,
  BallotView,
  ItemView,
  Judgement,
  MotionState,
  MotionView,
  QuestionKind,
  RoundMode,
  RulingType,
  Series,
  Waivable,
} from './motion-view';
import { isOption, optionId, POSITION_NAMES, type Position } from './position';

export const SERIES_NAMES: Record<Series, string> = {
  motion: 'Motion',
  decision: 'Decision',
  proposal: 'Proposal',
  'architect-decision': 'Architect decision',
  other: 'Vote',
};

export const STATE_NAMES: Record<MotionState, string> = {
  reserved: 'number reserved',
  open: 'voting open',
  closed: 'awaiting the architect',
  ratified: 'ratified',
  declined: 'declined',
  decided: 'decided under retained authority',
  recorded: 'no decision recorded',
};

export const KIND_NAMES: Record<QuestionKind, string> = {
  governance: 'a question of governance',
  design: 'a question of design',
  product: 'a question of product performance',
  election: 'an election',
  unstated: 'a question whose kind was not stated',
};

export const MODE_NAMES: Record<RoundMode, string> = {
  proposals: 'blind proposals',
  review: 'sequential review',
  vote: 'vote',
};

export const FLAG_NAMES: Record<BallotFlag, string> = {
  'no-header': 'no ballot header',
  'no-end': 'no END OF BALLOT line',
  unverified: 'marked unverified in its source',
  'steward-early': 'the steward voted before the others',
  'stamped-before-opening': 'stamped before the round opened',
  'stamped-after-arrival': 'stamped after it arrived',
  'differs-from-text': 'the choice entered differs from the pasted text',
};

export const JUDGEMENT_NAMES: Record<Judgement, string> = {
  answered: 'answered',
  'partly-answered': 'partly answered',
  'not-answered': 'not answered',
};

export const RULING_NAMES: Record<RulingType, string> = {
  confirm: 'Confirmed a malformed ballot',
  'not-counted': 'Ruled a ballot not counted',
  waiver: 'Waived a rule of procedure, once',
  'tie-break': 'Broke a tie',
  'close-early': 'Closed the round early',
  'saw-ballots': 'Read the sealed ballots, to relay them to a model',
  'cannot-wait': 'Judged that it could not wait for an absent member',
};

export const WAIVER_NAMES: Record<Waivable, string> = {
  'argument-first': 'the steward argues before anyone votes',
  'steward-last': 'the steward votes last',
  'review-order': 'members review in turn',
  quorum: 'a quorum must answer',
};

/** "Motion 28". It needs no review, so it is there from the opening. */
export function numberedName({ series, number }: Pick<MotionView, 'series' | 'number'>): string {
  const name = SERIES_NAMES[series];
  return number === null ? `Unnumbered ${name.toLowerCase()}` : `${name} ${number}`;
}

export const motionName = (motion: Pick<MotionView, 'series' | 'number' | 'label'>) =>
  textOr(motion.label, numberedName(motion));

export const memberName = ({ roster }: Pick<MotionView, 'roster'>, id: string | null) =>
  textOr(roster.find((member) => member.id === id)?.name ?? { state: 'none' }, 'a member');

/** A, B, … Z, AA, AB, … */
export const optionLetter = (index: number): string =>
  (index < 26 ? '' : optionLetter(Math.floor(index / 26) - 1)) +
  String.fromCharCode(65 + (index % 26));

/** An option whose name is not public goes by its letter, so that a dissent still shows. */
export function positionName({ options }: Pick<ItemView, 'options'>, position: Position): string {
  if (!isOption(position)) return POSITION_NAMES[position];
  const index = options.findIndex(({ id }) => id === optionId(position));
  return textOr(options[index]?.name ?? { state: 'none' }, `option ${optionLetter(index)}`);
}

/** How far a ballot can be trusted to be its member's, with the name of whoever relayed it apart. */
export function provenanceParts(ballot: BallotView): [string, relayer?: string, rest?: string] {
  const confirmed = ballot.ruled === 'confirm' ? ', confirmed by the architect' : '';
  const unverified = isUnverified(ballot) ? `unverified${confirmed}` : null;
  if (ballot.signed) return ['cast and signed by the member'];
  if (ballot.channel === 'direct') return ['cast by the member'];
  if (ballot.channel === 'imported') return [unverified ? `imported; ${unverified}` : 'imported'];
  const relayer = textOr(ballot.relayedBy?.name ?? { state: 'none' }, 'a person');
  const checked = unverified ?? 'format complete, authorship not checked';
  return ['relayed by ', relayer, `, who saw it; ${checked}`];
}

export function provenance(ballot: BallotView, titles = DEFAULT_TITLES): string {
  const [how, relayer = '', rest = ''] = provenanceParts(ballot);
  return retitled(how, titles) + relayer + retitled(rest, titles);
}
