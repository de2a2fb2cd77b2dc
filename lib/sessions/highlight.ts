import { highlightCode } from '@/lib/document/highlight';
import type { DocElement, DocNode } from '@/lib/document/parsed';

export interface Listing {
  language: string;
  content: string;
}

/** How much of one record is coloured. The rest is shown plain, so that its page stays quick. */
export const MOST_COLOURED = 60_000;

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
