import type { Span } from '@/lib/spans';
import { MARK_PATTERN } from './marks';

export interface Token extends Span {
  text: string;
}

/** Scripts that put no space between words, or join endings to them: each character is a token. */
export const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;

const TOKEN = new RegExp(
  String.raw`${MARK_PATTERN}|[[\p{L}\p{N}\p{M}]--[${UNSPACED}]]{1,200}|\S`,
  'gv',
);

/** Words, redaction marks and single signs. Space, line endings and a BOM are no tokens. */
export function tokenize(text: string): Token[] {
  return Array.from(text.matchAll(TOKEN), (match) => ({
    text: match[0],
    start: match.index,
    end: match.index + match[0].length,
  }));
}

export const tokenTexts = (text: string): string[] => text.match(TOKEN) ?? [];
