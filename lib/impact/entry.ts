// An impact entry is one indicator, with its harms beside its benefits. Entries are never added up.
import type { Text } from '@/lib/bodies/text';
import type { Asking } from '@/lib/claims/forms';
import type { Labelled } from '@/lib/claims/view';

export const STAKES = ['low', 'high'] as const;
export type Stakes = (typeof STAKES)[number];

/** What a verifier can find. */
export const FINDINGS = ['inside', 'outside', 'unsupported'] as const;
export type Tier = 'unverified' | (typeof FINDINGS)[number];

export const TIER_WORDS: Record<Tier, string> = {
  unverified: 'Not verified',
  inside: 'Verified inside',
  outside: 'Verified from outside',
  unsupported: 'Not borne out',
};

export const IMPACT_PARTS = {
  indicator: 'Indicator',
  benefits: 'Benefits observed',
  harms: 'Harms observed',
  evidence: 'Evidence',
  interpretation: 'Interpretation',
};
export type ImpactPart = keyof typeof IMPACT_PARTS;

export const impactPath = (number: number) => `/impact/${number}`;

/** "Nothing recorded" is not "nothing went wrong", so a bare denial is no account of harms. */
export const isBareDenial = (harms: string) =>
  /^(?:|none|no|nil|na|nothing|0|no(?:ne|thing|harms?)(?:known|found|recorded|observed|seen)?)$/.test(
    harms.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ''),
  );

export interface ImpactStub {
  id: string;
  number: number;
  revision: number;
  recordedAt: number;
  by: string;
  stakes: Stakes;
  tier: Tier;
  released: boolean;
  indicator: Text;
}

export interface Impact extends ImpactStub {
  parts: Labelled[];
  checks: { entry: number; time: number; by: string; tier: Tier; parts: Labelled[] }[];
}

export const RECORDING: Asking = {
  title: 'Record an impact entry',
  task: 'Record one indicator of impact. Keep what was observed apart from what you make of it, and give no overall score.',
  questions: [
    { name: 'indicator', label: IMPACT_PARTS.indicator, hint: 'What was counted', line: true },
    { name: 'benefits', label: IMPACT_PARTS.benefits, hint: 'What was seen, without its causes' },
    {
      ...{ name: 'harms', label: IMPACT_PARTS.harms },
      hint: 'What went wrong or was lost. If you found nothing, say where you looked',
    },
    {
      ...{ name: 'evidence', label: IMPACT_PARTS.evidence },
      hint: 'The raw records, or where an outsider can find them',
    },
    {
      ...{ name: 'interpretation', label: IMPACT_PARTS.interpretation, optional: true },
      hint: 'What you think caused it',
    },
    {
      ...{ name: 'stakes', label: 'Stakes', choices: STAKES },
      hint: 'High if funding or a weighty decision may rest on it',
    },
  ],
};
