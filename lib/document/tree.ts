import type { Element, Root, RootContent } from 'hast';
import type { Span } from '@/lib/spans';
import { LIVE_TAG } from './html';
import { MAX_NESTING, tooDeep } from './limits';
import { describeLive } from './live';
import { isBlock, isElement, textOf } from './nodes';
import type { DocElement, DocNode, Live } from './parsed';
import type { Source } from './source';

/** What the passes over one document share. */
export interface Reading {
  source: Source;
  /** Where each element lies in `source.text`. */
  places: Map<DocElement, Span>;
  live: Live[];
  warn: (line: number, what: string) => void;
}

const RENAMED: Record<string, string> = { center: 'div', font: 'span', strike: 's', tt: 'code' };
/** Elements that a writer does not think of as a level of nesting. */
const LEVELLESS = /^(?:li|p|h\d|pre|code|t(?:head|body|foot|r|d|h)|a|br|img)$/;

/** From sanitised HTML to the stored tree. */
export function toTree(html: Root, reading: Reading): DocNode[] {
  const convertAll = (children: RootContent[], depth: number, inside: string[]): DocNode[] => {
    const nodes: DocNode[] = [];
    for (const child of children) {
      const last = nodes.at(-1);
      if (child.type === 'element') nodes.push(convert(child, depth, inside));
      else if (child.type !== 'text') continue;
      else if (typeof last === 'string') nodes[nodes.length - 1] = last + child.value;
      else nodes.push(child.value);
    }
    return inside.includes('pre') ? nodes : nodes.filter((_, at) => !isGap(nodes, at));
  };

  const convert = (from: Element, above: number, inside: string[]): DocElement => {
    const depth = above + (LEVELLESS.test(from.tagName) ? 0 : 1);
    if (depth > MAX_NESTING) throw tooDeep(from.position?.start.line);
    const children = convertAll(from.children, depth, [...inside, from.tagName]);
    const element = shape(from, children, inside, reading.live);
    const [start, end] = [from.position?.start.offset, from.position?.end.offset];
    if (start !== undefined && end !== undefined) reading.places.set(element, { start, end });
    if (element.t === 'ol') numberItems(element, reading);
    return element;
  };

  return convertAll(html.children, 0, []);
}

/** White space beside a block shows nothing. */
function isGap(nodes: DocNode[], at: number): boolean {
  const node = nodes[at];
  const beside = isBlock(nodes[at - 1]) || isBlock(nodes[at + 1]);
  return beside && typeof node === 'string' && node.trim() === '';
}

function shape(from: Element, children: DocNode[], inside: string[], live: Live[]): DocElement {
  const { name, ...properties } = from.properties;
  if (from.tagName === LIVE_TAG) {
    const i = Number(properties.value);
    return { t: 'live', i, c: live.slice(i, i + 1).map(describeLive) };
  }
  if (from.tagName === 'img') {
    // Fetching an image would tell its host who reads what, and it could change after ratification.
    const c = [properties.alt ? `[image: ${String(properties.alt)}]` : '[image]'];
    const linkable = properties.src && !inside.includes('a');
    return linkable ? { t: 'a', p: { href: String(properties.src) }, c } : { t: 'span', c };
  }

  const element: DocElement = { t: RENAMED[from.tagName] ?? from.tagName };
  if (element.t === 'th' && textOf(children).trim() === '') element.t = 'td';
  if (element.t === 'a' && (!properties.href || children.length === 0)) {
    element.t = 'span';
    delete properties.href;
  }
  for (const [key, value] of Object.entries({ id: name, ...properties })) {
    const text = Array.isArray(value) ? value.join(' ') : String(value ?? '');
    if (text) (element.p ??= {})[key] = text;
  }
  if (children.length > 0) element.c = children;
  return element;
}

/**
 * Markdown counts on from a list's first number, which is what "1. 1. 1." means. Numbers that rise
 * with a gap are kept as written: a repealed clause must not renumber the rest.
 */
function numberItems(list: DocElement, { source, places, warn }: Reading): void {
  if (list.p?.type && list.p.type !== '1') return;
  const items = (list.c ?? []).filter(isElement).filter((item) => item.t === 'li');
  const starts = items.map((item) => places.get(item)?.start ?? 0);
  const markers = starts.map((at) => /^(\d+)([.)])/.exec(source.text.slice(at, at + 10)));
  const written = markers.map((marker) => Number(marker?.[1]));
  const rising = written.every((number, at) => number > (written[at - 1] ?? -1));
  if (!rising && markers.every(Boolean) && new Set(written).size > 1) {
    warn(
      source.lineAt(starts[0] ?? 0),
      'the numbers of this list do not rise, so it is counted on from its first.',
    );
  }

  let number = Number(list.p?.start ?? 1) - 1;
  for (const [at, item] of items.entries()) {
    number = Number(item.p?.value ?? (rising ? written[at] : number + 1));
    item.n = `${number}${markers[at]?.[2] ?? '.'}`;
  }
}
