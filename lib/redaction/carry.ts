import { mergeSpans, replaceSpans, type Span } from '@/lib/spans';
import { fitSelections } from './fit';
import { followMarks } from './follow';
import { applyRedactions, CATEGORIES, findMarks, markFor, type Category } from './marks';
import { sameTextFinder } from './same-text';

/** A text as the public gets it, and which of its marks stand for which recorded redaction. */
export interface Redacted<T> {
  text: string;
  marks: (Span & { redaction: T })[];
}

interface Known {
  category: Category;
  /** Null once it is erased. */
  original: string | null;
}

/**
 * Redacts `spans`, which come from `fitSelections`. `record` makes the redaction that each new
 * mark stands for, from the words that it hides.
 */
export function addRedactions<T, S extends Span & { category: Category }>(
  { text, marks }: Redacted<T>,
  spans: S[],
  record: (original: string, span: S) => T,
): Redacted<T> {
  const applied = applyRedactions(text, spans);
  const added = applied.placed.map((span) => ({
    start: span.start,
    end: span.end,
    redaction: record(span.original, span),
  }));
  let [next, shift] = [0, 0];
  const shifted = marks.map((mark) => {
    for (let span = spans[next]; span && span.start < mark.start; span = spans[++next]) {
      shift = (added[next]?.end ?? 0) - span.end;
    }
    return { ...mark, start: mark.start + shift, end: mark.end + shift };
  });
  return { text: applied.text, marks: mergeSpans([...shifted, ...added]) };
}

/** Puts the words of one mark back. */
export function undoRedaction<T>({ text, marks }: Redacted<T>, mark: Span, original: string) {
  const shift = original.length - (mark.end - mark.start);
  return {
    text: replaceSpans(text, [mark], () => original),
    marks: marks
      .filter(({ start }) => start !== mark.start)
      .map((other) =>
        other.start < mark.start
          ? other
          : { ...other, start: other.start + shift, end: other.end + shift },
      ),
  } satisfies Redacted<T>;
}

/**
 * Carries the redactions of `earlier` over to the next draft. Where the draft has words in a mark's
 * place, as an unredacted master file does, they are redacted again: under the same redaction if
 * they are its original, and otherwise under one that `record` makes.
 */
export function carryRedactions<T extends Known>(
  earlier: Redacted<T>,
  draft: string,
  record: (original: string, category: Category, replaces: T | undefined) => T,
): Redacted<T> {
  const recorded = new Map(earlier.marks.map((mark) => [mark.start, mark.redaction]));
  const places = followMarks(earlier.text, draft);
  const kept: Redacted<T>['marks'] = [];
  const exposed: (Span & { category: Category; was: T | undefined })[] = [];
  /** One search finds every place, however many marks the redaction had. */
  const sought = new Set<T>();
  let find: Record<'before' | 'now', ReturnType<typeof sameTextFinder>> | undefined;

  findMarks(earlier.text).forEach((mark, index) => {
    const [was, place] = [recorded.get(mark.start), places[index]];
    const written = earlier.text.slice(mark.start, mark.end);
    const category = was?.category ?? CATEGORIES.find((c) => written.startsWith(markFor(c)));
    if (!category) return;
    if (place && !place.exposed) {
      const isSame = draft.startsWith(markFor(category), place.start);
      if (was && isSame) kept.push({ start: place.start, end: place.end, redaction: was });
    } else if (place) {
      // New text right after the original would otherwise be taken for part of it.
      const isOriginal = was?.original && draft.startsWith(was.original, place.start);
      const end = isOriginal ? place.start + (was.original?.length ?? 0) : place.end;
      exposed.push({ start: place.start, end, category, was });
    } else if (was?.original && !sought.has(was)) {
      sought.add(was);
      find ??= { before: sameTextFinder(earlier.text), now: sameTextFinder(draft) };
      const found = find.now(was.original);
      // The same words may have stood elsewhere in the open all along.
      if (found.length <= find.before(was.original).length) return;
      exposed.push(...found.map((span) => ({ ...span, category, was })));
    }
  });

  const tidy = (words: string) => words.replace(/\s+/g, ' ');
  return addRedactions(
    { text: draft, marks: mergeSpans(kept) },
    fitSelections(draft, exposed),
    (original, { category, was }) =>
      was && (was.original === null || tidy(was.original) === tidy(original))
        ? was
        : record(original, category, was),
  );
}
