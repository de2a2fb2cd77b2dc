// Who may do what in a trial, and when. The commands refuse by it, and the console offers by it.
import { DAY } from '@/lib/time';
import {
  analysesIn,
  blockingIn,
  isReplicated,
  lastStep,
  openTrial,
  stepsNamed,
  votersIn,
  type Course,
  type Stage,
  type Trial,
} from './course';
import { familiesIn, isStruck } from './ladder';
import { objectionName, STAGE_WORDS } from './words';

/** In the order in which a trial takes them. */
export const MOVES = [
  'judge',
  'answer',
  'rule',
  'object',
  'analyse',
  'certify',
  'propose',
  'countersign',
  'vote',
] as const;
export type Move = (typeof MOVES)[number];

export interface Turn {
  member: string;
  move: Move;
  objection?: number;
}

/** Why something may not be done: the rule, the reason, and what can be done instead. */
export type Bar = [rule: string, reason: string, next: string];

/** So that nobody can keep a trial from its vote by objecting. */
const MOST_OBJECTIONS = 10;

const STAGES: Record<Move, Stage[]> = {
  judge: ['blind'],
  answer: ['debate'],
  rule: ['debate'],
  object: ['debate', 'countersign'],
  analyse: ['debate'],
  certify: ['debate'],
  propose: ['debate'],
  countersign: ['countersign'],
  vote: ['vote'],
};

const SEATS: Partial<Record<Move, 'author' | 'chair' | 'sceptic' | 'assessor'>> = {
  answer: 'author',
  rule: 'assessor',
  certify: 'assessor',
  propose: 'chair',
  countersign: 'sceptic',
};

const ONCE: Partial<Record<Move, 'judged' | 'analysed' | 'certified' | 'voted'>> = {
  judge: 'judged',
  analyse: 'analysed',
  certify: 'certified',
  vote: 'voted',
};

const SEE_TURNS = 'See whose turn it is, on the claim’s page in the console or with claims.desk.';
const GIVEN: Bar = ['claims.given', 'This has been given already.', 'It stands as given.'];

export const recusalBar = ({ recused }: Course, account: string): Bar | null =>
  recused.includes(account)
    ? ['claims.recused', 'A recused member has no part in this claim.', 'Leave it to the others.']
    : null;

export const struckBar = ({ standing }: Course): Bar | null =>
  isStruck(standing)
    ? ['claims.struck', 'This claim is struck, and stays so.', 'File a new claim.']
    : null;

export const STALLED_DAYS = 7;

/**
 * From when an architect may close a stage of the open trial, or null if at any time. The author
 * could otherwise end it as it turns against them; barred for good, a sole architect could end none.
 */
export function closingTime(course: Course, account: string): number | null {
  const last = openTrial(course)?.steps.at(-1);
  const isParty = course.author === account || course.recused.includes(account);
  return last && isParty ? last.time + STALLED_DAYS * DAY : null;
}

function replyBar(course: Course, trial: Trial, { move, objection: number }: Turn): Bar | null {
  const objection = course.objections.find((one) => one.number === number);
  if (!objection || objection.state === 'overruled')
    return ['claims.no-objection', 'No objection of that number stands against it.', SEE_TURNS];
  const inRound = objection.replies.filter(({ entry }) => entry > trial.since);
  const closes = move === 'answer' ? ['answered', 'ruled'] : ['ruled'];
  return inRound.some(({ name }) => closes.includes(name))
    ? ['claims.given', 'That objection has been heard in this round.', 'Wait for the next round.']
    : null;
}

const objectionsBy = (trial: Trial, member: string) =>
  stepsNamed(trial, 'objected').filter(({ actor }) => actor === member);

/** The sceptic opens with the claim in its strongest form, before any objection. */
export const owesSteelman = (trial: Trial, member: string) =>
  member === trial.sceptic && objectionsBy(trial, member).length === 0;

