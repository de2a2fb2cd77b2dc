import type { Text } from '../bodies/text';
import type { ClauseLink } from '../frame';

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

export interface Erratum extends Record<Part, Text> {
  id: string;
  number: number;
  state: ErratumState;
  /** Null for an error that lies in no clause. */
  clause: ClauseLink | null;
  /** When this wording of it was published. */
  publishedAt: number;
  /** The log entry that published it. */
  publishedIn: number;
}

export interface ErratumHistory extends Erratum {
  /** Every published wording, newest first, with who took it through review. */
  versions: (Erratum & { hands: string })[];
}

export const erratumPath = (number: number) => `/errata/${number}`;

/** The most characters in each field of a reader's report. */
export const REPORT_LIMITS = { wrong: 2000, right: 2000, note: 2000, caughtBy: 120 } as const;

/** The most reports that may wait at once, so that no flood can fill the disk. */
export const MOST_REPORTS = 500;

/** How often one address may send the form, slips included. */
export const REPORTS_AN_HOUR = 10;
