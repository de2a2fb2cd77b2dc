// A claim as a reader gets it.
import { textOr, type Text } from '@/lib/bodies/text';
import type { Commitment } from '@/lib/log/entry';
import {
  blockingIn,
  lastStep,
  openTrial,
  stepsNamed,
  type Course,
  type Decision,
  type Trial,
} from './course';
import { agreeTooClosely, CAVEAT } from './credences';
import { isStruck, RUNGS } from './ladder';
import { partsOf, type Step } from './steps';
import {
  groundWords,
  objectionName,
  proposalWords,
  RUNG_NEEDS,
  rungName,
  SOURCE_WORDS,
  STATE_WORDS,
} from './words';

export interface Labelled {
  name: string;
  label: string;
  text: Text;
}

export interface Reading {
  text: (body: Commitment | null | undefined) => Text;
  name: (account: string | null | undefined) => string;
  byline: (step: Step) => string;
  family: (id: string) => string;
}

const standingWords = ({ rung, state }: Decision) =>
  state === 'standing' ? rungName(rung) : `${STATE_WORDS[state]}, at R${rung}`;

/** What a step did, from its facts alone. */
export function says(course: Course, step: Step, { name, family }: Reading): string {
  switch (step.name) {
    case 'filed':
      return 'Filed';
    case 'reworded':
      return 'Reworded before publication';
    case 'preregistered':
      return 'A preregistration was sealed';
    case 'revealed':
      return 'The preregistration was unsealed';
    case 'recused':
      return `${name(step.data.member)} was recused`;
    case 'opened':
      return 'The trial was opened';
    case 'judged':
      return 'A blind first take';
    case 'unblinded':
      return 'The first takes were revealed together';
    case 'analysed':
      return `An analysis by ${step.data.family ? `the model family ${family(step.data.family)}` : 'a person'}`;
    case 'certified':
      return `The assessor found that the analyses ${step.data.agree ? 'agree' : 'do not agree'}`;
    case 'objected':
      return `${objectionName(step.data.objection)} was raised`;
    case 'answered':
      return `The author answered ${objectionName(step.data.objection)}`;
    case 'ruled':
      return `The assessor ${step.data.ruling} ${objectionName(step.data.objection)}`;
    case 'proposed':
      return `The chair proposed ${proposalWords(step.data.proposal)}`;
    case 'countersigned':
      return `The sceptic ${step.data.holds ? 'held' : 'countersigned'}`;
    case 'voted':
      return `A vote to ${step.data.vote}, with confidence ${step.data.confidence}`;
    case 'abandoned':
      return 'The trial ended without a verdict';
    case 'graded':
      return `The sealed prediction was graded as ${step.data.held ? 'held' : 'missed'}`;
    case 'cited':
      return `${SOURCE_WORDS[step.data.source]} was cited`;
    case 'retracted':
      return 'Withdrawn for an error of our own';
    case 'decided': {
      const decision = course.decisions.find((one) => one.step === step);
      return decision
        ? `${standingWords(decision)}. ${groundWords(decision.grounds)}`
        : 'Nothing changed';
    }
  }
}

function stepView(course: Course, step: Step, reading: Reading) {
  return {
    step: step.name,
    entry: step.entry,
    time: step.time,
    by:
      step.name === 'decided'
        ? `The ladder, version ${step.data.ladder}`
        : step.name === 'unblinded'
          ? null
          : reading.byline(step),
    says: says(course, step, reading),
    /** For a grade: when the deciding data came to exist. */
    dataAt: step.name === 'graded' ? step.data.dataAt : undefined,
    parts: partsOf(step).map(({ name, label, body }) => ({
      name,
      label,
      text: reading.text(body),
    })),
  };
}
export type StepView = ReturnType<typeof stepView>;

/** These are shown with their objection or their blind round, and not again in the trial's steps. */
const SHOWN_APART: Step['name'][] = ['opened', 'judged', 'objected', 'answered', 'ruled'];

function trialView(course: Course, trial: Trial, reading: Reading) {
  const { name, text } = reading;
  const takes = trial.members.map((member) => {
    const take = stepsNamed(trial, 'judged').find(({ actor }) => actor === member);
    return {
      by: take ? reading.byline(take) : name(member),
      recused: trial.steps.some((step) => step.name === 'recused' && step.data.member === member),
      credence: text(take?.texts.credence),
      uncertainty: text(take?.texts.uncertainty),
      take: text(take?.texts.take),
    };
  });
  const credences = takes.flatMap((one) => (one.recused ? [] : textOr(one.credence)));
  return {
    number: trial.number,
    stage: trial.stage,
    round: trial.round,
    openedAt: lastStep(trial, 'opened')?.time ?? 0,
    chair: name(trial.chair),
    sceptic: name(trial.sceptic),
    assessor: name(trial.assessor),
    takes,
    caveat: agreeTooClosely(credences) ? CAVEAT : null,
    steps: trial.steps
      .filter((step) => !SHOWN_APART.includes(step.name))
      .map((step) => stepView(course, step, reading)),
  };
}
export type TrialView = ReturnType<typeof trialView>;

