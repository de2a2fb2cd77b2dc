import { tierWords, type Degree, type GateClaim, type Standing } from '@/lib/status/entry';
import { Tag } from '../ui/tag';

const DEGREE_TONES = { yes: 'good', partly: 'warn', no: 'neutral' } as const;

export function DegreeTag({ degree }: { degree: Degree }) {
  return <Tag tone={DEGREE_TONES[degree]}>{degree}</Tag>;
}

export function GateTag({ claim }: { claim: GateClaim }) {
  return <Tag tone={claim.met ? 'good' : 'neutral'}>{claim.met ? 'met' : 'not met'}</Tag>;
}

export function TierTag({ claim }: { claim: GateClaim }) {
  const tone = claim.tier === 'not-verified' ? 'warn' : 'accent';
  return <Tag tone={tone}>{tierWords(claim.tier)}</Tag>;
}

/** Nothing for an entry that simply stands. */
export function StandingTag({ standing }: { standing: Standing }) {
  if (standing === 'stands') return null;
  if (standing === 'overturned') return <Tag tone="bad">overturned by a vote</Tag>;
  return <Tag tone="warn">under review</Tag>;
}
