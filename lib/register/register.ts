// The register as the site shows it.
import type { Text } from '../bodies/text';
import type { NavLink } from '../frame';
import { counted } from '../words';

export const ROW_KINDS = ['enforced', 'convention', 'gap'] as const;
export type RowKind = (typeof ROW_KINDS)[number];

/** What became of a named test. Only the first counts. */
export const OUTCOMES = ['passed', 'failed', 'skipped', 'absent'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const OUTCOME_WORDS: Record<Outcome, string> = {
  passed: 'passed',
  failed: 'failed',
  skipped: 'was skipped',
  absent: 'is in no report',
};

/** `unproven` is a row that says "enforced" and did not pass the check. */
export const STANDINGS = ['enforced', 'unproven', 'convention', 'gap', 'uncovered'] as const;
export type Standing = (typeof STANDINGS)[number];

export const STANDING_MEANINGS: Record<Standing, string> = {
  enforced: 'Code enforces it, and every test that it names passed.',
  unproven: 'It is said to be enforced, but a file is missing or a test did not pass.',
  convention: 'It is kept by custom. No code enforces it, and none is meant to.',
  gap: 'Code should enforce it, and does not, or not all of it.',
  uncovered: 'The register does not mention it.',
};

/** All that a row says apart from its words. */
export interface RowFacts {
  clause: string;
  standing: Exclude<Standing, 'uncovered'>;
  mandatory: boolean;
  /** Of the code that it cites; null where it cites none. */
  fingerprint: string | null;
  /** How many of its tests passed. */
  passed: number;
  /** Since the result published before: its enforcing code differs; more of it is built. */
  changed: boolean;
  advanced: boolean;
}

export interface Evidence {
  code: { path: string; missing: boolean }[];
  tests: { name: string; outcome: Outcome }[];
  note: string;
}

export interface RegisterRow extends Evidence {
  clause: NavLink;
  standing: Standing;
  mandatory: boolean;
  changed: boolean;
  advanced: boolean;
}

export interface Register {
  /** Null until a review publishes it. */
  number: number | null;
  /** When it reached the site, and who sent it. */
  time: number;
  by: string;
  /** Who took it through review. */
  hands: string;
  /** The edition of the constitution that it was held against. */
  edition: number;
  /** Whether the files, tests and notes can be shown. */
  evidence: Text['state'];
  rows: RegisterRow[];
}

export const registerPath = (number: number) => `/register/${number}`;

/** "41 enforced, 9 conventions, 3 gaps" */
export function tallyWords(rows: { standing: Standing }[]): string {
  return STANDINGS.flatMap((standing) => {
    const count = rows.filter((row) => row.standing === standing).length;
    const isNoun = standing === 'convention' || standing === 'gap';
    return count === 0 ? [] : counted(count, standing, isNoun ? undefined : standing);
  }).join(', ');
}
