import { snippetOf, type Snippet } from '@/lib/search/snippet';
import { fold, tokenise } from '@/lib/search/tokens';
import type { SessionRecord } from './record';
import { textsOf } from './texts';

const LONGEST_LINE = 20_000;

/**
 * Where a record holds every one of the terms, or null. Records are read through, not indexed: an
 * index would be a second copy of private text for an erasure to miss.
 */
export function findIn(json: string, terms: string[], reasonDecided: string): Snippet | null {
  // Most records are ruled out as they are stored, since JSON escapes no letter or digit.
  const stored = fold(json + reasonDecided);
  if (!terms.every((term) => stored.includes(term))) return null;

  const record = JSON.parse(json) as SessionRecord;
  const texts = [...textsOf(record), reasonDecided, record.id];
  const whole = texts.map((text) => (typeof text === 'string' ? text : JSON.stringify(text)));
  const folded = fold(whole.join('\n'));
  if (!terms.every((term) => folded.includes(term))) return null;

  const matches = (words: string) => terms.some((term) => words.includes(term));
  const at = folded.split('\n').findIndex(matches);
  const line = whole.join('\n').split('\n')[at]?.trim().slice(0, LONGEST_LINE) ?? '';
  const words = tokenise(line).map(({ term }) => term);
  return snippetOf(line, new Set(words.filter(matches)));
}
