import type { Root as HtmlRoot } from 'hast';
import type { Root } from 'mdast';
import rehypeRaw from 'rehype-raw';
import rehypeSanitize from 'rehype-sanitize';
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { sanitising } from './html';
import { keepText } from './keep-text';
import './linear-edits';
import { maskIds, notMdx, readComponents } from './mdx';
import type { DocumentFormat, Live } from './parsed';
import { splitRunInClauses } from './run-in';

// With single tildes on, "~5 to ~10" could lose both of them.
const markdown = unified()
  .use(remarkParse)
  .use(remarkFrontmatter)
  .use(remarkGfm, { singleTilde: false });
const mdx = markdown().use(remarkMdx);
const toHtml = unified()
  .use(remarkRehype, { allowDangerousHtml: true })
  .use(rehypeRaw)
  .use(rehypeSanitize, sanitising);

function parseMdx(text: string): Root {
  try {
    return mdx.parse(maskIds(text));
  } catch (error) {
    if (!(error instanceof Error && 'reason' in error && 'line' in error)) throw error;
    // An unclosed tag is reported with its place in the message alone.
    const line = Number(error.line ?? /\((\d+):\d+/.exec(error.message)?.[1] ?? 1);
    throw notMdx(line, `this is not valid MDX (${error.message}).`);
  }
}

/** From Markdown to sanitised HTML, as a tree that still knows its places in `text`. */
export function readMarkdown(
  text: string,
  format: DocumentFormat,
  warn: (line: number, what: string) => void,
): { html: HtmlRoot; live: Live[]; frontMatter: string } {
  const root = format === 'mdx' ? parseMdx(text) : markdown.parse(text);
  const live = format === 'mdx' ? readComponents(root) : [];
  const [first] = root.children;
  splitRunInClauses(root, text);
  keepText(root, text, warn);
  const frontMatter = first?.type === 'yaml' ? first.value : '';
  return { html: toHtml.runSync(root, text), live, frontMatter };
}
