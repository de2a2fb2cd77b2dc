// A page is compared by its words, since a mirror changes its links and drops its forms.
import { parse, type DefaultTreeAdapterTypes as Html } from 'parse5';

export interface ReadPage {
  /** The words of its `<main>`. */
  words: string[];
  links: string[];
  /** The program that says it made the page. */
  generator: string | null;
}

export function readPage(html: string, { withoutForms = false } = {}): ReadPage {
  const page: ReadPage = { words: [], links: [], generator: null };
  const texts: string[] = [];
  // Not by recursion, which a page of deeply nested tags would overflow.
  const stack: [Html.Node, inMain: boolean][] = [[parse(html), false]];
  for (let next = stack.pop(); next; next = stack.pop()) {
    const [node, inMain] = next;
    if (inMain && node.nodeName === '#text') texts.push((node as Html.TextNode).value);
    if (!('childNodes' in node)) continue;
    const attribute = (wanted: string) =>
      'attrs' in node ? node.attrs.find(({ name }) => name === wanted)?.value : undefined;
    if (node.nodeName === 'form' && withoutForms && attribute('data-static') === undefined)
      continue;
    if (node.nodeName === 'meta' && attribute('name') === 'generator')
      page.generator = attribute('content') ?? null;
    const link = (node.nodeName === 'a' && inMain && attribute('href')) || '';
    if (link) page.links.push(link);
    // Where a link leads away from the site is part of what the page says.
    if (/^\s*([a-z][a-z\d+.-]*:|[/\\]{2})/i.test(link)) texts.push(` <${link}> `);
    if (!INLINE.test(node.nodeName)) texts.push(' ');
    for (const child of node.childNodes.toReversed())
      stack.push([child, inMain || node.nodeName === 'main']);
  }
  return { ...page, words: wordsOf(texts.join('')) };
}

const INLINE = /^(a|b|code|del|em|i|ins|mark|strong)$/;

export const wordsOf = (text: string) => text.split(/\s+/).filter(Boolean);

/** Quotes both from a little before they part; null if they are the same. */
export function whereTheyPart(served: string[], right: string[]): string | null {
  const longer = served.length > right.length ? served : right;
  const at = longer.findIndex((_, index) => served[index] !== right[index]);
  if (at < 0) return null;
  const quote = (words: string[]) =>
    JSON.stringify(
      words
        .slice(Math.max(0, at - 4), at + 6)
        .join(' ')
        .slice(0, 200),
    );
  return `It reads ${quote(served)} where the log gives ${quote(right)}.`;
}
