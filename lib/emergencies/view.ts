import type { Text } from '@/lib/bodies/text';
import type { EmergencyKind, EmergencyState } from './rules';

/** An incident report keeps what is known apart from what is only thought. */
export const REPORT_PARTS = {
  observed: { label: 'Observed facts', hint: 'What was seen, when and by whom.' },
  confirmed: {
    label: 'Confirmed behaviour',
    hint: 'What the system is shown to have done, by a log or a test.',
  },
  suspected: { label: 'Suspected causes', hint: 'What may lie behind it, and is not shown.' },
  interpretations: { label: 'Interpretations', hint: 'What members or people make of it.' },
  hypotheses: { label: 'Open hypotheses', hint: 'What has yet to be tested or ruled out.' },
} as const;
export type ReportPart = keyof typeof REPORT_PARTS;
export const PART_NAMES = Object.keys(REPORT_PARTS) as ReportPart[];

export const eachPart = <Value>(value: (part: ReportPart) => Value) =>
  Object.fromEntries(PART_NAMES.map((part) => [part, value(part)])) as Record<ReportPart, Value>;

export const QUESTIONS = {
  authorized: 'Was every action authorized?',
  supported: 'Did the evidence support the assessment of the threat?',
  guardrail: 'Was any guardrail improperly affected?',
  amend: 'Do the emergency rules need amending?',
} as const;
export type Question = keyof typeof QUESTIONS;
export const QUESTION_NAMES = Object.keys(QUESTIONS) as Question[];

export type EmergencyStep =
  | 'declared'
  | 'declared-by-members'
  | 'extended'
  | 'answered'
  | 'ended'
  | 'lifted'
  | 'reported'
  | 'reviewed';

export interface Emergency {
  id: string;
  number: number;
  revision: number;
  kind: EmergencyKind;
  state: EmergencyState;
  /** None where the members declared it. */
  notice: Text;
  declaredAt: number;
  /** An emergency's time limit, or when either ended. Null while a lockdown holds. */
  endsAt: number | null;
  /** A lockdown holds, and no person has answered yet. */
  alerting: boolean;
}

export interface Call {
  id: string;
  time: number;
  account: string;
  by: string;
  evidence: Text;
  retracted: boolean;
}

export interface Report {
  entry: number;
  time: number;
  by: string;
  review: number | null;
  parts: Record<ReportPart, Text>;
}

export interface FullEmergency extends Emergency {
  steps: {
    entry: number;
    time: number;
    step: EmergencyStep;
    by: string;
    until: number | null;
    notice: Text;
  }[];
  calls: Call[];
  /** Those published, newest first. */
  reports: Report[];
  review: { answers: Record<Question, boolean>; findings: Text } | null;
}
