import type { Nodes, Paragraph, PhrasingContent, Root, RootContent } from 'mdast';
import { SKIP, visit } from 'unist-util-visit';
import { showUnknownTags, withoutProgram } from './html';

const text = (value: string): PhrasingContent => ({ type: 'text', value });
const paragraph = (...children: PhrasingContent[]): Paragraph => ({ type: 'paragraph', children });
const footnoteId = (identifier: string) => `fn-${encodeURIComponent(identifier.toLowerCase())}`;

/** Rewrites whatever remark would drop or move on the way to HTML, so that it shows in place. */
export function keepText(root: Root, source: string, warn: (line: number, what: string) => void) {
  visit(root, (node, index, parent) => {
    const shown = inPlace(node, source, warn);
    if (!shown || !parent || index === undefined) return;
    parent.children[index] = { ...shown, position: node.position };
    return [SKIP, index];
  });
}

function inPlace(
  node: Nodes,
  source: string,
  warn: (line: number, what: string) => void,
): RootContent | undefined {
  switch (node.type) {
    case 'yaml':
      return {
        type: 'blockquote',
        data: { hName: 'details', hProperties: { className: ['front-matter'] } },
        children: [
          { ...paragraph(text('Front matter')), data: { hName: 'summary' } },
          { type: 'code', value: node.value },
        ],
      };
    case 'html': {
      const { rest, dropped } = withoutProgram(node.value);
      if (dropped) warn(node.position?.start.line ?? 1, `a <${dropped}> element is left out.`);
      node.value = showUnknownTags(rest);
      return;
    }
    case 'table': {
      // Cells beyond the header's are dropped unless the table is told that it has those columns.
      const columns = node.children.reduce((most, row) => Math.max(most, row.children.length), 0);
      node.align = Array.from({ length: columns }, (_, column) => node.align?.[column] ?? null);
      return;
    }
    case 'listItem': {
      const [first] = node.children;
      if (typeof node.checked === 'boolean' && first?.type === 'paragraph') {
        first.children.unshift(text(node.checked ? '☑ ' : '☐ '));
      }
      node.checked = null;
      return;
    }
    case 'footnoteReference':
      return {
        type: 'emphasis',
        data: { hName: 'sup' },
        children: [
          {
            type: 'link',
            url: `#${footnoteId(node.identifier)}`,
            children: [text(node.label ?? node.identifier)],
          },
        ],
      };
    case 'footnoteDefinition':
      return {
        type: 'blockquote',
        data: {
          hName: 'div',
          hProperties: { className: ['footnote'], id: footnoteId(node.identifier) },
        },
        children: [paragraph(text(node.label ?? node.identifier)), ...node.children],
      };
    case 'definition':
      // "[redacted: personal]: resigned" has the form of a link's definition.
      if (!/^redacted:/i.test(node.identifier)) return;
      return paragraph(text(source.slice(node.position?.start.offset, node.position?.end.offset)));
  }
}
