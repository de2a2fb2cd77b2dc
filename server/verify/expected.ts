// What a site should serve: the product's own pages and files, made from the replica.
import { hash } from 'node:crypto';
import { CONSTITUTION, editionPath } from '@/lib/document/edition';
import { refuse } from '@/lib/refusal';
import { readPage } from '@/lib/verify/page-words';
import { motionPath } from '@/lib/vote-reports/paths';
import type { Series } from '@/lib/votes/motion-view';
import { renderPage } from '../http/pages';
import type { Site } from '../site/site';

/** Compared on every run. The other addresses are compared when the log has changed them. */
export const MAIN_PATHS = [
  '/constitution.md',
  '/constitution',
  '/documents',
  '/changelog',
  '/votes',
  '/votes.json',
  '/errata',
  '/status',
  '/status.json',
  '/restricted',
  '/withdrawals',
];
const FOLLOWED =
  /^\/(constitution|documents|changelog|votes|ballots|errata|status|restricted|withdrawals|register|emergencies|challenges|petitions|claims|impact|offices|grants|handover)\b[\w./-]*(\?cursor=\d+)?$/;
/** A form says nothing of the record, and there is no end of redlines. */
const PASSED_OVER = /\/(compare|report)\b/;

/** What a mirror says of itself. */
export interface Mirror {
  asOf: number;
  /** Its own address, which stands in its pages for the site's. */
  url?: string;
}

export interface Planned {
  path: string;
  digest: string;
  isPage: boolean;
  /** The entry behind it, unless it is a list. */
  entry: number | null;
}

export const digestOf = (content: string | null) =>
  content === null ? 'withdrawn' : hash('sha256', content, 'base64url');

/** `content` is a page's words, or a file's text. Null where the log yields nothing. */
export async function expectedAt(site: Site, mirror: Mirror | null, path: string) {
  const running = { site, url: mirror?.url, stylesheets: { site: '/none', console: '/none' } };
  const response = await renderPage(running, path);
  if (response.status >= 500)
    throw refuse('verify.page', `${path} could not be made from the log.`, 'Upgrade On Record.');
  if (response.status !== 200) return null;
  // Unlike `text()`, this keeps a byte-order mark.
  const text = Buffer.from(await response.arrayBuffer()).toString();
  if (!response.headers.get('content-type')?.startsWith('text/html'))
    return { isPage: false, content: text, links: [] };
  const { words, links } = readPage(text, { withoutForms: mirror !== null });
  return { isPage: true, content: words.join(' '), links };
}

/**
 * The address of each thing on the record, with its entry. A document can show votes, errata and
 * status, so its pages come last, and a fault is named where it starts.
 */
async function ownAddresses({ store: { reader: db } }: Site): Promise<[string, number][]> {
  const select = { entry: true, number: true };
  const published = { ...select, publishedIn: true };
  const [inForce, orderBy] = [{ current: true }, { entry: 'asc' } as const];
  const [documents, editions, motions, errata, statuses] = await Promise.all([
    db.document.findMany(),
    db.edition.findMany({ select: { ...select, documentId: true }, orderBy }),
    db.motion.findMany({ select: { ...select, id: true, series: true }, orderBy }),
    db.erratumVersion.findMany({ select: published, where: inForce, orderBy }),
    db.statusVersion.findMany({ select: published, where: inForce, orderBy }),
  ]);
  const at = <Row extends { entry: number; publishedIn?: number | null }>(
    rows: Row[],
    path: (row: Row) => string,
  ) => rows.map((row): [string, number] => [path(row), row.publishedIn ?? row.entry]);
  const pages = at(editions, ({ documentId, number }) =>
    editionPath(documents.find(({ id }) => id === documentId)?.number ?? 0, number),
  );
  const first = documents.find(({ number }) => number === CONSTITUTION);
  const current = editions.filter(({ documentId }) => documentId === first?.id).slice(-1);
  return [
    ...pages.map(([path, entry]): [string, number] => [`${path}.md`, entry]),
    ...at(current, () => '/constitution.md'),
    ...at(motions, (motion) => motionPath({ ...motion, series: motion.series as Series })),
    ...at(errata, ({ number }) => `/errata/${number}`),
    ...at(statuses, ({ number }) => `/status/${number}`),
    ...pages,
    ...at(current, () => '/constitution'),
  ];
}

/** Every address to compare, in order. They come from the replica, so the site can hide none. */
export async function* planPages(
  replica: Site,
  mirror: Mirror | null,
  progress: (done: number, of: number) => void,
): AsyncGenerator<Planned> {
  const entries = new Map(await ownAddresses(replica));
  const paths = new Set([...entries.keys(), ...MAIN_PATHS]);
  function follow(links: string[]) {
    for (const [link = ''] of links.map((link) => link.split('#')))
      if (FOLLOWED.test(link) && !PASSED_OVER.test(link)) paths.add(link);
  }
  // A part of the record is named there once it is used. An older site may not have the others.
  follow((await replica.ask('site.frame', {})).nav.map(({ href }) => href));
  let done = 0;
  for (const path of paths) {
    progress(done++, paths.size);
    const expected = await expectedAt(replica, mirror, path);
    const entry = entries.get(path) ?? null;
    if (!expected) {
      if (entry !== null && path.endsWith('.md'))
        yield { path, digest: digestOf(null), isPage: false, entry };
      continue;
    }
    const { content, isPage, links } = expected;
    follow(links);
    yield { path, digest: digestOf(content), isPage, entry };
  }
}
