import { highlightCode } from '@/lib/document/highlight';
import type { DocElement, DocNode } from '@/lib/document/parsed';
import type { Listing } from './listings';

/** The nodes of each listing. */
export async function highlightListings(listings: Listing[]): Promise<DocNode[][]> {
  const codes = listings.map(({ language, content }): DocElement => ({
    t: 'code',
    p: { className: `language-${language}` },
    c: [content],
  }));
  await highlightCode({ t: 'div', c: codes.map((code) => ({ t: 'pre', c: [code] })) });
  return codes.map(({ c = [] }) => c);
}
