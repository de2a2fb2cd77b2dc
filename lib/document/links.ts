import type { Doubt, Reference } from './parsed';

/** Why a reference is not a link, in words that follow it. */
export const DOUBTS: Record<Doubt, string> = {
  unknown: 'names nothing in this document',
  ambiguous: 'could mean more than one clause',
  former: 'reads as a former number',
  quoted: 'is a number in quotation marks',
  foreign: 'reads as a clause of another instrument',
};

/** What a site knows about references beyond the document's own text. */
export interface LinkSettings {
  /** By a reference's key: the address to use instead, or null for no link. */
  overrides?: ReadonlyMap<string, string | null>;
  /** The page of a motion that the site holds. */
  motionPath?: (number: string) => string | undefined;
}

/** Where a reference leads. The site's word comes first, then the document, then the site's motions. */
export function hrefOf(
  reference: Reference,
  { overrides, motionPath }: LinkSettings = {},
): string | null {
  const override = overrides?.get(reference.key);
  if (override !== undefined) return override;
  if (reference.anchor !== null) return `#${reference.anchor}`;
  if (reference.doubt !== 'unknown' || reference.motion === undefined) return null;
  return motionPath?.(reference.motion) ?? null;
}
