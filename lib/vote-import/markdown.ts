// The tables of a hand-kept Markdown record, and the motions that it tells without one.
import type { TableCell, TableRow } from 'mdast';
import { toString } from 'mdast-util-to-string';
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { SKIP, visit } from 'unist-util-visit';
import type { Clause } from '@/lib/document/clause';
import type { DocumentFormat } from '@/lib/document/parsed';
import { parseDocument } from '@/lib/document/parse';
import { normalise } from '@/lib/document/source';
import { countWhile } from '@/lib/spans';
import type { Asking } from './asking';
import { onlyDate } from './dates';
import { remembering } from './fold';
import { identityOf, readMotionName } from './motion-name';
import { fullName, type Preview } from './preview';
import { motionsTold } from './prose';
import { motionsOf, readTable, type PlacedItem } from './read-table';
import { unreadable, type Row } from './table';

const markdown = unified()
  .use(remarkParse)
  .use(remarkFrontmatter)
  .use(remarkGfm, { singleTilde: false });

/** A vote that is struck through keeps its tildes, so that it is not read as standing. */
function wordsOf(cell: TableCell): string {
  visit(cell, (node, index = 0, parent) => {
    if (node.type !== 'delete' && node.type !== 'html') return;
    const kept =
      node.type === 'delete'
        ? `~~${toString(node)}~~`
        : /^<\/?(del|s|strike)\b/i.test(node.value)
          ? '~~'
          : ' ';
    parent?.children.splice(index, 1, { type: 'text', value: kept });
  });
  return toString(cell).trim();
}

const rowOf = ({ position, children }: TableRow): Row => ({
  line: position?.start.line ?? 0,
  cells: children.map(wordsOf),
});

/** The clauses that hold an offset, innermost first. */
function around(clauses: Clause[], offset: number): Clause[] {
  const found: Clause[] = [];
  let clause = clauses[countWhile(clauses, ({ start }) => start <= offset) - 1];
  for (; clause; clause = clauses[clause.parent ?? -1]) if (offset < clause.end) found.push(clause);
  return found;
}

export async function readMarkdown(
  text: string,
  format: DocumentFormat,
  fileTitle: string,
  asking: Asking,
): Promise<Pick<Preview, 'motions' | 'prose'>> {
  // This comes first, since it refuses what would take remark too long.
  const { clauses } = await parseDocument(text, format);
  const source = normalise(text);
  const dateIn = remembering(onlyDate);
  const items: PlacedItem[] = [];

  visit(markdown.parse(source.text), 'table', (node) => {
    const [header, ...rows] = node.children.map(rowOf);
    if (!header) return SKIP;
    const within = around(clauses, source.originalOffset(node.position?.start.offset ?? 0));
    const motion = within.find(
      ({ kind, title }) => kind === 'motion' || readMotionName(title).label,
    );
    const place = motion ?? within[0];
    const title = place?.title ?? fileTitle;
    const read = readTable({ header, rows, title, inDocument: true }, asking) ?? [];
    const long =
      read.length > 0 && rows.find(({ cells }) => cells.slice(header.cells.length).some(Boolean));
    if (long)
      throw unreadable(
        `Line ${long.line} has more cells than its table has headings.`,
        'Write a bar inside a cell as \\|.',
      );

    for (const { motion: named, item, date, ...votes } of read) {
      // Under a motion's heading, what a table names are that motion's items.
      const ofPlace = !named || (motion !== undefined && !readMotionName(named).label);
      items.push({
        ...votes,
        motion: ofPlace ? title : named,
        item: ofPlace ? [named, item].filter(Boolean).join(': ') : item,
        date: date ?? (ofPlace && place ? dateIn(place.text) : null),
        passage: place ? { anchor: place.anchor, title } : null,
        untitled: ofPlace && !place,
      });
    }
    return SKIP;
  });

  const motions = motionsOf(items, asking);
  const tabled = new Set(motions.map(identityOf));
  const told = motionsTold(clauses).filter((one) => !tabled.has(identityOf(one)));
  return {
    motions,
    prose: told.map((one) => ({ title: fullName(one), anchor: one.clause.anchor })),
  };
}
