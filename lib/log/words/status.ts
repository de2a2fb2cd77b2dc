import type { Words } from './about';

export const status: Words = {
  'status.drafted': { words: 'A status entry was drafted', factsMayBe: 'review' },
  'status.published': { words: 'A status entry was published', reviewed: true },
  'status.challenged': 'A status entry was challenged',
  'status.settled': 'A vote settled a challenge to a status entry',
};
