import { STATE_WORDS, type ErratumState } from '@/lib/errata/erratum';
import { Tag } from '../ui/tag';

export const STATE_TONES = {
  reported: 'warn',
  verified: 'bad',
  held: 'accent',
  rejected: 'neutral',
} as const;

export function StateTag({ state }: { state: ErratumState }) {
  return <Tag tone={STATE_TONES[state]}>{STATE_WORDS[state]}</Tag>;
}
