import { aboutKind } from '@/lib/log/catalogue';

export type Check = 'signature' | 'entries' | 'history' | 'bodies' | 'reviews' | 'served';

/** The site is wrong. */
export class Fault extends Error {
  constructor(
    readonly check: Check,
    /** The first entry at fault, where one can be named. */
    readonly entry: number | null,
    reason: string,
  ) {
    super(reason);
  }
}

/** Nothing was learned about the site, for good or ill. */
export class Unreachable extends Error {}

export interface Placed {
  index: number;
  kind: string;
}

/** "Entry 12 (an edition was published)" */
export function entryName({ index, kind }: Placed): string {
  const { words } = aboutKind(kind);
  return `Entry ${index} (${words.charAt(0).toLowerCase()}${words.slice(1)})`;
}

/** `says` goes on from the entry's name. */
export const faultAt = (check: Check, entry: Placed, says: string) =>
  new Fault(check, entry.index, `${entryName(entry)} ${says}`);

export const bodyName = (name: string | undefined) => (name ? `text "${name}"` : 'facts');
