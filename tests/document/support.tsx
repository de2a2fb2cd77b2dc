import { prerender } from 'react-dom/static';
import { DocumentView } from '@/components/document/document-view';
import { parseDocument } from '@/lib/document/parse';

export const parse = (source, format = 'md') => parseDocument(source, format);
export const anchorsOf = async (source, format) =>
  (await parse(source, format)).clauses.map(({ anchor }) => anchor);

export async function htmlOf(source, { format = 'md', ...slots } = {}) {
  // Through JSON, as the server keeps it.
  const document = JSON.parse(JSON.stringify(await parse(source, format)));
  const { prelude } = await prerender(
    <DocumentView document={document} name="Charter" {...slots} />,
  );
  return (await new Response(prelude).text()).replaceAll('<!-- -->', '');
}

/** The words that a browser would show, without the contents. */
export const shownText = (html) =>
  html
    .replace(/<nav.*?<\/nav>/s, '')
    .replace(/<\/?(?:a|em|strong|span|code|del|b|i)\b[^>]*>/g, '')
    .replace(/<[^>]*>/g, ' ')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&quot;', '"')
    .replaceAll('&#x27;', "'")
    .replaceAll('&amp;', '&')
    .replace(/\s+/g, ' ')
    .trim();
