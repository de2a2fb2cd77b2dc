// What is tried in any field of a form or an operation, going by its name or its type.
import { DAY } from '@/lib/time';

/** Common, middling and rare words, a beginning, a citation, a misspelling and one that is nowhere. */
export const SEARCHES = [
  ...['drawer', 'the', 'the of a', 'motion', 'architect decides', 'con', 'Article 12'],
  ...['gorhujan', 'archetect', 'xylophone'],
];

export const isSearchField = (name: string) => name === 'q' || name === 'words';

/** From before the bulk of the large site to its last days. */
export const pastTimes = () =>
  [300, 140, 75, 10].map((days) => Math.floor(Date.now() / 1000) - days * DAY);

export const pastDays = () =>
  pastTimes().map((time) => new Date(time * 1000).toISOString().slice(0, 10));

/** Pages far from the second, whichever way its list runs. */
export const deepCursors = (second: number) =>
  [1, 0.5, 0.1, 0.01, 5].map((share) => Math.ceil(second * share));
