import { ClauseHistory } from '@/components/editions/clause-history';
import { Facts } from '@/components/ui/facts';
import { Notice } from '@/components/ui/notice';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { citationPath, clauseName, clausePath, comparePath } from '@/lib/document/edition';
import { withQuery } from '@/lib/frame';
import { clauseId } from '../../_documents/clause-id';
import { route } from '../../_kit/route';

export const GET = route(async (visit) => {
  const id = clauseId(visit);
  const [{ clause, document, removedIn, versions, next }, { zone, url }] = await Promise.all([
    visit.askFromUrl('clauses.history', { id }),
    visit.frame(),
  ]);
  const title = clause ? clauseName(clause) : 'A clause of a withdrawn edition';
  const citation = (
    <a className="hash" href={citationPath(id)}>
      {url + citationPath(id)}
    </a>
  );
  return {
    title,
    body: (
      <>
        <PageHeading title={title} eyebrow={<a href={document.path}>{document.name}</a>} />
        {removedIn !== null && (
          <Notice tone="warn" title="This clause is no longer in the text">
            It was{' '}
            <a href={comparePath(document.number, removedIn - 1, removedIn)}>
              removed in edition {removedIn}
            </a>
            .
          </Notice>
        )}
        <Facts
          items={[
            [
              'Link for citing it',
              <>{citation} leads to it even after it is renumbered or moved.</>,
            ],
            [
              removedIn ? 'Last stood as' : 'Stands as',
              clause && <a href={clause.href}>{clause.label}</a>,
            ],
            ['Ratified text', clause && !removedIn && (clause.ratified ? 'Yes' : 'No')],
            [
              'Found an error?',
              !removedIn && <a href={withQuery('/errata/report', { clause: id })}>Report it</a>,
            ],
          ]}
        />
        <h2>History</h2>
        <ClauseHistory versions={versions} zone={zone} />
        <Pager
          path={clausePath(id)}
          query={Object.fromEntries(visit.url.searchParams)}
          next={next}
        />
      </>
    ),
  };
});
