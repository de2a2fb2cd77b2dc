import type { ReactNode } from 'react';
import { isElement } from '@/lib/document/nodes';
import type { ParsedDocument } from '@/lib/document/parsed';
import { Contents } from './contents';
import { nodeRenderer, type Slots, titleNode } from './nodes';

interface Props extends Slots {
  document: ParsedDocument;
  /** Heads a document that has no title of its own. */
  name: string;
  /** What it is written in. The page around it is in English. */
  language?: string;
  /** Goes under the title: the edition, its hash, the site's notice. */
  children?: ReactNode;
}

/** A whole document, for a wide page: title, contents, text and margin. */
export function DocumentView({ document, name, language, children, ...slots }: Props) {
  const render = nodeRenderer(document, slots);
  const title = titleNode(document);
  const titled = document.tree.filter(isElement).find((node) => title && node.c?.[0] === title);
  return (
    <div className="doc">
      <div className="doc-head">
        <h1 lang={language}>{title ? render(title.c) : document.title || name}</h1>
        {children}
      </div>
      <Contents clauses={document.clauses} skip={titled?.k} />
      <div className="doc-text" lang={language}>
        {render(document.tree)}
      </div>
    </div>
  );
}

/** The text alone, for a page that has a heading of its own, such as a draft's preview. */
export function DocumentText({ document, ...slots }: { document: ParsedDocument } & Slots) {
  const render = nodeRenderer(document, slots);
  const title = titleNode(document);
  return (
    <div className="doc-text">
      {title && <h2>{render(title.c)}</h2>}
      {render(document.tree)}
    </div>
  );
}
