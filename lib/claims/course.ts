// Where a claim has got to, worked out from its steps alone.
import { familiesIn, isStruck, LADDERS, type Case, type Occasion, type Outcome } from './ladder';
import type { FactsOf, Step } from './steps';

export const ROUNDS = 2;

export type Stage = 'blind' | 'debate' | 'countersign' | 'vote' | 'decided' | 'abandoned';

export interface Trial extends FactsOf<'opened'> {
  number: number;
  stage: Stage;
  round: number;
  /** The entry with which this round began. */
  since: number;
  steps: Step[];
}

export interface Objection {
  number: number;
  raised: Step<'objected'>;
  /** Its answers and rulings, in this trial and in later ones. */
  replies: Step<'answered' | 'ruled'>[];
  state: 'open' | 'sustained' | 'overruled';
}

export interface Decision extends Outcome {
  step: Step<'decided' | 'filed'>;
  /** The step that says why: the chair's proposal, the grade, the citation or the retraction. */
  cause?: Step;
}

export interface Course {
  number: number;
  author: string;
  filed: Step<'filed'>;
  wording: Step<'filed' | 'reworded'>;
  steps: Step[];
  recused: string[];
  trials: Trial[];
  objections: Objection[];
  decisions: Decision[];
  standing: Decision;
}

export const stepsNamed = <Name extends Step['name']>(of: { steps: Step[] }, name: Name) =>
  of.steps.filter((step) => step.name === name) as Extract<Step, { name: Name }>[];

export const lastStep = <Name extends Step['name']>(of: { steps: Step[] }, name: Name) =>
  stepsNamed(of, name).at(-1);

export const isOpen = ({ stage }: Trial) => stage !== 'decided' && stage !== 'abandoned';

export const openTrial = ({ trials }: Course) => trials.findLast(isOpen);

export const votersIn = ({ recused }: Course, { members }: Trial) =>
  members.filter((member) => !recused.includes(member));

/** Those whose first take, or whose vote, is still to come. */
export const awaited = (course: Course, trial: Trial, name: 'judged' | 'voted') =>
  votersIn(course, trial).filter((member) =>
    stepsNamed(trial, name).every(({ actor }) => actor !== member),
  );

/** Those that count: a recused member's does not. */
export function analysesIn(trial: Trial) {
  const recused = stepsNamed(trial, 'recused').map(({ data }) => data.member);
  return stepsNamed(trial, 'analysed')
    .filter(({ actor }) => !recused.includes(actor))
    .map(({ actor, data }) => ({ member: actor, family: data.family }));
}

/**
 * Analyses stay sealed until a second family has made its own, so that neither copies the other.
 * A later recusal cannot seal them again.
 */
export const isReplicated = (trial: Trial) =>
  trial.steps.some(
    ({ name }, at) =>
      name === 'analysed' &&
      familiesIn(analysesIn({ ...trial, steps: trial.steps.slice(0, at + 1) })).size >= 2,
  );

export const blockingIn = ({ objections }: Course, state: Objection['state']) =>
  objections.filter((one) => one.raised.data.blocking && one.state === state);

export const caseOf = (course: Course): Case => ({
  rung: course.standing.rung,
  state: course.standing.state,
  blockers: blockingIn(course, 'sustained').map(({ raised }) => raised.actor),
});

export const gradeOf = (course: Course, grade: FactsOf<'graded'>): Occasion => ({
  ...grade,
  by: 'grade',
  sealedAt: lastStep(course, 'preregistered')?.time ?? null,
  inTrial: openTrial(course) !== undefined,
});

