import type { Clause } from './clause';
import { type Designation, isMotionWord, readHeading } from './designation';
import { boldLead, lineText, readLead, takeExplicitId, titleOf } from './leads';
import { elements, headingLevel, isElement, leadingInline, squeeze, textOf } from './nodes';
import type { DocElement, DocNode } from './parsed';

/** A clause while its document is being read. */
export interface Found {
  index: number;
  kind: Clause['kind'];
  /** The element that holds all of it. */
  node: DocElement;
  /** Its heading or its first line. */
  line: DocElement;
  title: string;
  designation?: Designation;
  explicitId?: string;
  parent?: Found;
  children: Found[];
}

/** A clause that may still take in the blocks that follow it. */
interface Open {
  found: Found;
  /** A heading's level; 0 for a clause opened by a paragraph. */
  level: number;
  /** Paragraphs of one style ("(a)", "Part B") follow each other; those of another style nest. */
  style: string;
}

const CONTAINERS = new Set(['div', 'section', 'details', 'dd', 'dl', 'figure', 'blockquote']);
const kindOf = ({ word }: Partial<Designation> = {}, otherwise: Clause['kind']) =>
  isMotionWord(word) ? 'motion' : word === 'part' ? 'part' : otherwise;
const nameOf = (designation?: Designation) => `${designation?.word} ${designation?.number}`;
const headingText = (heading: DocElement) =>
  squeeze(textOf(heading.c, (element) => element.p?.className === 'attributes'));

/** Finds the clauses of a document, and regroups its blocks so that each clause is one element. */
export function outline(root: DocElement): { clauses: Found[]; title?: Found } {
  const clauses: Found[] = [];
  const headings = [...elements(root.c)].filter(headingLevel);
  const headed = new Set(headings.map((heading) => nameOf(readHeading(headingText(heading)))));
  const [first, ...others] = headings;
  const isTitled = first?.t === 'h1' && !others.some(({ t }) => t === 'h1');
  const titleLine = isTitled && !readHeading(headingText(first)) ? first : undefined;

  function add(found: Omit<Found, 'index' | 'children'>): Found {
    const clause = { ...found, index: clauses.length, children: [] };
    clause.node.k = clause.index;
    clause.parent?.children.push(clause);
    clauses.push(clause);
    return clause;
  }

  /** A line that opens with the name of a heading is a note about it, as in a list of changes. */
  function leadOf(line: DocElement): Designation | undefined {
    const lead = readLead(line);
    const scoped = lead?.word === 'part' || lead?.word === 'section';
    return lead?.word && !scoped && headed.has(nameOf(lead)) ? undefined : lead;
  }

  function group(blocks: DocNode[], scope: Found | undefined, quoted: boolean): DocNode[] {
    const grouped: DocNode[] = [];
    const open: Open[] = [];
    const current = () => open.at(-1)?.found ?? scope;
    const append = (node: DocNode) => (open.at(-1)?.found.node.c ?? grouped).push(node);
    const closeWhile = (test: (top: Open) => boolean) => {
      for (let top; (top = open.at(-1)) && test(top);) open.pop();
    };
    const begin = (found: Omit<Found, 'index' | 'children'>, level: number, style: string) => {
      append(found.node);
      open.push({ found: add({ ...found, parent: current() }), level, style });
    };

    for (const block of blocks) {
      if (!isElement(block)) {
        append(block);
        continue;
      }
      const level = headingLevel(block);
      const lead = block.t === 'p' && !quoted ? leadOf(block) : undefined;
      if (block.t === 'p' || block.t === 'hr') closeWhile((top) => top.style === 'aside');

      if (level) {
        closeWhile((top) => !top.level || top.level >= level || top.found.line === titleLine);
        const explicitId = takeExplicitId(block);
        const title = headingText(block);
        const designation = quoted ? undefined : readHeading(title);
        const node = { t: 'section', c: [block] };
        const kind = kindOf(designation, 'section');
        begin({ kind, node, line: block, title, designation, explicitId }, level, 'heading');
      } else if (lead) {
        const style = styleOf(block, lead, open);
        if (lead.word) closeWhile((top) => !top.level && !top.found.designation?.word);
        const sibling = open.findIndex((other) => other.style === style);
        if (sibling >= 0) open.length = sibling;
        const explicitId = takeExplicitId(block);
        const node = { t: 'div', c: [block] };
        const kind = kindOf(lead, lead.word === 'article' ? 'section' : 'item');
        const title = titleOf(block);
        begin({ kind, node, line: block, title, designation: lead, explicitId }, 0, style);
      } else {
        if (block.t === 'hr') closeWhile((top) => !top.level);
        append(block);
        descend(block, current(), quoted);
      }
    }
    return grouped;
  }

  function descend(block: DocElement, scope: Found | undefined, quoted: boolean): void {
    if (block.t === 'ol' || block.t === 'ul') readList(block, scope, quoted);
    else if (CONTAINERS.has(block.t) && block.c) {
      // The numbers in a quotation or a footnote are somebody else's.
      const aside = block.t === 'blockquote' || block.p?.className === 'footnote';
      block.c = group(block.c, scope, quoted || aside);
    }
  }

  function readList(list: DocElement, scope: Found | undefined, quoted: boolean): void {
    const items = (list.c ?? []).filter(isElement).map((node) => {
      const [head] = node.c ?? [];
      const line = isElement(head) && head.t === 'p' ? head : node;
      return { node, line, designation: quoted ? undefined : itemDesignation(node, leadOf(line)) };
    });
    // In a list of motions, an entry without a number is still something to cite.
    const ofMotions = items.some(({ designation }) => isMotionWord(designation?.word));

    for (const { node, line, designation } of items) {
      const explicitId = quoted ? undefined : takeExplicitId(line);
      let parent = scope;
      if (designation || explicitId || (ofMotions && boldLead(line))) {
        const kind = kindOf(designation, 'item');
        parent = add({ kind, node, line, title: titleOf(line), designation, explicitId, parent });
      }
      const children = node.c ?? [];
      const own = line === node ? leadingInline(children).length : 1;
      node.c = [...children.slice(0, own), ...group(children.slice(own), parent, quoted)];
    }
  }

  root.c = group(root.c ?? [], undefined, false);
  return { clauses, title: clauses.find((clause) => clause.line === titleLine) };
}

function itemDesignation(item: DocElement, lead?: Designation): Designation | undefined {
  if (!item.n || isMotionWord(lead?.word)) return lead;
  const number = item.n.slice(0, -1);
  return { number, printed: number, length: 0 };
}

function styleOf(line: DocElement, { word, number, printed }: Designation, open: Open[]): string {
  // A motion reported in running text takes in its own lists, but not the next paragraph.
  if (isMotionWord(word)) return boldLead(line) === squeeze(lineText(line)) ? 'motion' : 'aside';
  if (word) return word;
  if (/^\d/.test(number)) return printed.replace(/\d+[a-z]?/g, '1');
  if (printed !== printed.toLowerCase()) return 'capital';
  const letter = open.find(({ style }) => style === 'letter')?.found.designation?.number ?? '';
  const follows = number.length === 1 && number.charCodeAt(0) === letter.charCodeAt(0) + 1;
  return /^[ivx]+$/.test(number) && !follows ? 'roman' : 'letter';
}
