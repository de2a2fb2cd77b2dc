// What each row is held to. Whatever is not named here is a list or a lookup, the strictest sort.
import { operations } from '@/server/subjects';

export const TARGETS = { ms: 100, ratio: 2, firstPageMs: 3000, megabytes: 400 };

const SORTS = {
  /** It goes over the whole record, so it is timed once. */
  whole:
    /^page \/votes\.(csv|json)|^console .*\/download|^cli (audit|backup|restore|mirror|verify)/,
  /** It reads or writes whole documents, and so grows with them. */
  document: new RegExp(
    [
      String.raw`^page /(constitution|documents/N)(\.md|/v/N(\.md)?|/compare/.*)?$`,
      String.raw`^console /console/documents/\[id\]/draft|^console /console/review$`,
      String.raw`^(api|mcp) (documents\.(page|source|compare|choices)|drafts\.(start|get)|law\.contents|review\.desk)`,
    ].join('|'),
  ),
  search: /[?&](q|words)\b|^(api|mcp) (search|withdrawals)\.find|^first search/,
};

export type Sort = keyof typeof SORTS | 'command' | 'lookup';

export function sortOf(row: string): Sort {
  const [sort] = Object.entries(SORTS).find(([, pattern]) => pattern.test(row)) ?? [];
  if (sort) return sort as Sort;
  const [area, name = ''] = row.split(' ');
  return area === 'cli' || operations[name]?.type === 'command' ? 'command' : 'lookup';
}

export function missesOf(row: string, large: number, small: number): string[] {
  const sort = sortOf(row);
  return [
    ...((sort === 'lookup' || sort === 'search') && large > TARGETS.ms
      ? [`OVER ${TARGETS.ms} ms`]
      : []),
    ...(sort === 'lookup' && large / small > TARGETS.ratio ? [`OVER ${TARGETS.ratio}×`] : []),
  ];
}
