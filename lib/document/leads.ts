import { type Designation, isMotionWord, readMarker, readNamed } from './designation';
import { isElement, leadingInline, squeeze, textOf } from './nodes';
import type { DocElement, DocNode } from './parsed';

const isBlank = (node: DocNode) => textOf([node]).trim() === '';

/** The bold words with which a line opens. */
export function boldLead(line: DocElement): string | undefined {
  const first = leadingInline(line.c).find((node) => !isBlank(node));
  return isElement(first) && /^(?:strong|b)$/.test(first.t) ? squeeze(textOf(first.c)) : undefined;
}

export const lineText = (line: DocElement) => textOf(leadingInline(line.c));

/**
 * The designation with which a paragraph or a bullet opens a clause. "**Motion 4.**" does;
 * "**Decision 6 ratified**" and "Article 15 governs emergencies" only speak of one.
 */
export function readLead(line: DocElement): Designation | undefined {
  const text = lineText(line).trimStart().slice(0, 200);
  const named = readNamed(text);
  if (!named) return readMarker(text);

  const bold = boldLead(line);
  const rest = text.slice(named.length);
  const stopped = named.length > named.printed.length || /^\s*(?:[–—-]\s|—|$)/.test(rest);
  if (bold) {
    const titled = stopped || bold === named.printed || /^ \((?![a-z\d]{1,3}\))/.test(rest);
    return titled ? named : undefined;
  }
  if (isMotionWord(named.word) || !/^[\p{Lu}§]/u.test(text)) return undefined;
  const titledSign = text.startsWith('§') && /^\s+(?!Abs|Satz|Nr)\p{Lu}/u.test(rest);
  return (stopped && rest.trim() !== '') || titledSign || text.trim() === named.printed
    ? named
    : undefined;
}

/** Removes `{#id}` from the end of a line and gives the id. Other words in the braces still show. */
export function takeExplicitId(line: DocElement): string | undefined {
  const at = leadingInline(line.c).length - 1;
  const last = line.c?.[at];
  if (!line.c || typeof last !== 'string') return undefined;
  const brace = last.lastIndexOf('{#');
  const [, id, rest] = /^\{#([^\s{}]+)(\s[^{}]*)?\}\s*$/.exec(last.slice(Math.max(brace, 0))) ?? [];
  if (!id) return undefined;
  const note: DocNode[] = rest?.trim()
    ? [{ t: 'small', p: { className: 'attributes' }, c: [rest] }]
    : [];
  line.c.splice(at, 1, last.slice(0, brace).trimEnd(), ...note);
  return id;
}

const TITLE_LENGTH = 60;

/** A clause's bold lead-in or, failing that, its first words. */
export function titleOf(line: DocElement): string {
  const bold = boldLead(line);
  if (bold) return bold;
  const text = squeeze(lineText(line));
  if (text.length <= TITLE_LENGTH) return text;
  const space = text.lastIndexOf(' ', TITLE_LENGTH);
  return `${text.slice(0, space > 20 ? space : TITLE_LENGTH).toWellFormed()}…`;
}
