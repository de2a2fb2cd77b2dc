import { DocumentText } from '@/components/document/document-view';
import { CopyBox } from '@/components/forms/copy-box';
import { PageHeading } from '@/components/ui/page-heading';
import { ask } from '../../../../../_kit/session';

export const metadata = { title: 'The draft as the public will get it' };

export default async function Preview({ params }: { params: Promise<{ id: string }> }) {
  const { name, number, parsed, source } = await ask('drafts.get', { document: (await params).id });
  return (
    <>
      <PageHeading
        eyebrow={<a href="/console/review">Review</a>}
        title={`Draft of ${name}, edition ${number}`}
      >
        The whole text as the public will get it.
      </PageHeading>
      <details>
        <summary>The raw file, with its comments and link targets</summary>
        <CopyBox label="Raw file" value={source} />
      </details>
      <div className="draft-text">
        <DocumentText document={parsed} />
      </div>
    </>
  );
}
