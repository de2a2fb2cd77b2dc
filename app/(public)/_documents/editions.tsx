import { Changelog } from '@/components/editions/changelog';
import { Redline } from '@/components/redline/redline';
import { FilterForm } from '@/components/ui/filter-form';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { Time } from '@/components/ui/time';
import { comparePath, documentPath, editionPath } from '@/lib/document/edition';
import { badField, notFound } from '@/lib/refusal';
import { endOfLocalDay } from '@/lib/time';
import { type PageContent, seeOther } from '../_kit/route';
import type { Visit } from '../_kit/visit';

function CompareForm({ document, from, to }: { document: number; from: number; to: number }) {
  return (
    <form className="filters" action={`${documentPath(document)}/compare`}>
      <label>
        From edition
        <input type="number" name="from" min={1} defaultValue={from} required />
      </label>
      <label>
        To edition
        <input type="number" name="to" min={1} defaultValue={to} required />
      </label>
      <button className="secondary">Compare</button>
    </form>
  );
}

export async function editionsPage(visit: Visit, document: number): Promise<PageContent> {
  const [{ items, next }, { zone }] = await Promise.all([
    visit.askFromUrl('documents.changelog', { document }),
    visit.frame(),
  ]);
  const about = items[0]?.document;
  if (!about) throw notFound('edition');
  return {
    title: `Editions of ${about.name}`,
    body: (
      <>
        <PageHeading title="Editions" eyebrow={<a href={about.path}>{about.name}</a>}>
          Every edition stays readable, less any words redacted from it since.
        </PageHeading>
        <FilterForm
          action={about.path}
          filters={[{ name: 'on', label: 'The text at the end of', type: 'date' }]}
          submit="Read"
        />
        {about.edition > 1 && (
          <CompareForm document={document} from={about.edition - 1} to={about.edition} />
        )}
        <Changelog lines={items} zone={zone} />
        <Pager
          path={`${about.path}/editions`}
          query={Object.fromEntries(visit.url.searchParams)}
          next={next}
        />
      </>
    ),
  };
}

export async function asOf(visit: Visit, document: number, date: string): Promise<Response> {
  const at = endOfLocalDay(date, (await visit.frame()).zone);
  if (at === null) throw badField('input', 'on', 'Give a date such as 2030-12-31.');
  const edition = await visit.ask('documents.as-of', { document, at: Math.max(at, 0) });
  return seeOther(editionPath(document, edition));
}

export function compareForm(visit: Visit, document: number): Response {
  const [from, to] = ['from', 'to'].map((name) => Number(visit.url.searchParams.get(name)));
  if (!from || !to) return seeOther(`${documentPath(document)}/editions`);
  return seeOther(comparePath(document, from, to));
}

export async function comparePage(
  visit: Visit,
  document: number,
  from: number,
  to: number,
): Promise<PageContent> {
  const [{ editions, rows }, { zone }] = await Promise.all([
    visit.ask('documents.compare', { document, from, to }),
    visit.frame(),
  ]);
  const about = editions[0]?.document;
  const title = `From edition ${from} to edition ${to}`;
  return {
    title: `${about?.name}: ${title.toLowerCase()}`,
    head: <meta name="robots" content="noindex" />,
    body: (
      <>
        <PageHeading title={title} eyebrow={<a href={about?.path}>{about?.name}</a>} />
        <p className="meta">
          {editions.map(({ number, time }, at) => (
            <span key={at}>
              <a href={editionPath(document, number)}>Edition {number}</a> is of{' '}
              <Time at={time} zone={zone} dateOnly />.{' '}
            </span>
          ))}
        </p>
        <CompareForm document={document} from={from} to={to} />
        <Redline rows={rows} href={editionPath(document, to)} />
      </>
    ),
  };
}
