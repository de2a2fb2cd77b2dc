import { clausePath } from '@/lib/document/edition';
import { notFound } from '@/lib/refusal';
import { seeOther } from '../_kit/route';
import type { Visit } from '../_kit/visit';
import { editionPage, sourceFile } from './edition';
import { asOf, compareForm, comparePage, editionsPage } from './editions';

/** Answers whatever follows a document's own address. Every document has the same pages. */
export async function documentAddress(visit: Visit, document: number, rest: string) {
  if (rest === '') {
    const date = visit.url.searchParams.get('on');
    return date ? asOf(visit, document, date) : editionPage(visit, document);
  }
  if (rest === '.md') return sourceFile(visit, document);
  if (rest === '/editions') return editionsPage(visit, document);
  if (rest === '/compare') return compareForm(visit, document);

  const [, edition, raw] = /^\/v\/([1-9]\d{0,8})(\.md)?$/.exec(rest) ?? [];
  if (edition) return (raw ? sourceFile : editionPage)(visit, document, Number(edition));

  const [, from, to] = /^\/compare\/([1-9]\d{0,8})\.\.\.([1-9]\d{0,8})$/.exec(rest) ?? [];
  if (from && to) return comparePage(visit, document, Number(from), Number(to));

  const [, anchor] = /^\/clause\/(.+)$/.exec(rest) ?? [];
  if (anchor)
    return seeOther(clausePath(await visit.ask('clauses.at-anchor', { document, anchor })));
  throw notFound('page');
}
