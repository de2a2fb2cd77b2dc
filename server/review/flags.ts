import { textOr } from '@/lib/bodies/text';
import { flagsIn } from '@/lib/claims/lint';
import type { Preview } from './reviewable';

export const flagsOn = ({ parts, wording = parts }: Pick<Preview, 'parts' | 'wording'>) =>
  flagsIn(
    wording.map(({ label, text }) => ({
      label,
      text: typeof text === 'string' ? text : textOr(text, ''),
    })),
  );
