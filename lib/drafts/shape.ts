import { addRedactions, carryRedactions, type Redacted } from '@/lib/redaction/carry';
import { fitSelections, markupOf } from '@/lib/redaction/fit';
import { findMarks, type Category } from '@/lib/redaction/marks';
import { sameTextFinder } from '@/lib/redaction/same-text';
import { badField, refuse } from '@/lib/refusal';
import { cutRecord } from '@/lib/restricted/cut';
import type { Span } from '@/lib/spans';

/** A redaction in a draft. Without an id it is new, and has yet to be recorded. */
export interface Hidden {
  id?: string;
  category: Category;
  original: string | null;
  reason?: string;
}

export interface Passage {
  words: string;
  category: Category;
  reason: string;
  /** Which of the places where these very words stand, from 0. Without it, every place and form. */
  place?: number;
}

/** The redactions already on record. */
export interface Recorded {
  /** Those that take words out of the whole record. */
  removed: Hidden[];
  published: Hidden[];
}

const MOST_MARKS = 2000;

/** Where `words` stand in `text`, letter for letter. The editor counts places the same way. */
export function exactPlaces(text: string, words: string): Span[] {
  const spans: Span[] = [];
  for (let at = text.indexOf(words); words && at >= 0; at = text.indexOf(words, at + 1)) {
    spans.push({ start: at, end: at + words.length });
  }
  return spans;
}

/** A browser's text box has only one kind of line ending, so a text keeps the kind that it had. */
export const withLineEndingsOf = (model: string, text: string) =>
  model.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text;

function checkMarks(count: number): void {
  if (count <= MOST_MARKS) return;
  throw refuse(
    'drafts.too-many-marks',
    `A document can hold at most ${MOST_MARKS.toLocaleString('en')} redaction marks.`,
    'Redact longer passages, or split the document.',
    { status: 413 },
  );
}

/**
 * Makes the exact public text of a draft: the passages are redacted, the redactions of the text
 * before it are carried over, and so are words that were removed from the whole record.
 */
export function shapeDraft(
  earlier: Redacted<Hidden>,
  given: string,
  passages: Passage[],
  { removed, published }: Recorded,
): Redacted<Hidden> {
  checkMarks(findMarks(given).length);
  const made = new Map<string, Hidden>();
  const hide = (original: string, { category, reason }: Omit<Hidden, 'original'>) => {
    const key = `${category} ${original}`;
    const hidden = made.get(key) ?? { category, original, reason };
    made.set(key, hidden);
    return hidden;
  };
  const removalOf = (words: string) =>
    removed.find(({ original }) => {
      const [found] = sameTextFinder(words)(original ?? '');
      return found?.start === 0 && found.end === words.length;
    });
  const carried = carryRedactions(
    earlier,
    given,
    (original, category) =>
      // An erasure can destroy the text that tied a mark to its redaction. The words still tell.
      published.find((one) => one.category === category && one.original === original) ??
      removalOf(original) ??
      hide(original, { category }),
  );

  const { text } = carried;
  let finder: ReturnType<typeof sameTextFinder> | undefined;
  const find = (words: string) => (finder ??= sameTextFinder(text))(words);
  const markup = passages.length > 0 ? markupOf(text) : undefined;
  const chosen = passages.flatMap(({ words, place, ...why }, at) => {
    const spans =
      place === undefined
        ? find(words)
        : exactPlaces(text, withLineEndingsOf(text, words)).slice(place, place + 1);
    const fitted = fitSelections(text, spans, markup);
    if (fitted.length === 0) {
      const message = `The words of passage ${at + 1} are not in the text, or are nothing but markup.`;
      throw badField('drafts.passage', `passages.${at}.words`, message);
    }
    return fitted.map((span) => ({ ...span, ...why, known: undefined as Hidden | undefined }));
  });
  const again = removed.flatMap((known) =>
    find(known.original ?? '').map((span) => ({
      ...span,
      category: known.category,
      reason: '',
      known,
    })),
  );
  const spans = fitSelections(text, [...again, ...chosen], markup);
  checkMarks(findMarks(text).length + spans.length);
  return addRedactions(carried, spans, (original, span) =>
    span.known && removalOf(original) ? span.known : hide(original, span),
  );
}

/** Carries a text's redactions into one that the site itself made of it. */
export const carryInto = (earlier: Redacted<Hidden>, text: string): Redacted<Hidden> =>
  carryRedactions(earlier, text, (original, category) => ({ original, category }));

/** A changelog line without the words that its draft shows nowhere but hides. */
export function shapeSummary(summary: string, { text, marks }: Redacted<Hidden>): string {
  const inSummary = sameTextFinder(summary);
  const told = [...new Set(marks.map(({ redaction }) => redaction))].flatMap(
    ({ original: words, category }) =>
      words && inSummary(words).length > 0 ? { words, category } : [],
  );
  if (told.length === 0) return summary;
  const inDraft = sameTextFinder(text);
  return cutRecord(
    summary,
    told.filter(({ words }) => inDraft(words).length === 0),
  ).cut;
}

/**
 * The passages that take out words which the `published` text still shows. One that takes out part
 * of such a word is refused: no removal would find it, and the redline would show it whole.
 */
export function alreadyPublic(published: string, draft: string, passages: Passage[]): Passage[] {
  if (passages.length === 0) return [];
  const [before, after] = [sameTextFinder(published), sameTextFinder(draft)];
  return passages.filter(({ words, place }, at) => {
    if (before(words).length > after(words).length) return true;
    const times = (text: string) => exactPlaces(text, withLineEndingsOf(text, words)).length;
    if (place === undefined || times(published) <= times(draft)) return false;
    const message = `Passage ${at + 1} takes only part of a word that is public. Select whole words, so that they can leave earlier editions too.`;
    throw badField('drafts.passage', `passages.${at}.words`, message);
  });
}
