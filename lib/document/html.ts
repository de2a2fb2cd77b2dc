import { defaultSchema, type Options } from 'rehype-sanitize';

/** The HTML that a document may use. */
export const HTML_TAGS = new Set(
  `a abbr b bdi blockquote br caption center cite code col colgroup dd del details dfn div dl dt em
  figcaption figure font h1 h2 h3 h4 h5 h6 hr i img ins kbd li mark ol p pre q rp rt ruby s samp
  section small span strike strong sub summary sup table tbody td tfoot th thead time tr tt u ul
  var wbr`.split(/\s+/),
);

/** Stands for a live component. It is not in `HTML_TAGS`, so a document cannot write it. */
export const LIVE_TAG = 'x-live';

export const sanitising: Options = {
  tagNames: [...HTML_TAGS, LIVE_TAG],
  attributes: {
    '*': ['id', 'title', 'lang', 'dir'],
    a: ['href', 'name'],
    code: [['className', /^language-./]],
    details: ['open', ['className', 'front-matter']],
    div: [['className', 'footnote']],
    img: ['src', 'alt'],
    li: ['value'],
    ol: ['start', 'type'],
    td: ['align', 'colSpan', 'rowSpan'],
    th: ['align', 'colSpan', 'rowSpan'],
    [LIVE_TAG]: ['value'],
  },
  ancestors: defaultSchema.ancestors,
  protocols: { href: ['http', 'https', 'mailto', 'tel'], src: ['http', 'https'] },
  // Ids are made safe and unique when clauses are named; a prefix would break the file's own links.
  clobber: [],
};

const ATTRIBUTE = String.raw`\s+[\w:.-]+(?:\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s"'=<>]+))?`;
const TAG = new RegExp(String.raw`<(?:!--|\/?([a-z][a-z\d]*)(?:${ATTRIBUTE})*\s*\/?>)?`, 'gi');

/**
 * Escapes each `<` that does not open an allowed tag or a closed comment. An HTML parser would
 * swallow `<user>` or `<name of member>`, and everything after an unclosed `<!--`.
 */
export function showUnknownTags(html: string): string {
  const lastClose = html.lastIndexOf('-->');
  return html.replace(TAG, (tag: string, name: string | undefined, at: number) => {
    const known = tag === '<!--' ? at < lastClose : HTML_TAGS.has(name?.toLowerCase() ?? '');
    return known ? tag : `&lt;${tag.slice(1)}`;
  });
}

/** Splits off a whole `<style>` or `<script>` element that opens a block: no reader ever saw it. */
export function withoutProgram(html: string): { rest: string; dropped?: string } {
  const name = /^ {0,3}<(style|script)[\s>]/i.exec(html)?.[1]?.toLowerCase();
  const close = name ? new RegExp(`</${name}>`, 'i').exec(html) : null;
  return close
    ? { rest: html.slice(close.index + close[0].length), dropped: name }
    : { rest: html };
}
