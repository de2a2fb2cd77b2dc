// The ladder R0 to R4. Members only propose; this rule alone gives a claim its standing.
import Big from 'big.js';

export const RUNGS = [0, 1, 2, 3, 4] as const;
export type Rung = (typeof RUNGS)[number];

export const STATES = ['standing', 'contested', 'disproved', 'retracted'] as const;
export type State = (typeof STATES)[number];

export const PROPOSALS = ['R0', 'R1', 'R2', 'R3', 'R4', 'falsified'] as const;
export type Proposal = (typeof PROPOSALS)[number];

export const VOTES = ['support', 'reject', 'abstain'] as const;

export interface Standing {
  rung: Rung;
  state: State;
}

export interface Vote {
  member: string;
  vote: (typeof VOTES)[number];
  /** A decimal string from 0 to 1. */
  confidence: string;
}

export interface Verdict {
  by: 'trial';
  /** Those seated and not recused. What anyone else did counts for nothing. */
  voters: string[];
  sceptic: string;
  assessor: string;
  proposal: Proposal;
  /** False where the sceptic still held after the last round. */
  countersigned: boolean;
  votes: Vote[];
  literature: boolean;
  analyses: { member: string; family: string | null }[];
  certified: boolean;
}

export type Occasion =
  | Verdict
  | { by: 'grade'; held: boolean; sealedAt: number | null; dataAt: number; inTrial: boolean }
  | { by: 'citation'; citations: number }
  | { by: 'retraction' };

/** The claim as the occasion finds it. */
export interface Case extends Standing {
  /** The authors of the blocking objections that are sustained, oldest first. */
  blockers: string[];
}

export type Ground =
  | 'filed'
  | 'survived'
  | 'replicated'
  | 'held'
  | 'cited'
  | 'not-proposed'
  | 'clamped'
  | 'objection'
  | 'majority-reject'
  | 'votes-missing'
  | 'deadlock'
  | 'literature'
  | 'one-family'
  | 'not-certified'
  | 'assessor-rejects'
  | 'not-sealed'
  | 'in-trial'
  | 'not-cited'
  | 'falsified'
  | 'voted-down'
  | 'missed'
  | 'our-error';

export interface Outcome extends Standing {
  grounds: Ground[];
  /** For a claim that a trial struck. */
  caughtBy?: string;
}

export const isStruck = ({ state }: Pick<Standing, 'state'>) =>
  state === 'disproved' || state === 'retracted';

export const familiesIn = (analyses: Verdict['analyses']) =>
  new Set(analyses.flatMap(({ family }) => family ?? []));

const those = (tests: Partial<Record<Ground, boolean>>) =>
  (Object.keys(tests) as Ground[]).filter((ground) => tests[ground]);

/**
 * A vote that is missing is taken at its worst for whatever would change the standing, so that
 * closing the vote early can neither promote a claim nor strike it.
 */
function countVotes({ voters, votes, sceptic, assessor }: Verdict) {
  const cast = votes.filter(({ member }) => voters.includes(member));
  const voteOf = (member: string) => cast.find((one) => one.member === member)?.vote;
  const given = (vote: Vote['vote']) => cast.filter((one) => one.vote === vote);
  const weight = (vote: Vote['vote']) =>
    given(vote).reduce((sum, { confidence }) => sum.plus(confidence), new Big(0));
  const [rejects, missing] = [given('reject').length, voters.length - cast.length];
  const majority = rejects * 2 > voters.length;
  return {
    strikes: voteOf(sceptic) === 'reject' && weight('reject').gt(weight('support').plus(missing)),
    anyRung: those({
      'majority-reject': majority,
      'votes-missing': !majority && (rejects + missing) * 2 > voters.length,
    }),
    secondRung: those({
      'assessor-rejects': voteOf(assessor) === 'reject',
      'votes-missing': voteOf(assessor) === undefined,
    }),
  };
}

function afterTrial({ rung, blockers }: Case, verdict: Verdict): Outcome {
  const { proposal, countersigned, voters } = verdict;
  const votes = countVotes(verdict);
  const fatal = those({
    falsified: proposal === 'falsified' && countersigned,
    'voted-down': votes.strikes,
  });
  if (fatal.length > 0)
    return { rung, state: 'disproved', grounds: fatal, caughtBy: blockers[0] ?? verdict.sceptic };
  if (!countersigned) return { rung, state: 'contested', grounds: ['deadlock'] };

  const stays = (grounds: Ground[]): Outcome => ({ rung, state: 'standing', grounds });
  const proposed = PROPOSALS.indexOf(proposal);
  const clamped = those({ clamped: proposed > 2 });
  if (Math.min(proposed, 2) <= rung) return stays(proposed > rung ? clamped : ['not-proposed']);

  const bars = [...those({ objection: blockers.length > 0 }), ...votes.anyRung];
  if (bars.length > 0) return stays(bars);
  if (proposed === 1) return { rung: 1, state: 'standing', grounds: ['survived'] };

  const analyses = verdict.analyses.filter(({ member }) => voters.includes(member));
  const twoFamilies = familiesIn(analyses).size >= 2;
  const lacks: Ground[] = verdict.literature
    ? ['literature']
    : [
        ...those({
          'one-family': !twoFamilies,
          'not-certified': twoFamilies && !verdict.certified,
        }),
        ...votes.secondRung,
      ];
  return lacks.length > 0
    ? { rung: 1, state: 'standing', grounds: ['survived', ...clamped, ...lacks] }
    : { rung: 2, state: 'standing', grounds: ['replicated', ...clamped] };
}

function firstLadder(claim: Case, occasion: Occasion): Outcome {
  const { rung, state } = claim;
  const climb = (to: Rung, ground: Ground, bars: Ground[]): Outcome => {
    const all = [...bars, ...those({ objection: claim.blockers.length > 0 })];
    if (all.length > 0) return { rung, state, grounds: all };
    return { rung: to > rung ? to : rung, state: 'standing', grounds: [ground] };
  };
  if (isStruck(claim)) return { rung, state, grounds: [] };
  switch (occasion.by) {
    case 'trial':
      return afterTrial(claim, occasion);
    case 'grade': {
      const { held, sealedAt, dataAt, inTrial } = occasion;
      if (!held && sealedAt !== null) return { rung, state: 'disproved', grounds: ['missed'] };
      const beforehand = sealedAt !== null && sealedAt < dataAt;
      return climb(3, 'held', those({ 'not-sealed': !beforehand, 'in-trial': inTrial }));
    }
    case 'citation':
      return climb(4, 'cited', those({ 'not-cited': occasion.citations === 0 }));
    case 'retraction':
      return { rung, state: 'retracted', grounds: ['our-error'] };
  }
}

/** A decision names its version, so a released ladder never changes: to mend it, add the next. */
export const LADDERS = { 1: firstLadder };
export const LADDER = 1;