function moveBar(course: Course, trial: Trial, turn: Turn): Bar | null {
  const { member, move } = turn;
  if (move === 'answer' || move === 'rule') return replyBar(course, trial, turn);
  if ((move === 'object' || move === 'analyse') && member === trial.assessor)
    return ['claims.seat', 'The assessor would be judging their own work.', SEE_TURNS];
  if (move === 'object' && member === course.author)
    return ['claims.seat', 'The author answers objections, and raises none.', SEE_TURNS];
  if (move === 'object' && objectionsBy(trial, member).length >= MOST_OBJECTIONS) {
    const reason = `A member raises at most ${MOST_OBJECTIONS} objections in a trial.`;
    return ['claims.objections', reason, 'Give the rest as the reason for your vote.'];
  }
  if (move === 'analyse' && course.wording.data.basis === 'literature')
    return ['claims.literature', 'A claim from literature takes no data.', 'It stops at R1.'];
  if (move === 'analyse' && isReplicated(trial))
    return ['claims.not-blind', 'The analyses can now be read.', 'Raise an objection instead.'];
  if (move === 'certify' && !isReplicated(trial))
    return ['claims.one-family', 'Two model families have not yet analysed the data.', SEE_TURNS];
  const [unheard] = blockingIn(course, 'open');
  if (move === 'propose' && unheard) {
    const reason = `${objectionName(unheard.number)} is blocking, and has not been ruled on.`;
    return ['claims.unruled', reason, 'The assessor rules on it first.'];
  }
  return null;
}

export function barTo(course: Course, turn: Turn): Bar | null {
  const { member, move } = turn;
  const bar = struckBar(course) ?? recusalBar(course, member);
  if (bar) return bar;
  const trial = openTrial(course);
  if (!trial)
    return [
      'claims.no-trial',
      'This claim is not on trial.',
      'The architect or a clerk opens one.',
    ];
  if (!trial.members.includes(member))
    return ['claims.not-seated', 'This member does not sit in this trial.', 'Wait for the next.'];
  const seat = SEATS[move];
  if (seat && (seat === 'author' ? course.author : trial[seat]) !== member)
    return ['claims.seat', `That is for the ${seat} alone.`, SEE_TURNS];
  if (!STAGES[move].includes(trial.stage))
    return ['claims.stage', `The trial is ${STAGE_WORDS[trial.stage]}.`, SEE_TURNS];
  const once = ONCE[move];
  if (once && stepsNamed(trial, once).some(({ actor }) => actor === member)) return GIVEN;
  return moveBar(course, trial, turn);
}

/** Whether the trial would ordinarily wait for a turn, which is otherwise only allowed. */
function isDue(course: Course, trial: Trial, turn: Turn, family: string | undefined): boolean {
  if (turn.move === 'object')
    return (
      trial.stage === 'debate' && !lastStep(trial, 'proposed') && owesSteelman(trial, turn.member)
    );
  if (turn.move === 'analyse') return !!family && !familiesIn(analysesIn(trial)).has(family);
  if (turn.move !== 'rule') return true;
  // A ruling needs no second look until the author has answered again.
  const replies = course.objections.find(({ number }) => number === turn.objection)?.replies;
  return replies?.at(-1)?.name !== 'ruled';
}

/** Every turn that is allowed now, those that are due first. */
export function turnsIn(course: Course, families: Map<string, string>) {
  const trial = openTrial(course);
  if (!trial) return [];
  const numbers = course.objections.map(({ number }) => number);
  return MOVES.flatMap((move) =>
    votersIn(course, trial).flatMap((member): Turn[] =>
      move === 'answer' || move === 'rule'
        ? numbers.map((objection) => ({ member, move, objection }))
        : [{ member, move }],
    ),
  )
    .filter((turn) => !barTo(course, turn))
    .map((turn) => ({ ...turn, due: isDue(course, trial, turn, families.get(turn.member)) }))
    .sort((a, b) => Number(b.due) - Number(a.due));
}
