import type { Text } from '../bodies/text';
import type { ClauseLink, NavLink } from '../frame';

/** There is one overall status, so its id is fixed. */
export const OVERALL = 'overall-standing';

/** The three ways in which every clause is tracked. */
export const WAYS = ['agreed', 'built', 'enforced'] as const;

export const DEGREES = ['no', 'partly', 'yes'] as const;
export type Degree = (typeof DEGREES)[number];

export const TIERS = [
  'tested',
  'empirically-verified',
  'experimentally-observed',
  'not-verified',
] as const;
export type Tier = (typeof TIERS)[number];

export const tierWords = (tier: Tier) => tier.replace('-', ' ');

export const TIER_MEANINGS: Record<Tier, string> = {
  tested: 'A repeatable test checks it, and passes.',
  'empirically-verified': 'It was measured in real use.',
  'experimentally-observed': 'It was seen in a trial, and may not hold in real use.',
  'not-verified': 'Nobody has checked it yet.',
};

export type ClauseClaim = { kind: 'clause' } & Record<(typeof WAYS)[number], Degree>;

export interface GateClaim {
  kind: 'gate';
  tier: Tier;
  met: boolean;
  /** There is no launch without it. */
  hard: boolean;
}

/** What an entry asserts, apart from its words. */
export type Claim = { kind: 'overall' } | ClauseClaim | GateClaim;

export const VERDICTS = ['stands', 'overturned'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** A challenged entry is under review. An overturned one counts for nothing until it is replaced. */
export type Standing = 'stands' | 'under-review' | 'overturned';

export interface StatusEntry<Asserted extends Claim = Claim> {
  /** For a clause's entry, the clause's own id. */
  id: string;
  number: number;
  claim: Asserted;
  clause: ClauseLink | null;
  /** The overall headline or the gate's name. A clause's entry goes by its clause. */
  title: Text;
  note: Text;
  /** When this wording was drafted. */
  asOf: number;
  publishedAt: number;
  /** The log entry that published it. */
  publishedIn: number;
  standing: Standing;
}

export interface Challenge {
  id: string;
  time: number;
  by: string;
  reason: Text;
  settled: { time: number; motion: NavLink; verdict: Verdict } | null;
}

export interface StatusVersion extends StatusEntry {
  current: boolean;
  /** Who took it through review. */
  hands: string;
}

export interface StatusHistory extends StatusEntry {
  /** One page of its wordings, newest first. */
  versions: StatusVersion[];
  next: number | null;
  challenges: Challenge[];
}

export const statusPath = (number: number) => `/status/${number}`;

/** Every entry in force: clauses in the order of their documents, gates in the order they were set. */
export interface StatusBoard {
  overall: StatusEntry | null;
  clauses: StatusEntry<ClauseClaim>[];
  gates: StatusEntry<GateClaim>[];
}
