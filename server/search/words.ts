import type { Text } from '@/lib/bodies/text';

/** Those of the texts that are shown, as one line. */
export const wordsOf = (texts: Text[]) =>
  texts
    .flatMap((text) => (text.state === 'shown' ? text.text : []))
    .join(' ')
    .replace(/\s+/g, ' ');
