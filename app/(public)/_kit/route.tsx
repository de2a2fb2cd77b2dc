import type { ReactNode } from 'react';
import { prerender } from 'react-dom/static';
import { PageHeading } from '@/components/ui/page-heading';
import { PublicPage } from '@/components/ui/public-page';
import { withQuery } from '@/lib/frame';
import { keep, type KeptFor } from '@/lib/http';
import { refusalOf, type Refusal } from '@/lib/refusal';
import { logFault } from '@/server/logger';
import { withTitles } from './retitle';
import { Visit, type RouteParams } from './visit';

interface Keeping {
  /** What ends its time in the page cache; `null` keeps it out. By default, any public change. */
  keptFor?: KeptFor | null;
  status?: number;
  headers?: Record<string, string>;
}

export interface PageContent extends Keeping {
  /** Left out on the home page. */
  title?: string;
  /** More for the `<head>`. */
  head?: ReactNode;
  description?: string;
  /** Its lasting path, where several lead to it; null if it is no page of the record. */
  canonical?: string | null;
  wide?: boolean;
  body: ReactNode;
}

export interface FileContent extends Keeping {
  type: string;
  body: string | Uint8Array<ArrayBuffer>;
}

export async function html(element: ReactNode): Promise<string> {
  let failure: { error: unknown } | undefined;
  const { prelude } = await prerender(element, {
    onError: (error) => void (failure ??= { error }),
  });
  if (failure) throw failure.error;
  return new Response(prelude).text();
}

function respond(
  visit: Visit,
  { type, body, keptFor = 'shown', status = 200, headers }: FileContent,
): Response {
  const kept = keptFor && visit.request.method !== 'POST' && keep(keptFor, visit.until);
  return new Response(body, { status, headers: { 'content-type': type, ...kept, ...headers } });
}

/** A later page of a list is a page of its own. A filtered list is only a view of the whole. */
function ownAddress({ pathname, searchParams }: URL): string {
  return withQuery(pathname, {
    cursor: searchParams.size === 1 ? searchParams.get('cursor') : null,
  });
}

async function framed(
  visit: Visit,
  {
    title,
    description,
    canonical = ownAddress(visit.url),
    wide,
    head,
    body,
    ...keeping
  }: PageContent,
): Promise<Response> {
  const frame = await visit.frame();
  const page = (
    <PublicPage
      frame={frame}
      path={visit.url.pathname}
      {...{ title, description, canonical, wide, head }}
    >
      {body}
    </PublicPage>
  );
  return respond(visit, {
    type: 'text/html; charset=utf-8',
    body: withTitles(await html(page), frame.titles),
    ...keeping,
  });
}

function refusalPage({ status, reason, next, fields }: Refusal): PageContent {
  const title = status === 404 ? 'Not found' : 'This cannot be shown';
  return {
    ...{ title, status, keptFor: null, canonical: null },
    body: (
      <>
        <PageHeading title={title} />
        <p>{reason}</p>
        {fields.map(
          ({ path, message }) =>
            message !== reason && (
              <p key={path}>
                {path}: {message}
              </p>
            ),
        )}
        <p>
          {next} You can also <a href="/search">search the record</a>.
        </p>
      </>
    ),
  };
}

type Make = (visit: Visit) => Promise<PageContent | FileContent | Response>;

/** A public route. It gives a page, which is framed and rendered to plain HTML, or a file. */
export function route(make: Make) {
  return async (
    request: Request,
    context: { params: Promise<RouteParams | undefined> },
  ): Promise<Response> => {
    const visit = new Visit(request, (await context.params) ?? {});
    try {
      const made = await make(visit);
      if (made instanceof Response) return made;
      return 'type' in made ? respond(visit, made) : await framed(visit, made);
    } catch (error) {
      const refusal = refusalOf(error);
      if (refusal) return framed(visit, refusalPage(refusal));
      logFault('rendering a page', error);
      return new Response('The site could not show this page.\n', { status: 500 });
    }
  };
}

/** Sends the reader to another path on this site. */
export const seeOther = (path: string) =>
  new Response(null, { status: 303, headers: { location: path } });
