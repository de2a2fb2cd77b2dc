// The one count. Every page, export, prompt and rule takes its figures from here.
import { isSide, type Position, type Side } from './position';

/** A motion names the rule that counts it. To mend this one, add the next beside it. */
export const COUNT_RULE = 'count/1';

export const THRESHOLDS = ['plurality', 'majority', 'two-thirds', 'unanimous'] as const;
export type Threshold = (typeof THRESHOLDS)[number];

/** More than half the roster. */
export const defaultQuorum = (roster: number) => Math.floor(roster / 2) + 1;

export interface CountedBallot {
  member: string;
  /** One position, or several options where the item allows it. */
  positions: Position[];
  /** Its place in the order of arrival. Of one member's ballots, only the last is counted. */
  sequence: number;
  unverified?: boolean;
}

/** A tally as somebody gave it: 3–0 is `[3, 0]`. */
export interface StatedTally {
  figures: number[];
  position: Side | null;
}

export interface Question {
  roster: string[];
  ballots: CountedBallot[];
  /** Recorded as absent. A ballot from one of them shows that they came back. */
  absent?: string[];
  quorum?: number;
  threshold?: Threshold;
  /** How many options are to be chosen. */
  picks?: number;
  steward?: string | null;
  stated?: StatedTally | null;
  /** The architect's choice among tied positions. */
  tieBreak?: Side[];
}

export const RESULTS = [
  'carried',
  'tied',
  /** A position leads, by less than the threshold. */
  'short',
  'inquorate',
  /** Enough members answered, and none took a side. */
  'no-position',
  /** There are no ballots to recount, only a tally that somebody gave. */
  'stated-only',
] as const;
export type Result = (typeof RESULTS)[number];

export interface Tally {
  position: Side;
  members: string[];
}

/** Lists of members are in the roster's order. */
export interface Count {
  rule: typeof COUNT_RULE;
  result: Result;
  /** Most ballots first. */
  tallies: Tally[];
  abstained: string[];
  noObjection: string[];
  recused: string[];
  absent: string[];
  missing: string[];
  answered: number;
  quorum: number;
  threshold: Threshold;
  picks: number;
  /** The one position with most ballots, given a quorum, whether or not it met the threshold. */
  leading: Side | null;
  /** The members' advice: what met the threshold on their ballots alone. */
  advice: Side[];
  /** Positions level with each other for the places that are left. */
  tied: Side[];
  /** The architect's decision among `tied`. It is never part of the advice or of a score. */
  tieBreak: Side[];
  /** Members who took a side that lost on the members' ballots. */
  minority: string[];
  unverified: string[];
  stewardVotedEarly: boolean;
  stated: StatedTally | null;
  statedDiffers: boolean;
}

function lastBallots({ roster, ballots }: Question): Map<string, CountedBallot> {
  const seated = new Set(roster);
  const last = new Map<string, CountedBallot>();
  for (const ballot of ballots) {
    const earlier = last.get(ballot.member)?.sequence ?? -Infinity;
    if (seated.has(ballot.member) && ballot.sequence > earlier) last.set(ballot.member, ballot);
  }
  return last;
}

/**
 * Shares are of those who took a side. Unanimity also needs everyone who is not recused to have
 * answered, since a missing vote is never assumed.
 */
function meets(threshold: Threshold, votes: number, sided: number, unheard: number): boolean {
  if (threshold === 'majority') return votes * 2 > sided;
  if (threshold === 'two-thirds') return votes * 3 >= sided * 2;
  if (threshold === 'unanimous') return votes === sided && unheard === 0;
  return true;
}

function differs({ figures, position }: StatedTally, count: Omit<Count, 'statedDiffers'>): boolean {
  if (count.result === 'stated-only') return false;
  const recount = count.tallies.map(({ members }) => members.length).join();
  const same = (some: number[]) =>
    some
      .filter(Boolean)
      .sort((a, b) => b - a)
      .join() === recount;
  // In 2–0–1 the last figure may be the abstentions.
  const withAbstentions = figures.length > 2 && figures.at(-1) === count.abstained.length;
  if (!same(figures) && !(withAbstentions && same(figures.slice(0, -1)))) return true;
  if (position === null) return false;
  const named = count.tallies.find((tally) => tally.position === position);
  return (named?.members.length ?? 0) !== figures[0];
}

