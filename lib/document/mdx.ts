import type { Root } from 'mdast';
import type { MdxJsxFlowElement, MdxJsxTextElement } from 'mdast-util-mdx';
import { SKIP, visit } from 'unist-util-visit';
import { z } from 'zod';
import { refuse } from '@/lib/refusal';
import { HTML_TAGS, LIVE_TAG } from './html';
import type { Live } from './parsed';

const name = z.string().trim().min(1).max(200);
const liveSchema = z.discriminatedUnion('name', [
  z.strictObject({ name: z.literal('Votes'), motion: name }),
  z.strictObject({ name: z.literal('Status'), clause: name }),
  z.strictObject({ name: z.literal('Errata'), clause: name.optional() }),
]) satisfies z.ZodType<Live>;

export function notMdx(line: number, reason: string) {
  return refuse(
    'document.mdx',
    `Line ${line}: ${reason}`,
    'MDX here may use <Votes motion="3" />, <Status clause="article-4" />, <Errata /> and ' +
      '<Errata clause="article-4" />. Write a literal { or < as \\{ or \\<, or save the file as .md.',
    { status: 422 },
  );
}

/** A noncharacter, which no text holds. It is one unit long, like the brace, so offsets stay true. */
const MASK = '\uFDD0';

/** Hides `{#id}` from MDX, which would read it as an expression. */
export const maskIds = (text: string) => text.replace(/(?<!\\)\{(?=#[^{}\n]+\}[ \t]*$)/gm, MASK);

/** Turns components into placeholders and refuses everything that would need evaluating. */
export function readComponents(root: Root): Live[] {
  const live: Live[] = [];
  visit(root, (node, index, parent) => {
    const line = node.position?.start.line ?? 1;
    if ('value' in node) node.value = node.value.replaceAll(MASK, '{');
    if (!parent || index === undefined) return;

    switch (node.type) {
      case 'mdxjsEsm':
        throw notMdx(line, 'a document cannot import or export.');
      case 'mdxFlowExpression':
      case 'mdxTextExpression':
        if (node.data?.estree?.body.length) throw notMdx(line, 'expressions are not evaluated.');
        parent.children.splice(index, 1);
        return [SKIP, index];
      case 'mdxJsxFlowElement':
      case 'mdxJsxTextElement': {
        const attributes = literalAttributes(node, line);
        if (HTML_TAGS.has(node.name ?? '')) {
          node.data = { hName: node.name ?? 'span', hProperties: attributes };
          return;
        }
        const value = live.push(component(node, attributes, line)) - 1;
        node.data = { hName: LIVE_TAG, hProperties: { value: String(value) } };
      }
    }
  });
  return live;
}

type Jsx = MdxJsxFlowElement | MdxJsxTextElement;

function literalAttributes(node: Jsx, line: number): Record<string, string> {
  return Object.fromEntries(
    node.attributes.map((attribute) => {
      if (attribute.type !== 'mdxJsxAttribute' || (attribute.value ?? '') instanceof Object) {
        throw notMdx(line, `the attributes of <${node.name}> must be text in quotes.`);
      }
      return [attribute.name, typeof attribute.value === 'string' ? attribute.value : ''];
    }),
  );
}

function component(node: Jsx, attributes: Record<string, string>, line: number): Live {
  const tag = `<${node.name ?? ''}>`;
  const { data, error } = liveSchema.safeParse({ ...attributes, name: node.name });
  if (error?.issues[0]?.path[0] === 'name') throw notMdx(line, `${tag} is not a known component.`);
  if (!data || 'name' in attributes)
    throw notMdx(line, `${tag} has a missing or unknown attribute.`);
  if (node.children.length > 0) throw notMdx(line, `${tag} cannot hold text.`);
  if (node.type === 'mdxJsxTextElement' && data.name !== 'Status') {
    throw notMdx(line, `${tag} must stand on a line of its own.`);
  }
  return data;
}
