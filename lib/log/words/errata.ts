import type { Words } from './about';

export const errata: Words = {
  'erratum.drafted': { words: 'An erratum was drafted', factsMayBe: 'review' },
  'erratum.published': { words: 'An erratum was published', reviewed: true },
};
