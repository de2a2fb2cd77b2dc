// What the front server and the routes behind it tell each other.

/** The address that a request came from, set by the front server. */
export const CLIENT_HEADER = 'x-onrecord-client';

/** Marks a response that the page cache may keep. It never leaves the server. */
export const KEEP_HEADER = 'x-onrecord-keep';

/**
 * What ends a response's time in the cache: any public change (`shown`), any entry at all
 * (`size`), or nothing (`ever`).
 */
export type KeptFor = 'shown' | 'size' | 'ever';

export const keep = (keptFor: KeptFor, until = Infinity) => ({
  [KEEP_HEADER]: `${keptFor} ${until}`,
});

export const IMMUTABLE = 'public, max-age=31536000, immutable';

export const PUBLIC_POLICY =
  "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
