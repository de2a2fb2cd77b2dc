import type { Span } from '@/lib/spans';
import { nameClauses } from './anchors';
import { checkLive, checkSpaces } from './checks';
import { highlightCode } from './highlight';
import { checkNesting, checkSize, tooDeep } from './limits';
import { readMarkdown } from './markdown';
import { linkNumber, linkWords, markRedactions } from './marks';
import { elements, headingLevel, squeeze, textOf } from './nodes';
import { type Found, outline } from './outline';
import type { DocElement, DocumentFormat, ParsedDocument } from './parsed';
import { markReferences } from './references';
import { normalise } from './source';
import { type Reading, toTree } from './tree';

export { PARSER_VERSION } from './parsed';

/** Reads a document into its clauses, references and tree. Nothing in it is ever evaluated. */
export async function parseDocument(
  original: string,
  format: DocumentFormat,
): Promise<ParsedDocument> {
  checkSize(original);
  const source = normalise(original);
  checkNesting(source.text);

  const warnings: { line: number; what: string }[] = [];
  const warn = (line: number, what: string) => void warnings.push({ line, what });
  const { html, live, frontMatter } = withinStack(() => readMarkdown(source.text, format, warn));
  const reading: Reading = { source, places: new Map(), live, warn };
  checkSpaces(reading);
  const root: DocElement = { t: 'div', c: toTree(html, reading) };

  const { clauses, title: heading } = outline(root);
  if (clauses.length === 0)
    warn(1, 'there is no heading or numbered clause, so nothing can be cited.');
  const title = heading?.title ?? titleIn(frontMatter);
  const { nameOf, aliases } = nameClauses(root, clauses, reading);
  rankHeadings(clauses, heading);
  markRedactions(root);
  clauses.forEach(linkNumber);
  const references = markReferences(root, clauses, (c) => nameOf(c).anchor, title, reading);
  clauses.filter((clause) => clause !== heading).forEach(linkWords);
  await highlightCode(root);
  const anchors = [...clauses.map((clause) => nameOf(clause).anchor), ...aliases.map(([id]) => id)];
  checkLive(root, new Set(anchors), reading);

  return {
    title,
    clauses: clauses.map((clause) => {
      const { start, end } = extent(clause.node, reading);
      return {
        anchor: nameOf(clause).anchor,
        label: nameOf(clause).label,
        title: clause.title,
        kind: clause.kind,
        parent: clause.parent?.index ?? null,
        start: source.originalOffset(start),
        end: source.originalOffset(end),
        text: ownWords(clause.node),
      };
    }),
    opening: ownWords(root),
    aliases,
    tree: root.c ?? [],
    references,
    live,
    warnings: warnings
      .sort((a, b) => a.line - b.line)
      .map(({ line, what }) => `Line ${line}: ${what}`),
  };
}

/** Nesting that shows in no line's start (HTML, emphasis) can still exhaust the stack. */
function withinStack<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof RangeError ? tooDeep() : error;
  }
}

function titleIn(frontMatter: string): string {
  const value = /^title:(.*)$/im.exec(frontMatter)?.[1]?.trim() ?? '';
  return value.replace(/^(["'])(.*)\1$/, '$2').replace(/^[>|]-?$/, '');
}

/** A page has one first-rank heading and skips no rank, whatever the file does. */
function rankHeadings(clauses: Found[], title?: Found): void {
  for (const clause of clauses) {
    if (clause === title || !headingLevel(clause.line)) continue;
    let above = clause.parent;
    while (above && !headingLevel(above.line)) above = above.parent;
    clause.line.t = `h${Math.min(6, above ? headingLevel(above.line) + 1 : 2)}`;
  }
}

const ownWords = (node: DocElement) =>
  squeeze(textOf(node.c, ({ t, k }) => k !== undefined && t !== 'self'));

function extent(node: DocElement, { places }: Reading): Span {
  const spans = [...elements([node])].flatMap((element) => places.get(element) ?? []);
  return {
    start: spans[0]?.start ?? 0,
    end: spans.reduce((end, span) => Math.max(end, span.end), 0),
  };
}
