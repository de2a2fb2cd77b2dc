import type { Paragraph, PhrasingContent, Root } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { SKIP, visit } from 'unist-util-visit';
import { readMarker } from './designation';

/** Whether `next` is the number or letter after `before`: (b) after (a), 3.2 after 3.1. */
function follows(before: string, next: string): boolean {
  const last = (number: string) => {
    const part = number.slice(number.lastIndexOf('.') + 1);
    return /^\d/.test(part) ? parseInt(part) : part.charCodeAt(0) + 1000;
  };
  return last(next) === last(before) + 1 || (before === 'i' && next === 'ii');
}

function linesOf({ children }: Paragraph): PhrasingContent[][] {
  const lines: PhrasingContent[][] = [[]];
  for (const child of children) {
    if (child.type !== 'text') {
      lines.at(-1)?.push(child);
      if (child.type === 'break') lines.push([]);
      continue;
    }
    for (const value of child.value.split(/(?<=\n)/)) {
      lines.at(-1)?.push({ type: 'text', value });
      if (value.endsWith('\n')) lines.push([]);
    }
  }
  return lines;
}

/**
 * People type "(a)" and "(b)" on consecutive lines, which Markdown runs into one paragraph. Where
 * the markers count up, each starts a paragraph, and so a clause. One alone is only a wrapped line.
 */
export function splitRunInClauses(root: Root, source: string): void {
  visit(root, 'paragraph', (node, index, parent) => {
    const { start, end } = node.position ?? {};
    if (!parent || index === undefined || !start || !end || start.line === end.line) return SKIP;
    const lines = linesOf(node);
    const markers = lines.map((line) => readMarker(toString(line))?.number);
    const numbers = markers.filter((number) => number !== undefined);
    const written = source.slice(start.offset, end.offset).split('\n');
    const counts = numbers.some((number, at) => at > 0 && follows(numbers[at - 1] ?? '', number));
    if (!counts || written.length !== lines.length) return SKIP;

    const paragraphs: Paragraph[] = [];
    let offset = start.offset ?? 0;
    for (const [at, line] of lines.entries()) {
      const from = { line: start.line + at, column: 1, offset };
      const to = { ...from, offset: offset + (written[at]?.length ?? 0) };
      const open = markers[at] === undefined ? paragraphs.at(-1) : undefined;
      if (open?.position) {
        open.children.push(...line);
        open.position.end = to;
      } else
        paragraphs.push({ type: 'paragraph', children: line, position: { start: from, end: to } });
      offset = to.offset + 1;
    }
    for (const { children } of paragraphs) if (children.at(-1)?.type === 'break') children.pop();
    if (parent.type === 'listItem') parent.spread = true;
    parent.children.splice(index, 1, ...paragraphs);
    return [SKIP, index + paragraphs.length];
  });
}
