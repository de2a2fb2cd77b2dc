import type { Text } from '@/lib/bodies/text';
import { capitalised } from '@/lib/words';
import { CATEGORIES, CATEGORY_WORDS, type Category } from './marks';
import type { Span } from '@/lib/spans';

/** A recorded redaction, without its original. */
export interface RedactionView {
  id: string;
  time: number;
  category: Category;
  reason: Text;
  state: 'proposed' | 'approved' | 'published';
  /** Its words are taken out of every public text, not only out of one draft. */
  everywhere: boolean;
  erased: boolean;
  /** The passages in which its mark stands. */
  places: string[];
}

export const CATEGORY_OPTIONS = CATEGORIES.map((value) => ({
  value,
  label: capitalised(CATEGORY_WORDS[value]),
}));

const REACH = 70;

/** A span with the words round it, on one line. */
export function excerpt(text: string, { start, end }: Span): string {
  const [from, to] = [Math.max(0, start - REACH), end + REACH];
  const before = from > 0 ? text.slice(from, start).replace(/^\S*/, '…') : text.slice(0, start);
  const after = text.slice(end, to);
  const tail = to < text.length ? `${after.slice(0, after.lastIndexOf(' ') + 1)}…` : after;
  return `${before}${text.slice(start, end)}${tail}`.replace(/\s+/g, ' ').trim().toWellFormed();
}

export interface SuggestedWords {
  words: string;
  kind: string;
  category: Category;
  /** The first passage in which they stand. */
  passage: string;
}
