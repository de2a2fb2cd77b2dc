// The council's verdict, counted again from the ballots and the test results.
import Big from 'big.js';
import { separatedByTests, testsPointAway } from './pass-rates';
import type { Ballot, SessionRecord, SettledBy } from './record';

/** The version of these rules, which each stored verdict names. */
export const VERDICT_RULE = 1;

export const WEIGHT = { least: 0.5, most: 1.5, afterVotes: 30 };

export interface Outcome {
  winner: string | null;
  by: SettledBy;
  /** The solutions that the votes left level, where the tests or a person had to choose. */
  tied: string[];
}

export interface Verdict extends Outcome {
  tally: { label: string; approvals: number; favorites: number }[];
  voters: number;
  /** Members whose favorite lost. */
  preferredAnother: string[];
  /** Those, and any other voter who would not ship the winner. */
  dissenters: string[];
  /** Members who changed their vote without a stated reason, and whose first vote stands. */
  ignoredChanges: string[];
  /** Two or more voted, nobody is missing, and all had the same favorite in the first round. */
  unanimous: boolean;
  secondRoundNeeded: boolean;
  /** The second round was needed and was not held. */
  provisional: boolean;
  /** Null unless some member has a track record. It is advice beside the plain result. */
  weighted: (Outcome & { weights: Record<string, number> }) | null;
}

type Vote = Pick<Ballot, 'approves' | 'favorite' | 'declined'>;

/** Whether two ballots are both votes, and differ. */
export const changedMind = (first: Vote, second: Vote) =>
  !first.declined &&
  !second.declined &&
  ((first.favorite ?? null) !== (second.favorite ?? null) ||
    first.approves.length !== second.approves.length ||
    first.approves.some((label) => !second.approves.includes(label)));

/** The round in which a member declined on safety grounds: 0 if before any, null if nobody did. */
export function stoppedInRound({ rounds, safetyEvents }: SessionRecord): number | null {
  const at = rounds.findIndex(({ ballots }) => ballots.some((one) => one.declined === 'safety'));
  if (at >= 0) return at + 1;
  return safetyEvents.some(({ kind }) => kind === 'decline') ? 0 : null;
}

function standingVotes({ rounds: [first, second] }: SessionRecord) {
  const standing = new Map(first?.ballots.map((ballot) => [ballot.member, ballot]));
  const ignoredChanges: string[] = [];
  for (const ballot of second?.ballots ?? []) {
    const before = standing.get(ballot.member);
    if (before && changedMind(before, ballot) && !ballot.change) ignoredChanges.push(ballot.member);
    else standing.set(ballot.member, ballot);
  }
  return { votes: [...standing.values()].filter(({ declined }) => !declined), ignoredChanges };
}

type Backs = (vote: Ballot, label: string) => boolean;
const approves: Backs = (vote, label) => vote.approves.includes(label);
const favors: Backs = (vote, label) => vote.favorite === label;

function settle(record: SessionRecord, votes: Ballot[], weightOf: (member: string) => number) {
  const foremost = (labels: string[], backs: Backs) => {
    const scores = labels.map((label) =>
      votes.reduce((sum, vote) => sum.plus(backs(vote, label) ? weightOf(vote.member) : 0), Big(0)),
    );
    return labels.filter((_, at) => scores.every((score) => scores[at]?.gte(score)));
  };
  const outcome = (by: SettledBy, winner: string | null = null, tied: string[] = []): Outcome => ({
    winner,
    by,
    tied,
  });

  if (stoppedInRound(record) !== null) return outcome('safety-hold');
  // A solution that nobody would ship never wins.
  const approved = record.solutions
    .map(({ label }) => label)
    .filter((label) => votes.some((vote) => approves(vote, label)));
  const mostApproved = foremost(approved, approves);
  if (mostApproved.length === 1) return outcome('approvals', mostApproved[0]);
  const tied = foremost(mostApproved, favors);
  if (tied.length === 1) return outcome('favorites', tied[0]);
  const winner = separatedByTests(record, tied);
  return outcome(winner ? 'tests' : 'person', winner, tied);
}

function weighted(record: SessionRecord, votes: Ballot[]): Verdict['weighted'] {
  if (!record.members.some(({ trackRecord }) => trackRecord)) return null;
  const weights = Object.fromEntries(
    record.members.map(({ id, trackRecord: earned }) => [
      id,
      earned && earned.scored >= WEIGHT.afterVotes
        ? Math.min(Math.max(earned.weight, WEIGHT.least), WEIGHT.most)
        : 1,
    ]),
  );
  return { ...settle(record, votes, (member) => weights[member] ?? 1), weights };
}

/** The favorite of every member who voted in the first round. A missing ballot agrees to nothing. */
function commonFavorite({ members, rounds: [first] }: SessionRecord) {
  const votes = first?.ballots.filter(({ declined }) => !declined) ?? [];
  const favorite = votes[0]?.favorite;
  const agreed =
    first?.ballots.length === members.length && votes.every((vote) => vote.favorite === favorite);
  return { favorite: agreed ? favorite : null, voters: votes.length };
}

export function recount(record: SessionRecord): Verdict {
  const labels = record.solutions.map(({ label }) => label);
  const { votes, ignoredChanges } = standingVotes(record);
  const outcome = settle(record, votes, () => 1);
  const { winner } = outcome;
  const held = outcome.by === 'safety-hold';

  const { favorite, voters: firstVoters } = commonFavorite(record);
  const settledAtOnce =
    favorite && !testsPointAway(record, favorite, labels) && record.flags.length === 0;
  const secondRoundNeeded = !held && firstVoters > 0 && !settledAtOnce;

  const who = (test: (vote: Ballot, winner: string) => boolean) =>
    winner === null ? [] : votes.filter((vote) => test(vote, winner)).map(({ member }) => member);
  const prefersAnother: Backs = (vote, label) => Boolean(vote.favorite) && !favors(vote, label);
  return {
    ...outcome,
    tally: labels.map((label) => ({
      label,
      approvals: votes.filter((vote) => approves(vote, label)).length,
      favorites: votes.filter((vote) => favors(vote, label)).length,
    })),
    voters: votes.length,
    preferredAnother: who(prefersAnother),
    dissenters: who((vote, label) => prefersAnother(vote, label) || !approves(vote, label)),
    ignoredChanges,
    unanimous: !held && Boolean(favorite) && firstVoters > 1,
    secondRoundNeeded,
    provisional: secondRoundNeeded && record.rounds.length < 2,
    weighted: weighted(record, votes),
  };
}
