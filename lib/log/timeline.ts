import type { NavLink } from '@/lib/frame';
import type { Commitment } from './entry';

/** An entry as a person reads it. */
export interface Happening {
  index: number;
  time: number;
  kind: string;
  words: string;
  /** Null while its facts are not public. */
  by: string | null;
  /** The page of what it concerns. */
  about: NavLink | null;
}

export interface EntryInFull extends Happening {
  json: string;
  /** The hash of its leaf, in base64. */
  leaf: string;
  facts: string | null;
  texts: { name: string; commitment: Commitment; isPublic: boolean }[];
}

/** An edition as /verify looks for it: by the body that is served for it now. */
export interface KnownEdition {
  name: string;
  path: string;
  /** The entry that published it. */
  entry: number;
  commitment: Commitment;
  salt: string;
  /** The entry that brought in its redacted reissue, if it has one. */
  reissuedBy: number | null;
}

/** /verify.json: where a browser should look. It is checked against the log, not believed. */
export interface Pointers {
  key: string;
  /** The entries that changed the key or the origin. */
  keyChanges: number[];
  editions: KnownEdition[];
}
