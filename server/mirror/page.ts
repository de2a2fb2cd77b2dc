// Turns a page of the site into one of a mirror. Inside <main> it changes no word, so that `verify`
// can hold it against the log: forms go, and addresses are rewritten.
import {
  defaultTreeAdapter as tree,
  parse,
  parseFragment,
  serialize,
  type DefaultTreeAdapterTypes as Html,
} from 'parse5';
import { PUBLIC_POLICY } from '@/lib/http';
import { formatTime, isoTime } from '@/lib/time';

export interface Stamp {
  asOf: number;
  zone: string;
  /** When the status turns stale, if it has not yet. */
  staleAt: number | null;
}

/** Gives the link for an address of the site, and whether the mirror holds what it names. */
export type Linker = (address: string) => { href: string; held: boolean };

/** A static host sends no policy, and a page's own cannot speak of framing. */
const POLICY = PUBLIC_POLICY.replace("; frame-ancestors 'none'", '');

const attribute = (element: Html.Element, name: string) =>
  element.attrs.find((attribute) => attribute.name === name);

function* elementsIn(parent: Html.ParentNode, inMain = false): Generator<[Html.Element, boolean]> {
  for (const node of [...parent.childNodes]) {
    if (!tree.isElementNode(node)) continue;
    yield [node, inMain];
    if (node.parentNode) yield* elementsIn(node, inMain || node.tagName === 'main');
  }
}

function insertBefore(sibling: Html.ChildNode | undefined, html: string): void {
  if (!sibling?.parentNode) return;
  for (const node of parseFragment(html).childNodes)
    tree.insertBefore(sibling.parentNode, node, sibling);
}

/** The date of going stale is there for a reader without scripts, and for public/mirror.js. */
function banner({ asOf, zone, staleAt }: Stamp): string {
  const time = (at: number, id: string) =>
    `<time id="${id}" datetime="${isoTime(at)}">${formatTime(at, zone)}</time>`;
  const stale =
    staleAt === null ? '' : ` Its status is stale from ${time(staleAt, 'ui-stale-at')}.`;
  return `<aside class="example-label" aria-label="About this copy"><strong>A static copy</strong> of the record as of ${time(asOf, 'ui-as-of')}.${stale}</aside>`;
}

function relink(element: Html.Element, inMain: boolean, link: Linker): void {
  const address = attribute(element, 'href') ?? attribute(element, 'src');
  if (!address || !/^[/?](?![/\\])/.test(address.value)) return;
  const { href, held } = link(address.value);
  address.value = href;
  const item = element.parentNode;
  // The frame does not offer what is not there.
  if (!held && !inMain && item?.nodeName === 'li') tree.detachNode(item as Html.Element);
}

/** Where a page gives its own address in full. */
function ownAddressIn(element: Html.Element) {
  if (attribute(element, 'property')?.value === 'og:url') return attribute(element, 'content');
  const isCanonical =
    element.tagName === 'link' && attribute(element, 'rel')?.value === 'canonical';
  return isCanonical ? attribute(element, 'href') : undefined;
}

export function staticPage(
  html: string,
  stamp: Stamp,
  link: Linker,
  readdress = (own: string) => own,
): string {
  const document = parse(html);
  const firsts = new Map<string, Html.Element>();
  for (const [element, inMain] of elementsIn(document)) {
    if (!firsts.has(element.tagName)) firsts.set(element.tagName, element);
    const own = ownAddressIn(element);
    if (own) own.value = readdress(own.value);
    if (element.tagName === 'form' && !attribute(element, 'data-static')) tree.detachNode(element);
    else relink(element, inMain, link);
  }
  insertBefore(
    firsts.get('title'),
    `<meta http-equiv="content-security-policy" content="${POLICY}"><script defer src="${link('/mirror.js').href}"></script>`,
  );
  // After the link that skips to the content, which must stay the first thing that the keyboard reaches.
  insertBefore(firsts.get('header')?.childNodes[1] ?? firsts.get('main'), banner(stamp));
  return serialize(document);
}

const NEEDS_SERVER = `<h1>This needs the site’s server</h1>
<p>You are reading a static copy of the record. It holds every document, vote, erratum and status, and the whole log.</p>
<p>It cannot search, combine filters, take a report or sign anyone in. For those, ask whoever runs the site.</p>`;

/** Puts the explanation into the frame of any page. */
export function needsServerPage(framed: string): string {
  const document = parse(framed);
  for (const [element] of elementsIn(document)) {
    const words = { main: NEEDS_SERVER, title: 'This needs the site’s server' }[element.tagName];
    if (!words) continue;
    element.childNodes = [];
    for (const node of parseFragment(words).childNodes) tree.appendChild(element, node);
  }
  return serialize(document);
}

/** `href` is percent-encoded, so it can hold no quote or bracket. */
export const redirectPage = (href: string) =>
  `<!DOCTYPE html><html lang="en"><meta charset="utf-8"><meta http-equiv="refresh" content="0; url=${href}"><title>Moved</title><a href="${href}">Go on to the page</a></html>\n`;