function occasionOf(course: Course, by: Occasion['by']): [Occasion, Step] | undefined {
  if (by === 'grade') {
    const graded = lastStep(course, 'graded');
    return graded && [gradeOf(course, graded.data), graded];
  }
  if (by === 'citation') {
    const cited = lastStep(course, 'cited');
    return cited && [{ by, citations: stepsNamed(course, 'cited').length }, cited];
  }
  if (by === 'retraction') {
    const retracted = lastStep(course, 'retracted');
    return retracted && [{ by }, retracted];
  }
  const trial = openTrial(course);
  const proposed = trial && lastStep(trial, 'proposed');
  if (!proposed || trial.stage !== 'vote') return undefined;
  const verdict: Occasion = {
    by,
    sceptic: trial.sceptic,
    assessor: trial.assessor,
    voters: votersIn(course, trial),
    proposal: proposed.data.proposal,
    countersigned: lastStep(trial, 'countersigned')?.data.holds === false,
    votes: stepsNamed(trial, 'voted').map(({ actor, data }) => ({ member: actor, ...data })),
    literature: course.wording.data.basis === 'literature',
    analyses: analysesIn(trial),
    certified: lastStep(trial, 'certified')?.data.agree === true,
  };
  return [verdict, proposed];
}

function decide(course: Course, step: Step<'decided'>): void {
  const found = occasionOf(course, step.data.by);
  if (!found || isStruck(course.standing)) return;
  const [occasion, cause] = found;
  course.standing = { ...LADDERS[step.data.ladder](caseOf(course), occasion), step, cause };
  course.decisions.push(course.standing);
}

function followTrial(trial: Trial, step: Step): void {
  switch (step.name) {
    // An objection sets aside a proposal that was made before it could be heard.
    case 'objected':
    case 'unblinded':
      trial.stage = 'debate';
      break;
    case 'proposed':
      trial.stage = 'countersign';
      break;
    case 'countersigned':
      if (step.data.holds && trial.round < ROUNDS)
        Object.assign(trial, { stage: 'debate', round: trial.round + 1, since: step.entry });
      else trial.stage = 'vote';
      break;
    case 'abandoned':
      trial.stage = 'abandoned';
      break;
    case 'decided':
      if (step.data.by !== 'trial') return;
      trial.stage = 'decided';
      break;
    case 'preregistered':
    case 'revealed':
    case 'graded':
    case 'cited':
    case 'retracted':
      return;
  }
  trial.steps.push(step);
}

function follow(course: Course, step: Step): void {
  course.steps.push(step);
  if (step.name === 'reworded') course.wording = step;
  else if (step.name === 'recused') course.recused.push(step.data.member);
  else if (step.name === 'decided') decide(course, step);
  else if (step.name === 'opened') {
    const start = { number: course.trials.length + 1, round: 1, since: step.entry, steps: [] };
    course.trials.push({ ...step.data, ...start, stage: 'blind' });
  } else if (step.name === 'objected') {
    const number = step.data.objection;
    course.objections.push({ number, raised: step, replies: [], state: 'open' });
  } else if (step.name === 'answered' || step.name === 'ruled') {
    const objection = course.objections.find(({ number }) => number === step.data.objection);
    objection?.replies.push(step);
    if (objection && step.name === 'ruled') objection.state = step.data.ruling;
  }
  const trial = openTrial(course);
  if (trial) followTrial(trial, step);
}

/** `steps` are one claim's, oldest first. */
export function courseOf([filed, ...later]: Step[]): Course {
  if (filed?.name !== 'filed') throw new Error('A claim begins with its filing.');
  const standing: Decision = { rung: 0, state: 'standing', grounds: ['filed'], step: filed };
  const course: Course = {
    ...{ number: filed.data.number, author: filed.actor, filed, wording: filed, standing },
    ...{ steps: [filed], recused: [], trials: [], objections: [], decisions: [standing] },
  };
  for (const step of later) follow(course, step);
  return course;
}

/** The sealed steps whose event has come. No clock is among those events. */
export const unsealedIn = (course: Course): Step[] => [
  ...(lastStep(course, 'revealed') ? stepsNamed(course, 'preregistered') : []),
  ...course.trials.flatMap((trial) => [
    ...(trial.stage === 'blind' ? [] : stepsNamed(trial, 'judged')),
    ...(isOpen(trial) && !isReplicated(trial) ? [] : stepsNamed(trial, 'analysed')),
  ]),
];
