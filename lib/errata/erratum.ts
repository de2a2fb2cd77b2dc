import type { Text } from '../bodies/text';
import type { NavLink } from '../frame';

export const ERRATUM_STATES = ['reported', 'verified', 'held', 'rejected'] as const;
export type ErratumState = (typeof ERRATUM_STATES)[number];

export const STATE_WORDS: Record<ErratumState, string> = {
  reported: 'reported',
  verified: 'verified',
  held: 'held for the next edition',
  rejected: 'rejected',
};

export const STATE_MEANINGS: Record<ErratumState, string> = {
  reported: 'Nobody has yet confirmed that it is an error.',
  verified: 'It is an error, and the right text is as given.',
  held: 'It is an error, and its correction waits for the next edition.',
  rejected: 'It was looked into, and is not an error.',
};

/** An erratum's texts, with what each is called. */
export const PARTS = {
  wrong: 'Wrong text',
  right: 'Right text',
  cause: 'Cause',
  caughtBy: 'Caught by',
  note: 'Note',
} as const;
export type Part = keyof typeof PARTS;
export const PART_NAMES = Object.keys(PARTS) as Part[];

export function mapParts<Value>(valueOf: (part: Part) => Value): Record<Part, Value> {
  return Object.fromEntries(PART_NAMES.map((part) => [part, valueOf(part)])) as Record<Part, Value>;
}

/** One published wording of an erratum. */
export interface ErratumVersion extends Record<Part, Text> {
  state: ErratumState;
  publishedAt: number;
  review: number;
}

export interface Erratum extends ErratumVersion {
  number: number;
  /** The clause, in the present edition or the last that had it. Null for an error elsewhere. */
  clause: NavLink | null;
}

export interface ErratumHistory extends Erratum {
  /** Newest first. */
  versions: ErratumVersion[];
}

export const erratumPath = (number: number) => `/errata/${number}`;

/** The most characters in each field of a reader's report. */
export const REPORT_LIMITS = { wrong: 2000, right: 2000, note: 2000, caughtBy: 120 } as const;
