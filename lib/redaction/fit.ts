import { countWhile, mergeSpans, type Span } from '@/lib/spans';
import { findMarks } from './marks';

/** What is destroyed by a mark inside it, and so goes whole or not at all. */
const INDIVISIBLE = new RegExp(
  [
    String.raw`(?<=\])\((?:[^()\n]|\([^()\n]{0,200}\)){1,2000}\)`, // a link's target and title
    String.raw`<[\w+.-]{1,64}[:@][^\s<>]{1,2000}>`, // an autolink
    String.raw`(?:https?://|www\.)[^\s<>"']{0,2000}[^\s<>"'.,;:!?)\]*_|\x60]`, // a bare address
    String.raw`\{#[^\s{}]{1,200}\}`, // an explicit anchor
    String.raw`&#?\w{1,32};`,
    String.raw`\\[!-/:-@[-\x60{-~]`,
    String.raw`[\ud800-\udbff][\udc00-\udfff]`,
  ].join('|'),
  'g',
);

/** What gives a document its clauses, tables and code blocks. It says nothing, so it stays. */
const STRUCTURE = new RegExp(
  [
    String.raw`^\uFEFF?[ \t>]{0,80}(?:\x60{3,}|~{3,})[\w-]{0,30}[ \t]*$`,
    String.raw`^\uFEFF?[ \t>|:]{0,80}[-=][-=|: \t]*$`,
    String.raw`^\uFEFF?(?:[ \t>]{0,80}(?:[-*+]|\d{1,3}[.)]|#{1,6})[ \t]){1,8}`,
    String.raw`\n(?<=^\uFEFF?[ \t>]{0,8}#{1,6} .{1,300}\r?\n)`,
    String.raw`(?<!\\)\|`,
  ].join('|'),
  'gm',
);

const DELIMITER =
  /\\[^]|(?<=\S)\*+|\*+(?=[^\s*])|(?<![\p{L}\p{N}])_+|_{1,3}(?![\p{L}\p{N}])|~~|`+|<!--|-->|<\/?[A-Za-z][^<>]{0,500}>|!?\[|\]|\n[ \t\r]*\n/gu;

const spansOf = (text: string, pattern: RegExp): Span[] =>
  Array.from(text.matchAll(pattern), (found) => ({
    start: found.index,
    end: found.index + found[0].length,
  }));

/** Those of the sorted, separate `spans` that overlap `within`. */
export function overlapping<T extends Span>(spans: readonly T[], within: Span): T[] {
  return spans.slice(
    countWhile(spans, (span) => span.end <= within.start),
    countWhile(spans, (span) => span.start < within.end),
  );
}

type Delimiter = Span & { partner?: Span };

/** Emphasis, code, brackets, comments and tags, each with the one that closes or opened it. */
function pairedDelimiters(source: string): Delimiter[] {
  const delimiters: Delimiter[] = [];
  const open = new Map<string, Delimiter[]>();
  for (const { 0: text, index: start } of source.matchAll(DELIMITER)) {
    if (text.startsWith('\\')) continue;
    if (text.startsWith('\n')) {
      for (const name of open.keys()) if (!name.startsWith('<')) open.delete(name);
      continue;
    }
    const delimiter: Delimiter = { start, end: start + text.length };
    const name =
      { ']': '[', '![': '[', '-->': '<!--' }[text] ??
      (/^<\/?\w/.test(text) ? `<${/\w+/.exec(text)?.[0]}` : text);
    const stack = open.get(name) ?? [];
    open.set(name, stack);
    const onlyCloses = /^(?:\]|-->|<\/)/.test(text);
    const opener = onlyCloses || /^[*_~`]/.test(text) ? stack.pop() : undefined;
    if (opener) [opener.partner, delimiter.partner] = [delimiter, opener];
    else if (!onlyCloses) stack.push(delimiter);
    delimiters.push(delimiter);
  }
  return delimiters.filter((delimiter) => delimiter.partner);
}

/** For whoever fits many selections to one text, and would read it only once. */
export const markupOf = (source: string) => ({
  indivisible: spansOf(source, INDIVISIBLE),
  fixed: mergeSpans([...spansOf(source, STRUCTURE), ...findMarks(source)]),
  delimiters: pairedDelimiters(source),
});
export type Markup = ReturnType<typeof markupOf>;

/**
 * Turns selections into spans that can each become a mark without harming the Markdown round them.
 * A selection is widened over what cannot be divided, and cut round existing marks, list numbers,
 * cell borders and emphasis that runs on outside it. Paragraphs and wrapped lines become one mark,
 * since a mark for each would give their length away.
 */
export function fitSelections<T extends Span>(
  source: string,
  selections: readonly T[],
  markup?: Markup,
): T[] {
  if (selections.length === 0) return [];
  const { indivisible, fixed, delimiters } = markup ?? markupOf(source);

  const widened = selections.map((selection) => {
    const touched = [selection, ...overlapping(indivisible, selection)];
    const start = Math.min(selection.start, touched[1]?.start ?? Infinity);
    return { ...selection, start, end: Math.max(selection.end, touched.at(-1)?.end ?? 0) };
  });
  const strays = (piece: Span) =>
    overlapping(delimiters, piece).filter(
      (delimiter) =>
        !(contains(piece, delimiter) && contains(piece, delimiter.partner)) &&
        // Words selected inside a tag or a target are to go, whatever they look like.
        !contains(delimiter, { start: piece.start - 1, end: piece.end + 1 }) &&
        overlapping(indivisible, delimiter).every((whole) => !contains(whole, delimiter)),
    );
  const bare = (piece: Span) =>
    overlapping(fixed, piece).filter((kept) =>
      overlapping(indivisible, kept).every((whole) => !contains(whole, kept)),
    );
  return mergeSpans(widened)
    .flatMap((piece) => cutOut(piece, bare(piece)))
    .flatMap((piece) => cutOut(piece, strays(piece)))
    .map((piece) => trim(source, piece))
    .filter(({ start, end }) => /[\p{L}\p{N}\p{So}]/u.test(source.slice(start, end)));
}

const contains = (outer: Span, inner?: Span) =>
  inner !== undefined && outer.start <= inner.start && inner.end <= outer.end;

function cutOut<T extends Span>(span: T, holes: Span[]): T[] {
  const starts = [span.start, ...holes.map((hole) => hole.end)];
  return starts
    .map((start, index) => ({ ...span, start, end: holes[index]?.start ?? span.end }))
    .filter(({ start, end }) => start < end);
}

function trim<T extends Span>(source: string, span: T): T {
  const text = source.slice(span.start, span.end);
  const start = span.end - text.trimStart().length;
  return { ...span, start, end: start + text.trim().length };
}