export function count(question: Question): Count {
  const { roster, threshold = 'plurality', picks = 1, stated = null } = question;
  const quorum = question.quorum ?? defaultQuorum(roster.length);
  const last = lastBallots(question);
  const away = new Set(question.absent);

  const holders = new Map<Position, string[]>();
  for (const member of roster) {
    const positions = new Set(last.get(member)?.positions);
    if (positions.size === 0) positions.add(away.has(member) ? 'absent' : 'missing');
    for (const position of positions) {
      if (!holders.has(position)) holders.set(position, []);
      holders.get(position)?.push(member);
    }
  }
  const holding = (position: Position) => holders.get(position) ?? [];
  const tallies = [...holders.keys()]
    .filter(isSide)
    .map((position) => ({ position, members: holding(position) }))
    .sort((a, b) => b.members.length - a.members.length || (a.position < b.position ? -1 : 1));

  const sided = new Set(tallies.flatMap(({ members }) => members)).size;
  const answered = sided + holding('abstain').length + holding('no-objection').length;
  const unheard = holding('absent').length + holding('missing').length;
  const ranked = answered >= quorum ? tallies : [];
  const votes = (place: number) => ranked[place]?.members.length ?? 0;

  // Whatever has more ballots than the first position left out is ahead; the rest may be level.
  const ahead = ranked.filter(({ members }) => members.length > votes(picks));
  const level = ranked.filter(({ members }) => members.length === votes(picks));
  const advice = ahead.filter(({ members }) => meets(threshold, members.length, sided, unheard));
  // A casting vote can make a majority of an exact half, but of nothing less, and no larger share.
  const casting = Number(threshold === 'majority');
  const breakable = meets(threshold, votes(picks) + casting, sided + casting, unheard);
  const tied = ahead.length < picks && breakable ? level : [];
  const lost = ranked.filter(
    (tally) => !ahead.includes(tally) && !(ahead.length < picks && level.includes(tally)),
  );
  const losers = new Set(lost.flatMap(({ members }) => members));

  const result = ((): Result => {
    if (stated && last.size === 0) return 'stated-only';
    if (answered < quorum) return 'inquorate';
    if (tallies.length === 0) return 'no-position';
    if (tied.length > 0) return 'tied';
    return advice.length > 0 ? 'carried' : 'short';
  })();

  const stewardAt = last.get(question.steward ?? '')?.sequence ?? Infinity;
  const sides = (some: Tally[]) => some.map(({ position }) => position);
  const chosen = sides(tied).filter((side) => question.tieBreak?.includes(side));
  const counted = {
    rule: COUNT_RULE,
    ...{ result, tallies, answered, quorum, threshold, picks, stated },
    abstained: holding('abstain'),
    noObjection: holding('no-objection'),
    recused: holding('recused'),
    absent: holding('absent'),
    missing: holding('missing'),
    leading: votes(0) > votes(1) ? (ranked[0]?.position ?? null) : null,
    advice: sides(advice),
    tied: sides(tied),
    // A later ruling can change a tie, and a choice made for the old one then settles nothing.
    tieBreak: chosen.length === picks - advice.length ? chosen : [],
    minority: roster.filter((member) => losers.has(member)),
    unverified: roster.filter((member) => last.get(member)?.unverified),
    stewardVotedEarly: [...last.values()].some(({ sequence }) => sequence > stewardAt),
  } as const;
  return { ...counted, statedDiffers: stated !== null && differs(stated, counted) };
}

/** Where each member of the roster stands in a count. */
export function positionsByMember(counted: Count): Map<string, Position[]> {
  const groups: { position: Position; members: string[] }[] = [
    ...counted.tallies,
    { position: 'abstain', members: counted.abstained },
    { position: 'no-objection', members: counted.noObjection },
    { position: 'recused', members: counted.recused },
    { position: 'absent', members: counted.absent },
    { position: 'missing', members: counted.missing },
  ];
  const positions = new Map<string, Position[]>();
  for (const { position, members } of groups) {
    for (const member of members)
      positions.set(member, [...(positions.get(member) ?? []), position]);
  }
  return positions;
}
