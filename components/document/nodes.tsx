import { createElement, Fragment, type ReactNode } from 'react';
import type { Clause } from '@/lib/document/clause';
import { hrefOf, type LinkSettings } from '@/lib/document/links';
import { headingLevel, isBlock, isElement, leadingInline, textOf } from '@/lib/document/nodes';
import type { DocElement, DocNode, Live, ParsedDocument } from '@/lib/document/parsed';

/** What a page adds to a document's own words. */
export interface Slots {
  links?: LinkSettings;
  /** Draws a live component. Without it, the component is described in words. */
  live?: (live: Live) => ReactNode;
  /** Margin notes of a clause: elements of the class `margin-note`. */
  notes?: (clause: Clause, index: number) => ReactNode;
  /** The page that cites a clause, offered while it is the one linked to. */
  clausePath?: (clause: Clause, index: number) => string | null | undefined;
}

/** The document's first-rank heading, which the page sets above the text. */
export function titleNode({ tree }: ParsedDocument): DocElement | undefined {
  const headings = tree.filter(isElement).map((node) => node.c?.[0]);
  return headings.filter(isElement).find(({ t }) => t === 'h1');
}

const LETTERS_A_ROW = 32;

/**
 * How many rows a section with no sections in it takes on a phone, which lays out only those in view.
 * It errs high: a section that outgrew its room would lie over the next until it was reached.
 */
function rowsOf({ t, c = [] }: DocElement): number | undefined {
  if (t !== 'section' || c.some((child) => isElement(child) && child.t === t)) return undefined;
  const lines = textOf(c).split('\n').filter(Boolean);
  return lines.reduce((rows, { length }) => rows + 1 + Math.ceil(length / LETTERS_A_ROW), 2);
}

/** Gives the function that turns nodes of `document` into React elements. */
export function nodeRenderer(document: ParsedDocument, slots: Slots) {
  const { clauses, references } = document;
  const title = titleNode(document);
  const aliases = new Map<string, string[]>();
  for (const [alias, anchor] of document.aliases) {
    aliases.set(anchor, [...(aliases.get(anchor) ?? []), alias]);
  }

  const all = (nodes: DocNode[] = []): ReactNode[] =>
    nodes.map((node, key) => (isElement(node) ? <Fragment key={key}>{one(node)}</Fragment> : node));

  function one(node: DocElement): ReactNode {
    if (node === title) return null;
    const clause = clauses[node.k ?? -1];
    switch (node.t) {
      case 'self':
        return (
          <a className={String(node.p?.className ?? 's')} href={`#${clause?.anchor}`}>
            {all(node.c)}
          </a>
        );
      case 'ref': {
        const reference = references[node.i ?? -1];
        const href = reference && hrefOf(reference, slots.links);
        return href ? <a href={href}>{all(node.c)}</a> : all(node.c);
      }
      case 'redaction':
        return <span className="redaction">{all(node.c)}</span>;
      case 'live': {
        const live = document.live[node.i ?? -1];
        const drawn = (live && slots.live?.(live)) ?? all(node.c);
        return createElement(
          live?.name === 'Status' ? 'span' : 'div',
          { className: 'live' },
          drawn,
        );
      }
      case 'table':
        return (
          <div className="table-scroll" role="group" aria-label="Table" tabIndex={0}>
            <table {...node.p} className="written">
              {all(node.c)}
            </table>
          </div>
        );
    }
    if (clause) return clauseElement(node, clause);
    const numbered = node.n ? { value: parseInt(node.n) } : {};
    // The page has one first-rank heading, wherever raw HTML puts another.
    const tag = node.t === 'h1' ? 'h2' : node.t;
    return createElement(tag, { ...node.p, ...numbered }, node.c && all(node.c));
  }

  function clauseElement(node: DocElement, clause: Clause): ReactNode {
    const children = node.c ?? [];
    const [first] = children;
    const lineLength = isBlock(first) ? 1 : leadingInline(children).length;
    const others = [...(aliases.get(clause.anchor) ?? [])];
    const isHeading = isElement(first) && first !== title && headingLevel(first) > 0;
    const alias = isHeading && others.shift();
    const line =
      isHeading && alias
        ? [{ ...first, p: { ...first.p, id: alias } }]
        : children.slice(0, lineLength);
    const path = slots.clausePath?.(clause, node.k ?? -1);
    const notes = slots.notes?.(clause, node.k ?? -1);
    const opening = (
      <>
        {node.n && (
          <a className="n" href={`#${clause.anchor}`}>
            {`${node.n} `}
          </a>
        )}
        {all(line)}
      </>
    );
    // Notes follow a heading, but must start level with a paragraph to be read as that one's.
    const beside = notes && !isHeading && first !== title;
    return createElement(
      node.t,
      {
        ...node.p,
        id: clause.anchor,
        'data-rows': rowsOf(node),
        ...(node.n && { className: 'numbered' }),
      },
      others.map((id) => <span key={id} id={id} />),
      beside ? (
        <div className="noted">
          <div>{opening}</div>
          <div className="notes">{notes}</div>
        </div>
      ) : (
        opening
      ),
      notes && !beside && <div className="notes">{notes}</div>,
      path && (
        <a className="cite" href={path}>
          Cite, see history or report an error
        </a>
      ),
      all(children.slice(lineLength)),
    );
  }

  return all;
}
