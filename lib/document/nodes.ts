import type { Span } from '@/lib/spans';
import type { DocElement, DocNode } from './parsed';

const BLOCKS = new Set(
  `blockquote caption col colgroup dd details div dl dt figcaption figure h1 h2 h3 h4 h5 h6 hr li
  ol p pre section summary table tbody td tfoot th thead tr ul`.split(/\s+/),
);

export const isElement = (node: DocNode | undefined): node is DocElement =>
  typeof node === 'object';
export const isBlock = (node: DocNode | undefined) => isElement(node) && BLOCKS.has(node.t);
export const headingLevel = (node: DocElement) => Number(/^h([1-6])$/.exec(node.t)?.[1] ?? 0);
export const squeeze = (text: string) => text.replace(/\s+/g, ' ').trim();

export function* elements(nodes: readonly DocNode[] = []): Generator<DocElement> {
  for (const node of nodes) {
    if (!isElement(node)) continue;
    yield node;
    yield* elements(node.c);
  }
}

/** The words of some nodes, with a line break around each block, leaving out what `skip` names. */
export function textOf(
  nodes: readonly DocNode[] = [],
  skip?: (element: DocElement) => boolean,
): string {
  let text = '';
  for (const node of nodes) {
    if (!isElement(node)) text += node;
    else if (node.t === 'br' || skip?.(node)) text += '\n';
    else text += isBlock(node) ? `\n${textOf(node.c, skip)}\n` : textOf(node.c, skip);
  }
  return text;
}

/** The nodes before the first block among them. */
export function leadingInline(nodes: readonly DocNode[] = []): DocNode[] {
  const block = nodes.findIndex(isBlock);
  return nodes.slice(0, block < 0 ? undefined : block);
}

export interface Mark extends Span {
  /** Gives the element that replaces the marked words, or nothing to leave them. */
  wrap: (words: string, inside: readonly string[]) => DocElement | undefined;
}

/**
 * Wraps stretches of `textOf(nodes)`, which must be inline, sorted and apart. A stretch that runs
 * across elements ("**Article 16** §4") is wrapped as far as its first piece of text goes.
 */
export function wrapMarks(nodes: readonly DocNode[], marks: readonly Mark[]): DocNode[] {
  let offset = 0;
  let next = 0;
  const walk = (siblings: readonly DocNode[], inside: string[]): DocNode[] =>
    siblings.flatMap((node): DocNode[] => {
      if (isElement(node)) {
        const edge = isBlock(node) ? 1 : 0;
        offset += node.t === 'br' ? 1 : edge;
        if (node.c) node.c = walk(node.c, [...inside, node.t]);
        offset += edge;
        return [node];
      }
      const pieces: DocNode[] = [];
      let from = 0;
      for (let mark; (mark = marks[next]) && mark.start < offset + node.length; next++) {
        const [start, end] = [Math.max(mark.start - offset, from), mark.end - offset];
        const wrapped = mark.wrap(node.slice(start, end), inside);
        if (!wrapped) continue;
        pieces.push(node.slice(from, start), wrapped);
        from = end;
      }
      offset += node.length;
      return [...pieces, node.slice(from)].filter((piece) => piece !== '');
    });
  return walk(nodes, []);
}

/** Replaces each run of inline nodes under `block`, in reading order. `path` ends at its block. */
export function mapRuns(
  block: DocElement,
  change: (run: DocNode[], path: readonly DocElement[]) => DocNode[],
  above: readonly DocElement[] = [],
): void {
  if (!block.c) return;
  const path = [...above, block];
  const parts: DocNode[][] = [];
  let run: DocNode[] = [];
  for (const child of [...block.c, undefined]) {
    if (child !== undefined && !isBlock(child)) {
      run.push(child);
      continue;
    }
    if (run.length > 0) parts.push(change(run, path));
    run = [];
    if (!isElement(child)) continue;
    mapRuns(child, change, path);
    parts.push([child]);
  }
  block.c = parts.flat();
}
