import { DocumentView } from '@/components/document/document-view';
import { EditionHead } from '@/components/editions/edition-head';
import { Notice } from '@/components/ui/notice';
import { PageHeading } from '@/components/ui/page-heading';
import type { FileContent, PageContent } from '../_kit/route';
import type { Visit } from '../_kit/visit';
import { slotsOf } from './slots';

export async function editionPage(
  visit: Visit,
  document: number,
  edition?: number,
): Promise<PageContent> {
  const [{ text, ...about }, { notice, zone, language }] = await Promise.all([
    visit.ask('documents.page', { document, edition }),
    visit.ask('settings.get', {}),
  ]);
  const { name } = about.line.document;
  const superseded = about.line.number < about.line.document.edition;
  const title = edition ? `${name}, edition ${edition}` : name;
  const head = <EditionHead {...about} sha256={text?.sha256 ?? null} notice={notice} zone={zone} />;
  if (!text) {
    return {
      title,
      body: (
        <>
          <PageHeading title={name} />
          {head}
          <Notice tone="warn" title="This edition has been withdrawn">
            The <a href="/withdrawals">list of withdrawals</a> says why, and whether it is still
            under review.
          </Notice>
        </>
      ),
    };
  }
  return {
    title,
    description: `${name}, edition ${about.line.number}: the text as published, with a link to every clause.`,
    canonical: superseded ? undefined : about.line.document.path,
    wide: true,
    // A search engine should lead to the text in force.
    head: superseded && <meta name="robots" content="noindex" />,
    body: (
      <DocumentView
        document={text.parsed}
        name={name}
        language={language}
        {...slotsOf(about.line, text, zone)}
      >
        {head}
      </DocumentView>
    ),
  };
}

export async function sourceFile(
  visit: Visit,
  document: number,
  edition?: number,
): Promise<FileContent> {
  const { text } = await visit.ask('documents.source', { document, edition });
  return { type: 'text/markdown; charset=utf-8', body: text };
}