/** The next rung, with what is known already to stand in its way. */
function nextRung(course: Course) {
  const literature = course.wording.data.basis === 'literature';
  const rung = RUNGS.find((one) => one > course.standing.rung && !(literature && one === 2));
  if (!rung || isStruck(course.standing)) return null;
  const obstacles = blockingIn(course, 'sustained').map(
    ({ number }) =>
      `${objectionName(number)} is sustained, and stops any promotion until resolved.`,
  );
  if (rung === 3 && !lastStep(course, 'preregistered'))
    obstacles.push('No prediction has been sealed yet.');
  return { rung, needs: RUNG_NEEDS[rung], obstacles };
}

/** A later trial that changed nothing does not hide how the rung was reached. */
function whyItStands({ decisions, standing }: Course): string {
  const reached = decisions.find(({ rung }) => rung === standing.rung);
  const earlier = reached === standing || isStruck(standing) ? [] : (reached?.grounds ?? []);
  return groundWords([...new Set([...earlier.slice(0, 1), ...standing.grounds])]);
}

export function struckView(course: Course, { text, name, byline }: Reading) {
  const { rung, state, grounds, step, cause, caughtBy } = course.standing;
  const parts = cause ? partsOf(cause) : [];
  const named = parts.find((part) => part.name === 'caughtBy');
  // Where the vote struck it, the chair may have argued for it, so the sceptic's reason is the cause.
  const sceptic = course.trials.at(-1)?.sceptic;
  const detail =
    grounds[0] === 'voted-down'
      ? stepsNamed(course, 'voted').findLast(({ actor }) => actor === sceptic)?.texts.reason
      : parts[0]?.body;
  const catcher = caughtBy ? name(caughtBy) : cause && byline(cause);
  return {
    ...{ number: course.number, rung, state, entry: step.entry, time: step.time },
    statement: text(course.wording.texts.statement),
    cause: groundWords(grounds),
    detail: text(detail),
    caughtBy: named ? text(named.body) : ({ state: 'shown', text: catcher ?? '' } satisfies Text),
  };
}
export type StruckView = ReturnType<typeof struckView>;

/** `salt` is the preregistration's, once its public bytes are seen to give its commitment. */
export function claimView(course: Course, reading: Reading, salt: string | null) {
  const { text, byline, name } = reading;
  const { number, filed, wording, standing } = course;
  const view = (step: Step) => stepView(course, step, reading);
  const sealed = lastStep(course, 'preregistered');
  const inTrials = new Set(course.trials.flatMap(({ steps }) => steps));
  const isShownAbove = (step: Step) => ['filed', 'reworded', 'preregistered'].includes(step.name);
  return {
    ...{ number, rung: standing.rung, state: standing.state, ...wording.data },
    by: byline(filed),
    filedAt: filed.time,
    statement: text(wording.texts.statement),
    mechanism: text(wording.texts.mechanism),
    prediction: text(wording.texts.prediction),
    killCriteria: text(wording.texts.killCriteria),
    why: whyItStands(course),
    next: nextRung(course),
    struck: isStruck(standing) ? struckView(course, reading) : null,
    inTrial: openTrial(course) !== undefined,
    recused: course.recused.map(name),
    preregistration: sealed
      ? {
          ...{ entry: sealed.entry, time: sealed.time, salt },
          commitment: sealed.texts.preregistration ?? '',
          text: text(sealed.texts.preregistration),
        }
      : null,
    objections: course.objections.map(({ number, state, raised, replies }) => ({
      ...{ number, state, blocking: raised.data.blocking },
      raised: view(raised),
      replies: replies.map(view),
    })),
    trials: course.trials.map((trial) => trialView(course, trial, reading)),
    /** What happened outside any trial. */
    history: course.steps
      .filter((step) => !inTrials.has(step))
      .map((step) => ({ ...view(step), ...(isShownAbove(step) && { parts: [] }) })),
  };
}
export type ClaimView = ReturnType<typeof claimView>;

export type ClaimLine = Pick<
  ClaimView,
  'number' | 'rung' | 'state' | 'statement' | 'by' | 'filedAt' | 'inTrial'
>;
