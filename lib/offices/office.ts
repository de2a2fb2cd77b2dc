import { z } from 'zod';
import { mayHold, type Nature } from '@/lib/access/roles';
import type { Text } from '@/lib/bodies/text';

/** The roles that are offices. */
export const STEWARD_OFFICES = ['architect', 'clerk', 'verifier'] as const;
export type StewardOffice = (typeof STEWARD_OFFICES)[number];

export const isStewardOffice = (office: string): office is StewardOffice =>
  (STEWARD_OFFICES as readonly string[]).includes(office);

export const mayFill = (nature: Nature, office: string) =>
  isStewardOffice(office) ? mayHold(nature, office) : nature !== 'service';

export const officeKey = z
  .string()
  .regex(/^(architect|clerk|verifier|[1-9]\d{0,8})$/, 'Choose one of the offices.')
  .describe('`architect`, `clerk`, `verifier`, or the number of another office.');

export const officePath = (office: string) => `/offices/${office}`;

/** How long an offered seat can be claimed. */
export const OFFER_DAYS = 14;
export const LONGEST_TERM_DAYS = 3660;

/** What an architect who hands over may stay on as. */
export const KEPT_ROLES = ['authorized', 'member'] as const;

export const CLOSINGS = ['released', 'vacated', 'handed-over'] as const;
export type Ending = (typeof CLOSINGS)[number] | 'term' | 'role-removed' | 'account-revoked';

export const ENDING_WORDS: Record<Ending, string> = {
  released: 'Released by its holder',
  vacated: 'Vacated',
  'handed-over': 'Handed over',
  term: 'The term ran out',
  'role-removed': 'The role was removed',
  'account-revoked': 'The account was revoked',
};

export interface TenureView {
  office: string;
  /** The entry that began it, by which commands name it. */
  tenure: number;
  holder: { id: string; name: string };
  since: number;
  until: number | null;
  ended: { at: number; how: Ending; by: string | null; reason: Text } | null;
  handoff: Text;
}

export interface OfficeView {
  office: string;
  title: string;
  /** Null for a steward role, whose powers are the site's own. */
  powers: Text | null;
  termDays: number | null;
  abolished: boolean;
  /** The last entry that changed the office or who holds it. A claim expects it. */
  revision: number;
  holders: TenureView[];
}

export const VERDICTS = ['accurate', 'disputed'] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface DecisionView {
  number: number;
  office: string;
  time: number;
  officer: string;
  by: string;
  text: Text;
  check: { verdict: Verdict; time: number; by: string; note: Text } | null;
  answer: { time: number; text: Text } | null;
}
