import { queryTerms, termsOf } from './tokens';

/** Whether a short name has every word of a query: a number whole, any other by its beginning. */
export function namedBy(query: string): (name: string) => boolean {
  const wanted = queryTerms(query).map((word) =>
    /^\d+$/.test(word) ? (term: string) => term === word : (term: string) => term.startsWith(word),
  );
  return (name) => {
    const terms = termsOf(name);
    return wanted.every((matches) => terms.some(matches));
  };
}
